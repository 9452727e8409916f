import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folderWith, output, result, start, townsim, until, variant } from './townsim.ts'

test.each([
  ['why', '--games 60'],
  ['rulings', '--games 20'],
  ['tournament', '--bots planner,random --games 40'],
])('%s takes a sweep, and answers for each variant as it would alone', async (command, flags) => {
  const { each, changes } = await result(`${command} adventure-town quest.length=2,4 ${flags}`)
  const alone = await result(`${command} adventure-town quest.length=2 ${flags}`)
  expect(each[0].tables).toEqual(alone[command].tables)
  expect(changes.findings).toEqual([expect.stringMatching(/^From quest.length=4 to quest.length=2\./)])
})

test('--watch outlives a bad save, and says what the next one moved', async () => {
  const townOf = (cost) =>
    `name,cost,income\n${Array.from({ length: 9 }, (_, index) => `House ${index},${cost},0\n`).join('')}`
  const cwd = folderWith({ 'town.csv': townOf(2) })
  const { child, seen, done } = start('run adventure-town players=2 town=town.csv --games 200 --watch', { cwd })
  const watching = (times) => until(() => seen.err.split('Watching').length > times)
  await watching(1)
  writeFileSync(join(cwd, 'town.csv'), 'name,cost,income\nHouse,dear,0\n')
  await watching(2)
  // As Excel saves.
  writeFileSync(join(cwd, 'draft.tmp'), townOf(12))
  renameSync(join(cwd, 'draft.tmp'), join(cwd, 'town.csv'))
  await watching(3)
  child.kill('SIGINT')
  const { code, out, err } = await done
  expect([code, err]).toEqual([130, expect.stringContaining('"dear"')])
  expect(out.replace(/\s+/g, ' ')).toMatch(/What moved .*House 0, cost from 2 to 12.*moved beyond chance: .*mean/i)
  expect((await townsim('run adventure-town --watch')).err).toMatch(/reads no file/)
})

test('a tournament at several table sizes leads with who is dominant, and compares no win shares', async () => {
  const cwd = folderWith()
  const { changes } = await result(
    'tournament adventure-town players=2..4 --bots planner,random --games 120 --out page.html',
    { cwd },
  )
  expect(changes.findings.join()).not.toContain('%')
  expect(readFileSync(join(cwd, 'page.html'), 'utf8')).toContain(
    'planner is dominant, with players=2, players=3 and players=4.',
  )
})

describe("a target's own unit", () => {
  test('two dice each are fewer rounds, and more minutes', async () => {
    const effect = async (target) => {
      const { rulings } = await result(`rulings adventure-town --target ${target} --games 150`)
      return rulings.tables[0].rows.find(({ label }) => label === 'dice.each=2').values.effect
    }
    expect([(await effect('25min')).low > 0, (await effect('25rounds')).high < 0]).toEqual([true, true])
  })

  test('the break-even pace can be typed back in, and a little more is too slow', async () => {
    const asked = async (words) =>
      (await variant(`run adventure-town ${words} --target 25min quest.length=5 --games 2000`)).verdict
    const [, seconds] = /the limit is pace\.turn=([\d.]+)s/.exec((await asked('')).text)
    expect((await asked(`pace.turn=${seconds}s`)).answer).toBe('on-target')
    expect((await asked(`pace.turn=${Number(seconds) + 0.2}s`)).answer).toBe('too-slow')
  })

  test('a verdict names the single rulings that overturn it, or says that none was tried', async () => {
    const { readings } = await result('sweep adventure-town players=2,4 --target 25min --games 1000')
    expect(readings.overturn.toSorted()).toEqual(['quest.nudge=never', 'quest.nudge=once-a-game'])
    expect((await result('sweep adventure-town start.coins=0..19 --target 25min --games 400')).readings).toMatchObject({
      isTried: false,
      findings: [expect.stringContaining('not tried')],
    })
  })
})

