import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { adventureTownBots } from '@townsim/bots'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { readBot } from '../src/study/bots.ts'
import { FIXTURES, folderWith, launch, output, project, ROOT, result, runProgram, townsim } from './townsim.ts'

afterEach(() => vi.unstubAllEnvs())

/** Each fixture was written by the version that brought its format or its fields in. Add more; never rewrite one. */
function unpacked(name) {
  const cwd = folderWith()
  for (const file of readdirSync(join(FIXTURES, name))) {
    const bytes = readFileSync(join(FIXTURES, name, file))
    writeFileSync(join(cwd, file.replace(/\.gz$/, '')), file.endsWith('.gz') ? gunzipSync(bytes) : bytes)
  }
  return { cwd, text: (file) => readFileSync(join(cwd, file), 'utf8') }
}

function findingsIn(value) {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => (key === 'findings' ? inner : findingsIn(inner)))
}

test('a program written against the first release compiles, and prints what it printed then', async () => {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: [], noEmit: true }
  const cwd = project({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  })
  cpSync(join(FIXTURES, 'release-1'), cwd, { recursive: true })
  expect(await launch(join(ROOT, 'node_modules/.bin/tsc'), ['-p', '.'], { cwd }).done).toMatchObject({
    code: 0,
    out: '',
  })
  expect(await runProgram(cwd, 'program.ts')).toMatchObject({
    code: 0,
    out: readFileSync(join(cwd, 'program.txt'), 'utf8'),
  })
})

test.each(readdirSync(join(FIXTURES, 'release-2')))(
  "the modules and commands on the second release's page %s still work",
  { tags: 'slow', timeout: 600_000 },
  async (page) => {
    const cwd = project({})
    vi.stubEnv('TOWNSIM_CACHE', join(cwd, 'cache'))
    cpSync(join(FIXTURES, 'release-2', page), cwd, { recursive: true })
    for (const command of readFileSync(join(cwd, 'commands.txt'), 'utf8').trim().split('\n')) {
      const few = /^(replay|describe)|--games/.test(command) ? '' : ' --games 10'
      const { code, err } = await townsim(command + few, { cwd })
      expect(code, `${command}\n${err}`).toBe(0)
    }
    if (page === 'your-own-code')
      expect(await runProgram(cwd, 'check.ts')).toMatchObject({ code: 0, out: expect.stringContaining('# nim: sweep') })
  },
)

describe.each(['format-1', 'format-1-added'])('the results in %s', (name) => {
  const { cwd, text } = unpacked(name)

  test.each(readdirSync(cwd).filter((file) => file.endsWith('.json')))('%s opens whole', async (file) => {
    const flat = (words) => words.replace(/\s+/g, ' ')
    expect(await output(`report ${file} --json --out ${file}.html --out ${file}.csv --out ${file}.md`, { cwd })).toBe(
      text(file),
    )
    const shown = flat(await output(`report ${file}`, { cwd }))
    for (const finding of findingsIn(JSON.parse(text(file)))) expect(shown).toContain(flat(finding))
    for (const format of ['html', 'csv', 'md']) expect(text(`${file}.${format}`)).not.toMatch(/\bNaN\b|\bundefined\b/)
  })
})

describe("the first release's", () => {
  const { cwd, text } = unpacked('format-1')

  test('study runs', async () => {
    expect((await result('study study.yaml', { cwd })).variants.map(({ label, games }) => `${label} ${games}`)).toEqual(
      ['usual 200', 'short 200'],
    )
  })

  test('interrupted checkpoint opens', async () => {
    const { checkpoint } = JSON.parse(text('interrupted.checkpoint'))
    const [{ games }] = Object.values(checkpoint.stages)
    expect((await result('report interrupted.checkpoint', { cwd })).variants.map((variant) => variant.games)).toEqual([
      games,
      games,
    ])
  })

  test.each([
    ['why.checkpoint', 'why-town.json'],
    ['tournament.checkpoint', 'tournament.json'],
  ])('%s holds its result', async (file, saved) => {
    expect(await output(`report ${file} --json`, { cwd })).toBe(text(saved))
  })
})

