import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { terminalText } from '../src/report/terminal.ts'
import { CLI, FIXTURES, folderWith, launch, output, ROOT } from './townsim.ts'
import { workbook } from './workbook.ts'

const TRAIN = `train ${join(ROOT, 'examples/games/kuhn-poker.ts')} --games 24 --workers 1`
const BOT = join(FIXTURES, 'bots-1/adventure-town.bot.json')
const TWO_NETS = `run adventure-town --bots ${BOT},${BOT}:blunder=0.1 --games 20 --json`

/** Runs the command in a shell, after `setUp`. */
function inShell(setUp, command, { cwd = folderWith(), flags = [], env = {} } = {}) {
  const words = ['-c', `${setUp}; exec "$@"`, 'sh', process.execPath, ...flags, CLI, ...command.split(' ')]
  return launch('sh', words, { cwd, env: { ...process.env, ...env } }).done
}

describe.runIf(process.platform === 'linux')('the cache', () => {
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort()

  test('ignores a relative XDG_CACHE_HOME, and is private', async () => {
    const [cwd, HOME] = [folderWith(), folderWith()]
    await inShell('umask 022', TRAIN, { cwd, env: { HOME, XDG_CACHE_HOME: '~/elsewhere', TOWNSIM_CACHE: '' } })
    expect([filesIn(cwd), filesIn(HOME)]).toEqual([[], ['.cache', '.cache/townsim', expect.stringMatching(/learned$/)]])
    expect(statSync(join(HOME, '.cache/townsim')).mode & 0o777).toBe(0o700)
  })

  test('is off in capitals too', async () => {
    const cwd = folderWith()
    const { code } = await inShell(':', TRAIN, { cwd, env: { XDG_CACHE_HOME: cwd, TOWNSIM_CACHE: 'OFF' } })
    expect([code, filesIn(cwd)]).toEqual([0, []])
  })

  test('leaves nothing behind on a disk that fills', async () => {
    const cwd = folderWith()
    const env = { HOME: cwd, TOWNSIM_CACHE: '~/cache' }
    const { code } = await inShell('ulimit -f 1', TRAIN, { cwd, env })
    expect([code, filesIn(cwd)]).toEqual([0, ['cache']])
  })
})

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('a net', { tags: 'slow' }, () => {
  test('names its need of SIMD, and blames no game', async () => {
    expect(await inShell(':', TWO_NETS, { flags: ['--no-enable-sse4-1'] })).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^A neural net.* needs WebAssembly with SIMD.*\n$/),
    })
  })

  test('names a cure for a limit on addresses, with which it gives the same bytes', async () => {
    const limit = 'ulimit -v 16000000'
    const { code, err } = await inShell(limit, TWO_NETS)
    const [, NODE_OPTIONS] = /^A neural net.* NODE_OPTIONS=([\w-]+)/m.exec(err) ?? []
    expect([code, NODE_OPTIONS], err).toEqual([1, expect.any(String)])
    expect(await inShell(limit, TWO_NETS, { env: { NODE_OPTIONS } })).toMatchObject({
      code: 0,
      out: await output(TWO_NETS),
    })
  })
})

test.each([
  ['cards.xlsx#Top 50%', 'cards.xlsx', 'Top 50%'],
  ['cards.xlsx#Top%2050%25', 'cards.xlsx', 'Top 50%'],
  ['cards.xlsx#100%Deck #2 é€🎲', 'cards.xlsx', '100%Deck #2 é€🎲'],
  ['50% off #2.xlsx#Set #1', '50% off #2.xlsx', 'Set #1'],
  ['a.old#b/why? 5%.csv', 'a.old#b/why? 5%.csv'],
  ['set #1.csv', 'set #1.csv'],
])('readCards reads %s', async (typed, file, sheet) => {
  const { readCards } = await import(join(ROOT, 'dist/sim.js'))
  const rows = (power) => [
    ['name', 'power'],
    ['Ace', power],
  ]
  const cwd = folderWith({ [file]: sheet ? workbook({ First: rows(1), [sheet]: rows(7) }) : rows(7).join('\n') })
  const cards = await readCards(new URL(typed, pathToFileURL(join(cwd, 'game.ts'))), { power: 'integer' })
  expect(cards.default).toMatchObject([{ name: 'Ace', power: 7 }])
})

describe('a heavy package loads only when it is needed', () => {
  const HEAVY = ['bullmq', 'ioredis', 'jschardet', 'csv-parse', 'yaml', 'fflate', 'linkedom', 'jiti', 'chokidar']
  const cwd = folderWith({
    'grid.csv': '4,6\n5,3',
    'register.mjs': `import { register } from 'node:module'\nregister('./hooks.mjs', import.meta.url)`,
    'hooks.mjs': String.raw`import { writeSync } from 'node:fs'
      export const resolve = (name, context, next) => (writeSync(2, 'imports ' + name + '\n'), next(name, context))`,
  })

  test.each([
    ['run adventure-town --games 1', 0, []],
    ['run adventure-town --games 1 grid=grid.csv', 0, ['jschardet', 'csv-parse']],
    ['run adventure-town --games 1 --queue no-url', 2, ['bullmq', 'ioredis']],
  ])('%s', async (command, exit, expected) => {
    const words = ['--import', './register.mjs', CLI, ...command.split(' ')]
    const { code, err } = await launch(process.execPath, words, { cwd }).done
    expect(code).toBe(exit)
    expect(HEAVY.filter((name) => new RegExp(`^imports ${name}(/|$)`, 'm').test(err))).toEqual(expected)
  })
})

describe('in a terminal, a wide character takes two columns and an accent none', () => {
  const linesOf = (block, width) =>
    terminalText({ title: 'T', blocks: [block] }, { width, colour: false })
      .split('\n')
      .slice(2, -1)

  test('in a table', () => {
    const rows = [
      ['宿屋', '3'],
      ['Cafe\u0301', '12'],
    ]
    expect(linesOf({ kind: 'table', head: ['name', 'cost'], rows }, 80)).toEqual([
      '  name  cost',
      '  宿屋     3',
      '  Cafe\u0301    12',
    ])
  })

  test('in a paragraph', () => {
    expect(linesOf({ kind: 'list', items: ['宿屋 宿屋 宿屋 inn'] }, 13)).toEqual(['  - 宿屋 宿屋', '    宿屋 inn'])
  })
})
