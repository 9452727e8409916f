import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { KITS } from '../games/registry.ts'
import { withHost } from '../host.ts'
import { carry } from '../node/carry.ts'
import { DiskFiles } from '../node/files.ts'
import { sha256 } from '../plan/key.ts'
import { isUsers } from '../plan/plan.ts'
import type { Host } from '../run/host.ts'
import { openSession } from '../run/session.ts'
import { MOST_SAVED_BYTES } from '../schema/packing.ts'
import { decodeUnicode } from '../sheets/text.ts'
import { NEW_PROJECT, type Project, pageWith, WORK_FORMAT, type Work, workInPage } from '../study/workbench.ts'
import { InputError } from '../text/errors.ts'
import { type Arguments, expectWords } from './arguments.ts'
import { Outputs } from './output.ts'
import { EXIT, type Terminal } from './terminal.ts'

const OPENERS: Readonly<Record<string, string>> = { darwin: 'open', win32: 'explorer' }

/** The work of a page, with a game and its options as a command gives them. */
async function withGame(work: Work, game: string, options: Arguments['options'], host: Host): Promise<Work> {
  const session = await openSession({ game, options }, {}, host)
  const { houses = [], ...source } = session.game
  await session.variants.sole('open')
  if (houses.some(({ text }) => text === undefined))
    throw new InputError(
      'house: the workbench takes house rules in English, and not a module. Give a .txt file, or leave it out.',
    )
  const project: Project = { ...NEW_PROJECT, sheets: {}, options: {}, house: houses[0]?.text ?? '' }
  for (const { key, text } of session.study.axes.filter((axis) => axis.key !== 'house')) {
    const file = session.sheets.fileOf(key, text)
    if (file && file.key !== key)
      throw new InputError(`${key}: the workbench has no sheets for single seats. Leave it out.`)
    if (file) project.sheets[key] = await session.call('openSheet', { key, file })
    else project.options[key] = text
  }
  const own = isUsers(source) ? [carry(source, session.info.title)] : []
  const { name } = own[0] ?? source
  const carried = [...own, ...work.carried.filter((each) => each.name !== name)]
  return {
    ...work,
    id: sha256(JSON.stringify([work.id, name, source.hash, project])),
    game: name,
    carried,
    projects: { ...work.projects, [name]: project },
  }
}

/** For the build: the page as it is shipped, which opens on the first built-in game and offers an example too. */
export function pageWithExample(page: string, example: string): Promise<string> {
  const blank: Work = { format: WORK_FORMAT, id: 'new', game: KITS[0].game.name, carried: [], projects: {} }
  return withHost(new DiskFiles(process.cwd()), {}, async (host) => {
    const { carried } = await withGame(blank, example, {}, host)
    return pageWith(page, { ...blank, carried })
  })
}

async function workFor(given: Arguments, page: string, terminal: Terminal): Promise<Work> {
  const blank = workInPage(page, 'the workbench')
  const [game = blank.game] = given.words
  if (/\.html?$/i.test(game)) {
    if (Object.keys(given.options).length > 0)
      throw new InputError(`${game}: a saved page has its own options. Change them there.`)
    return workInPage(decodeUnicode(terminal.files.read(game, '.', MOST_SAVED_BYTES)), game)
  }
  return withHost(terminal.files, {}, (host) =>
    terminal.showingProgress(() => withGame(blank, game, given.options, host)),
  )
}

/** Whether the system's own opener could be started. */
async function showInBrowser(path: string): Promise<boolean> {
  const child = spawn(OPENERS[process.platform] ?? 'xdg-open', [path], { stdio: 'ignore', detached: true })
  child.unref()
  return once(child, 'spawn').then(
    () => true,
    () => false,
  )
}

export async function open(given: Arguments, terminal: Terminal): Promise<number> {
  expectWords(given, 0, 1)
  const { save } = given.flags
  const blank = readFileSync(new URL('./workbench.html', import.meta.url), 'utf8')
  const page = pageWith(blank, await workFor(given, blank, terminal))
  const path = save ?? join(mkdtempSync(join(tmpdir(), 'townsim-')), 'workbench.html')
  // A page that was saved from a browser holds a designer's work, and one that this command wrote does not.
  const objection = (text: string): string | undefined => (isUnused(text) ? undefined : 'may hold work of yours')
  if (!(await new Outputs(terminal, [path], ['html'], objection, undefined, '--save').write(() => page)))
    return EXIT.failed
  if (save === undefined && !(await showInBrowser(path)))
    terminal.warn('No browser could be started. Open that file in one.')
  return EXIT.done
}

function isUnused(html: string): boolean {
  try {
    return workInPage(html, '').savedBy === undefined
  } catch {
    return false
  }
}