test('a saved result is judged against another target as a new run would be', async () => {
  const cwd = folderWith()
  await output('sweep adventure-town quest.length=3,5 --target 30min --games 200 --out saved.json', { cwd })
  const again = await result('report saved.json --target 19min', { cwd })
  expect(again.variants).toEqual((await result(again.reproduce.slice('townsim '.length))).variants)
  expect(again.variants.map(({ verdict }) => verdict.answer)).toEqual(['on-target', 'too-slow'])
  expect((await townsim('report saved.json --target 19min --check', { cwd })).code).toBe(3)
})

test('a study asks several questions, and its result opens again', async () => {
  const cwd = folderWith({
    'all.yaml':
      'game: adventure-town\ngames: 50\noptions: { players: 3 }\nquestions:\n  - target: 40min\n  - { command: sweep, options: { quest: { length: [2, 3] } }, target: 5min }\n',
    'bad.yaml': 'game: adventure-town\nquestions:\n  - tagret: 40min\n',
  })
  const { parts } = await result('study all.yaml --out all.json', { cwd })
  expect(parts[0]).toEqual(await result('run adventure-town players=3 --target 40min --games 50'))
  expect(parts[1].variants.map(({ options }) => [options.players, options['quest.length']])).toEqual([
    [3, 2],
    [3, 3],
  ])
  expect(await output('report all.json', { cwd })).toBe(await output('study all.yaml', { cwd }))
  expect((await townsim('study all.yaml --check', { cwd })).code).toBe(3)
  expect((await townsim('study bad.yaml', { cwd })).err).toMatch(/questions, 0: there is no field "tagret"/)
})

describe('Numbertown, for an organiser', () => {
  test('a game that nobody can be caught in is not lively, and the limits can be set', async () => {
    const asked = (words) => variant(`run numbertown ${words} --games 40`)
    const empty = await asked('ground=2000m sight=1 scatter=60min play=1min --bots random --target lively')
    expect([empty.verdict.answer, empty.metrics.endOnNothing.value > 11]).toEqual(['dull', true])
    expect((await asked('--target lively:idleMinutes=15:endOnNothing=6')).verdict.answer).toBe('on-target')
    expect((await townsim('run adventure-town --target lively')).err).toMatch(/does not say what makes it lively/)
  })

  test('the ground and a handicap are what their parts would be', async () => {
    const played = async (words) => (await variant(`run numbertown players=3 play=5min ${words} --games 20`)).seats
    expect(await played('map=field ground=80m')).toEqual(
      await played(
        `map=field tile=${80 / (await variant('run numbertown map=field --games 1')).options.map.rows[0].length}`,
      ),
    )
    expect(await played('handicap=4')).toEqual(await played('seat.1.tokens=9 seat.2.tokens=7'))
  })

  test('tune needs no range, and its finalists differ in more than one option', async () => {
    const { variants } = await result('tune numbertown players=6 scatter=30s play=2min --target fair+lively --games 12')
    const keys = ['badges', 'handicap', 'score', 'immunity', 'cooldown', 'gang.max']
    for (const [index, { options }] of variants.entries())
      for (const other of variants.slice(0, index))
        expect(keys.filter((key) => String(options[key]) !== String(other.options[key])).length).toBeGreaterThan(1)
    expect(variants).toHaveLength(6)
  })
})

test('replay --find picks the game that a run of as many would show', async () => {
  const { histogram } = (await variant('run adventure-town --games 50')).length
  const lengths = Object.entries(histogram).flatMap(([length, games]) => Array(games).fill(Number(length)))
  const found = async (what, words = '') =>
    (await result(`replay adventure-town ${words} --find ${what} --games 50`)).replay
  expect([(await found('shortest')).length, (await found('longest')).length]).toEqual([
    Math.min(...lengths),
    Math.max(...lengths),
  ])
  expect((await found('unfinished', 'limit.rounds=18')).ending).toBe('limit')
  expect((await found('typical')).length).toBe(lengths[24])
  expect((await found('comeback')).ending).toBe('won')
  expect(await townsim('replay adventure-town players=1 --find unfinished --games 5')).toMatchObject({
    code: 1,
    err: expect.stringContaining('no such game'),
  })
})