test('a net that the second release saved for Adventure Town plays the games that it played then', async () => {
  const { cwd } = unpacked('bots-1')
  const { variants } = await result('run adventure-town --bots release-2-town.bot.json,planner --games 400', { cwd })
  expect([variants[0].bots[0].winShare.value, variants[0].length.mean.value]).toEqual([0.3022916667, 18.6375])
})

const TRAIN = 'train adventure-town players=2 quest.length=2 --games 3000'
const WIDE = 'sweep numbertown map=wide.txt players=4 play=1min scatter=10s tokens=1..8 --json'

test.each([
  ['format-1', 'interrupted.checkpoint', 'study study.yaml --games 300'],
  ['format-1', 'why.checkpoint', 'why adventure-town --games 30'],
  ['format-1', 'tournament.checkpoint', 'tournament adventure-town --bots planner,greedy --games 80'],
  ['format-1', 'field.checkpoint', 'run numbertown players=4 --bots opportunist --games 40'],
  ['format-2', 'packed.checkpoint', `${WIDE} --games 4`],
  ['format-1-added', 'training.checkpoint', TRAIN],
  ['play-4', 'training.checkpoint', TRAIN],
  ['play-5', 'training.checkpoint', TRAIN],
])('a checkpoint of earlier play opens, and does not resume: %s/%s', async (name, file, command) => {
  const { cwd, text } = unpacked(name)
  const before = text(file)
  const { game, partial = false } = await result(`report ${file}`, { cwd })
  expect({ game, partial }).toEqual({
    game: command.includes('numbertown') ? 'numbertown' : 'adventure-town',
    partial: /interrupted|training/.test(file),
  })
  expect(await townsim(`${command} --checkpoint ${file}`, { cwd })).toMatchObject({
    code: 2,
    err: expect.stringMatching(/plays differently/),
  })
  expect(text(file)).toBe(before)
})

describe('what was added since', () => {
  const { cwd } = unpacked('format-1-added')

  test('a study of several questions runs', async () => {
    const { parts } = await result('study questions.yaml', { cwd })
    expect(parts.map(({ command }) => command)).toEqual(['sweep', 'tournament', 'exploit'])
  })

  test('a packed checkpoint, of format 2, opens; and one written today resumes', async () => {
    const { cwd, text } = unpacked('format-2')
    const {
      conclusions: _,
      variants,
      ...today
    } = JSON.parse(await output(`${WIDE} --games 2 --checkpoint ck`, { cwd }))
    expect(await result('report packed.checkpoint', { cwd })).toEqual({
      ...today,
      variants: variants.map(({ choices: _, fairness: { isUntested: __, ...fairness }, ...variant }) => ({
        ...variant,
        fairness: { ...fairness, text: expect.any(String) },
      })),
    })
    expect(['packed.checkpoint', 'ck'].map((file) => JSON.parse(text(file)).format)).toEqual([2, 2])
    expect(await output(`${WIDE} --games 4 --checkpoint ck`, { cwd })).toBe(await output(`${WIDE} --games 4`, { cwd }))
  })

  test('a packed result, of format 2, opens as the result that it was packed from', async () => {
    const { cwd } = unpacked('format-2')
    expect(await output('report packed.json --json', { cwd })).toBe(
      await output('report packed.checkpoint --json', { cwd }),
    )
  })
})

describe("the expert's setting net", () => {
  test('is migrated in a stored study, which still runs', async () => {
    const cwd = folderWith({
      'study.yaml': `format: 1
game: adventure-town
options: { players: 2, quest.length: 1 }
bots: ['expert:iterations=1:net=false', planner]
games: 10`,
    })
    const [{ games, bots }] = (await result('study study.yaml', { cwd })).variants
    expect([games, bots.map(({ bot }) => bot)]).toEqual([10, ['expert:iterations=1:training=8000', 'planner']])
  })

  const bots = { expert: adventureTownBots.expert, planner: { options: {} } }
  const read = (bot) => readBot(bot, { bots }, { isFile: () => false })

  test.each([
    ['expert:net=true', 'expert'],
    ['expert:training=20:net=no', 'expert:training=20'],
  ])('is migrated in a stored command: %s is %s', async (stored, today) => {
    expect(await read(stored)).toEqual(await read(today))
  })

  test.each(['expert:net=maybe', 'planner:net=false'])('is refused in %s', async (bot) => {
    await expect(read(bot)).rejects.toThrow(/setting.*net/)
  })
})
