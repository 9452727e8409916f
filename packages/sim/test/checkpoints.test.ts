import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Random } from '@townsim/engine/random'
import { beforeAll, describe, expect, test } from 'vitest'
import { sha256 } from '../src/plan/key.ts'
import { PLAY_VERSION } from '../src/schema/version.ts'
import { margin } from '../src/statistics/intervals.ts'
import { CLI, folderWith, launch, output, result, start, townsim, until } from './townsim.ts'

const saved = (cwd) => JSON.parse(readFileSync(join(cwd, 'ck'), 'utf8'))
const gamesSaved = (cwd) =>
  existsSync(join(cwd, 'ck'))
    ? Object.values(saved(cwd).checkpoint.stages).reduce((sum, stage) => sum + stage.games, 0)
    : 0

test('--precision stops all variants together once every share is that tight, and says when the cap came first', async () => {
  const command = 'sweep adventure-town players=2,4 --precision 2%'
  const { variants, precision } = await result(`${command} --games 1e6`)
  expect(precision).toEqual({ goal: 0.02, reached: true })
  expect(
    Math.max(...variants.flatMap(({ seats }) => seats.map(({ winShare }) => margin(winShare)))),
  ).toBeLessThanOrEqual(0.02)
  // Two even seats need about (1.96 × 0.5 / 0.02)² = 2,401 games, a little fewer for shared wins.
  expect(variants.map(({ games }) => games > 2000 && games < 3000 && games === variants[0].games)).toEqual([true, true])
  expect(await output(`${command} --games 300`)).toMatch(/The cap of 300 games came before/)
})

test('a run killed at random points and resumed gives the same bytes', async () => {
  const command = 'sweep adventure-town quest.length=3,4 --bots planner,random --games 30000 --json'
  const cwd = folderWith()
  const random = new Random(7)
  for (let kills = 0; kills < 4; kills++) {
    const before = gamesSaved(cwd)
    const { child, done } = start(`${command} --checkpoint ck --workers ${1 + (kills % 2)}`, { cwd })
    await until(() => gamesSaved(cwd) > before)
    await sleep(random.below(400))
    child.kill('SIGKILL')
    expect((await done).code).toBe(null)
  }
  expect(gamesSaved(cwd)).toBeLessThan(30_000)
  expect(await output(`${command} --checkpoint ck`, { cwd })).toBe(await output(`${command} --workers 1`))
})

test.each([
  'run adventure-town',
  'rulings adventure-town players=2 quest.length=2',
  'run adventure-town --precision 4%',
])('a larger --games extends a finished %s', async (command) => {
  const cwd = folderWith()
  await output(`${command} --games 130 --checkpoint ck`, { cwd })
  const extended = await output(`${command} --games 300 --checkpoint ck --json`, { cwd })
  expect(extended).toBe(await output(`${command} --games 300 --json`))
  expect(await output('report ck --json', { cwd })).toBe(extended)
})

test('a resumed run really uses what was saved', async () => {
  const cwd = folderWith()
  await output('run adventure-town --games 50 --checkpoint ck', { cwd })
  const file = saved(cwd)
  Object.values(file.checkpoint.stages)[0].tallies[0].length = { 999: '50' }
  writeFileSync(join(cwd, 'ck'), JSON.stringify({ ...file, checksum: sha256(JSON.stringify(file.checkpoint)) }))
  expect(
    (await result('run adventure-town --games 60 --checkpoint ck', { cwd })).variants[0].length.histogram[999],
  ).toBe(50)
})

test('Ctrl-C saves, prints the result so far as partial, and exits 130', async () => {
  const cwd = folderWith()
  const { child, done } = start('run adventure-town --bots planner --games 1e8 --checkpoint ck --json', { cwd })
  await until(() => gamesSaved(cwd) > 0)
  child.kill('SIGINT')
  const { code, out } = await done
  const { partial, variants } = JSON.parse(out)
  expect([code, partial, variants[0].games]).toEqual([130, true, gamesSaved(cwd)])
  expect(variants).toEqual((await result(`run adventure-town --bots planner --games ${variants[0].games}`)).variants)
  expect(await result('report ck', { cwd })).toMatchObject({ partial: true, variants })
})

