import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { fingerprintOf, STUDIES } from '../../../scripts/fingerprint.js'
import { COMMANDS } from '../src/cli/commands.ts'
import { output, project, ROOT, runProgram, townsim } from './townsim.ts'

const PAGES = [
  'README.md',
  'reports/README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const read = (page) => readFileSync(join(ROOT, page), 'utf8')

afterEach(() => vi.unstubAllEnvs())

const flat = (text) => text.replace(/\s+(> )?/g, ' ').trim()

/** Enough for a title and the answer under it. */
const OPENING_LINES = 5

/**
 * Runs a command, and gives it with the opening of its output. Each paragraph of `shown` must be in that output. Where
 * nothing is shown, a few games will do.
 */
async function transcriptOf(cwd, line, shown) {
  const words = line
    .match(/(?:[^\s"]|"[^"]*")+/g)
    .slice(1)
    .map((word) => word.replaceAll('"', ''))
  const takesGames =
    words[0] !== 'replay' && (COMMANDS.find(({ name }) => name === words[0]) ?? COMMANDS[0]).flags.games
  const few = takesGames && !shown && !words.includes('--games') ? ['--games', '20'] : []
  const { code, out, err } = await townsim([...words, ...few], { cwd })
  expect(code, `${line}\n${err}`).toBe(0)
  for (const paragraph of shown?.split('\n\n') ?? []) expect(flat(out)).toContain(flat(paragraph))
  expect(out, line).not.toMatch(/\bNaN\b|\bundefined\b|\[object /)
  for (const [, file] of line.matchAll(/--(?:out|save) (\S+)/g))
    expect(statSync(join(cwd, file)).size, `${line}: ${file}`).toBeGreaterThan(0)
  const opening = out.split('\n').filter(Boolean).slice(0, OPENING_LINES)
  return `$ ${[line, ...few].join(' ')}\n${opening.join('\n')}\n`
}

/** After a change that is meant, `npx vitest run docs -u` rewrites these files. Read what changed before committing. */
function expectAsRecorded(name, transcripts) {
  return expect(transcripts.join('\n')).toMatchFileSnapshot(join(import.meta.dirname, 'transcripts', `${name}.txt`))
}

describe.each(PAGES)('%s', (page) => {
  const blocks = [...read(page).matchAll(/```(\w+)(?: (\S+))?\n([\s\S]*?)```/g)].map(([, language, file, text]) => ({
    language,
    file,
    text,
  }))
  const commands = blocks.flatMap(({ language, text }, index) => {
    const lines = language === 'sh' ? text.replaceAll('node townsim.js', 'townsim').match(/^townsim .*/gm) : null
    const next = blocks[index + 1]
    return (lines ?? []).map((line) => [line, next?.language === 'output' ? next.text : undefined])
  })

  test.runIf(commands.length > 0)(
    'its commands and programs print what they should',
    { tags: 'slow', timeout: 1_500_000 },
    async () => {
      const cwd = project(Object.fromEntries(blocks.filter(({ file }) => file).map(({ file, text }) => [file, text])))
      // As for a reader, a player that one command has trained serves the next.
      vi.stubEnv('TOWNSIM_CACHE', join(cwd, 'cache'))
      const transcripts = []
      for (const [line, shown] of commands) transcripts.push(await transcriptOf(cwd, line, shown))
      await expectAsRecorded(basename(page, '.md'), transcripts)
      if (existsSync(join(cwd, 'check.ts')))
        expect(await runProgram(cwd, 'check.ts')).toMatchObject({
          code: 0,
          out: expect.stringContaining('# nim: sweep'),
        })
    },
  )

  test('its links lead somewhere', () => {
    const headingsOf = (path) =>
      [...read(path).matchAll(/^#+ (.*)/gm)].map(([, text]) =>
        text
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      )
    const broken = [...read(page).matchAll(/\]\(([^)#:]*)(?:#([^)]*))?\)/g)].filter(([, file, heading]) => {
      const path = file ? join(dirname(page), file) : page
      return !existsSync(join(ROOT, path)) || (heading && !headingsOf(path).includes(heading))
    })
    expect(broken.map(([link]) => link)).toEqual([])
  })
})

test('the examples run', { tags: 'slow' }, async () => {
  const cwd = project({})
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true })
  expect(await runProgram(cwd, 'examples/run-study.ts')).toMatchObject({
    code: 0,
    out: expect.stringContaining('quest.length=4 on-target'),
  })
  await expectAsRecorded('examples', [
    await transcriptOf(cwd, 'townsim study examples/studies/variants.yaml'),
    await transcriptOf(cwd, 'townsim run adventure-town --bots examples/bots/eager.ts'),
  ])
})

test.each(STUDIES)(
  'the report of %s is what this version would write; if not, npm run reports',
  { tags: 'slow', timeout: 600_000 },
  async (study) => {
    expect(await fingerprintOf(study)).toBe(JSON.parse(read('reports/fingerprints.json'))[study])
  },
)

test("the README's headline is what the headline command says", { tags: 'slow' }, async () => {
  const [, quoted] = /^> (quest.length=4[\s\S]*?)\n\n/m.exec(read('README.md'))
  expect(flat(await output('sweep adventure-town quest.length=3,4,5 --target 30min'))).toContain(flat(quoted))
})

test('help leads with examples, for every command', async () => {
  for (const command of ['', ...COMMANDS.map(({ name }) => name)])
    expect(await output(`${command} --help`)).toMatch(new RegExp(`^Examples:\n  townsim ${command}`))
  expect(await output('--version')).toBe(`${JSON.parse(read('package.json')).version}\n`)
})
