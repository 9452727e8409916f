// Files that come into the page, and files that leave it.

import { sheetText } from '@townsim/sim/sheets/csv'
import { isWorkbook, mostBytesOf } from '@townsim/sim/sheets/read'
import { readHouseText, rulesTabOf } from '@townsim/sim/study/house-text'
import { type Sheet, workInPage } from '@townsim/sim/study/workbench'
import { InputError, messageOf } from '@townsim/sim/text/errors'
import { fileNameOf } from '@townsim/sim/text/words'
import { zipSync } from 'fflate'
import { filesIn } from '../host/host.ts'
import { bytesOf } from '../worker/carried.ts'
import { open, withFreeName } from './bench.ts'
import { filesOf, RULES_FILE } from './study.ts'
import { chooseGame, edit, notice, project, savedPage, work } from './work.ts'

export const HOUSE = 'house'

export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }))
  link.download = name
  link.click()
  setTimeout(URL.revokeObjectURL, 60_000, link.href)
}

export function downloadSheet(sheet: Sheet): void {
  download(sheet.name, sheetText(sheet))
}

export function downloadPage(): void {
  download(fileNameOf(open.value?.info.title ?? 'townsim', '.html'), savedPage())
}

/** All that an answer's command reads: the designer's sheets and rules, and a game's own files. */
export function commandFiles(): Map<string, Uint8Array> {
  const own = work.value.carried.find(({ name }) => name === work.value.game)?.files ?? {}
  const near = Object.values(own).filter(({ name }) => !name.startsWith('../'))
  return new Map([...near.map((file) => [file.name, bytesOf(file)] as const), ...filesOf(project.value)])
}

export function downloadFiles(): void {
  download(fileNameOf(open.value?.info.title ?? 'townsim', '.zip'), zipSync(Object.fromEntries(commandFiles())))
}

/** The games of a saved page take the place of those of the same names. */
function openSavedPage(html: string, name: string): void {
  const saved = workInPage(html, name)
  const { carried, projects } = work.value
  const losesWork = Object.keys(saved.projects).some((game) => {
    const { sheets = {}, house = '', options = {} } = projects[game] ?? {}
    return house !== '' || Object.keys({ ...sheets, ...options }).length > 0
  })
  const warning = `${name} will take the place of your work on the same game. Save this page first if you want to keep that. Go on?`
  if (losesWork && !confirm(warning)) return
  const others = carried.filter((each) => !saved.carried.some((game) => game.name === each.name))
  work.value = { ...work.value, carried: [...saved.carried, ...others], projects: { ...projects, ...saved.projects } }
  chooseGame(saved.game)
}

async function read(file: File, key: string): Promise<void> {
  const { name } = file
  if (/\.html?$/i.test(name)) return openSavedPage(await file.text(), name)
  if (file.size > mostBytesOf(name))
    throw new InputError(`${name}: cannot be read: it is larger than the limit of ${mostBytesOf(name) / 2 ** 20} MB.`)
  const { game } = work.value
  const take = (changes: Parameters<typeof edit>[0]): void => {
    if (work.value.game !== game) throw new InputError(`${name}: another game was opened meanwhile. Drop it again.`)
    edit(changes)
  }
  const bytes = new Uint8Array(await file.arrayBuffer())
  const files = filesIn(new Map([[name, bytes]]))
  const rules = async (place: string): Promise<string> => (await readHouseText(place, HOUSE, '.', files)).text ?? ''
  if (key === HOUSE) return take({ house: await rules(name) })
  const sheet = await open.value?.bench.call('openSheet', { key, file: { key, name, bytes } })
  const tab = isWorkbook(name) ? await rulesTabOf(name, '.', files) : undefined
  if (!sheet) return undefined
  const others = Object.entries(project.value.sheets).flatMap(([each, { name: taken }]) => (each === key ? [] : taken))
  const isTaken = others.includes(sheet.name) || sheet.name === RULES_FILE
  const own = withFreeName(isTaken ? { ...sheet, name: `${key}-${sheet.name}` } : sheet)
  const house = tab && (await rules(tab)).trim()
  return take({ sheets: { ...project.value.sheets, [key]: own }, ...(tab && { house }) })
}

/** Reads a file as the sheet `key`, as house rules, or as a saved page. If it is refused, nothing changes. */
export async function takeFile(file: File | undefined, key: string): Promise<void> {
  notice.value = ''
  try {
    if (file) await read(file, key)
  } catch (error) {
    notice.value = messageOf(error)
  }
}