describe('a checkpoint is refused, and left untouched', () => {
  const command = 'run adventure-town grid=grid.csv --bots ./bot.js --checkpoint ck'
  const edit = (file, change) => (cwd) => writeFileSync(join(cwd, file), change(readFileSync(join(cwd, file), 'utf8')))
  const aged = edit('ck', (text) => {
    const checkpoint = { ...JSON.parse(text).checkpoint, playVersion: 0, result: undefined }
    return JSON.stringify({ format: 1, checksum: sha256(JSON.stringify(checkpoint)), checkpoint })
  })
  const original = folderWith({
    'grid.csv': '1,2\n3,4',
    'pick.js': 'export const choose = (view, legal, random) => legal.pick(random)',
    'bot.js': "import { choose } from './pick.js'\nexport default { choose }",
  })
  beforeAll(() => output(`${command} --games 10`, { cwd: original }))
  test.each([
    ['of another seed', '--games 20 --seed 2', () => {}, /what differs is --seed/],
    ['of other options', '--games 20 players=3', () => {}, /another study.*players/],
    ['with more games', '--games 5', () => {}, /already holds 10 games/],
    ['of a changed sheet', '--games 20', edit('grid.csv', () => '2,2\n3,4'), /sheet grid/],
    ['of a module whose import changed', '--games 20', edit('pick.js', (text) => `${text} `), /module .\/bot.js/],
    ['cut short', '--games 20', edit('ck', (text) => text.slice(0, -9)), /damaged/],
    ['with a digit changed', '--games 20', edit('ck', (text) => text.replace('"games":10', '"games":11')), /checksum/],
    ['from a version that plays differently', '--games 20', aged, /plays differently/],
  ])('%s', async (_name, words, change, message) => {
    const cwd = folderWith()
    cpSync(original, cwd, { recursive: true })
    change(cwd)
    const before = readFileSync(join(cwd, 'ck'), 'utf8')
    expect(await townsim(`${command} ${words}`, { cwd })).toMatchObject({
      code: 2,
      err: expect.stringMatching(message),
    })
    expect(readFileSync(join(cwd, 'ck'), 'utf8')).toBe(before)
    if (change === aged) expect((await result('report ck', { cwd })).variants[0].games).toBe(10)
  })
})

test('a write that fails leaves the old file whole, and the result is still printed', async () => {
  const old = await output('run adventure-town --games 1 --json')
  const cwd = folderWith({ 'result.json': old })
  // The shell limits the size of files, as a full disk would.
  const { done } = launch(
    'sh',
    [
      '-c',
      `trap '' XFSZ; ulimit -f 1; exec "$@"`,
      'sh',
      process.execPath,
      CLI,
      ...'run adventure-town --games 50 --out result.json --checkpoint ck'.split(' '),
    ],
    { cwd },
  )
  expect(await done).toMatchObject({
    code: 1,
    out: expect.stringContaining('The median game'),
    err: expect.stringMatching(/ck could not be written[\s\S]*result.json could not be written/),
  })
  expect([readdirSync(cwd), readFileSync(join(cwd, 'result.json'), 'utf8')]).toEqual([['result.json'], old])
})

test('a folder that vanishes during the run costs neither the answer nor its file', async () => {
  const cwd = folderWith()
  mkdirSync(join(cwd, 'out'))
  const env = { ...process.env, TMPDIR: folderWith() }
  const { done } = start('run adventure-town --games 20000 --workers 1 --out out/result.json --checkpoint ck', {
    cwd,
    env,
  })
  await until(() => gamesSaved(cwd) > 0)
  renameSync(join(cwd, 'out'), join(cwd, 'gone'))
  const { code, out, err } = await done
  expect([code, out]).toEqual([1, expect.stringContaining('20,000 games')])
  expect(await output(['report', /Wrote (.*) instead/.exec(err)[1]])).toBe(out)
})

test("a file that takes a checkpoint's place during the run is left as it is", async () => {
  const cwd = folderWith()
  const stop = new AbortController()
  const done = townsim('run adventure-town --games 1e8 --checkpoint ck', { cwd, signal: stop.signal })
  await until(() => gamesSaved(cwd) > 0)
  writeFileSync(join(cwd, 'ck'), 'my notes')
  stop.abort()
  const { err } = await done
  expect(readFileSync(join(cwd, 'ck'), 'utf8')).toBe('my notes')
  expect(err).toMatch(/ck was changed by something else.*\nInterrupted\.\n$/)
})

test.each([PLAY_VERSION - 1, PLAY_VERSION + 1])(
  'a checkpoint of another play version opens, does not resume, and is left as it is (%#)',
  async (playVersion) => {
    const cwd = folderWith()
    await output('run adventure-town --games 4 --checkpoint ck', { cwd })
    const checkpoint = { ...saved(cwd).checkpoint, playVersion }
    const text = JSON.stringify({ format: 1, checksum: sha256(JSON.stringify(checkpoint)), checkpoint })
    writeFileSync(join(cwd, 'ck'), text)
    expect(await townsim('run adventure-town --games 8 --checkpoint ck', { cwd })).toMatchObject({
      code: 2,
      err: expect.stringMatching(/plays differently.*townsim report ck/s),
    })
    expect(readFileSync(join(cwd, 'ck'), 'utf8')).toBe(text)
    expect((await result('report ck', { cwd })).variants[0].games).toBe(4)
  },
)
