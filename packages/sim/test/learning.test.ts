import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createPlayer, loadBot } from '@townsim/bots'
import { Actions, adventureTown, numbertown, Random } from '@townsim/engine'
import { afterEach, describe, expect, test, vi } from 'vitest'
import kuhnPoker, { BET, PASS } from '../../../examples/games/kuhn-poker.ts'
import {
  CASES,
  expectWithinChance,
  FIXTURES,
  folderWith,
  output,
  ROOT,
  result,
  start,
  townsim,
  until,
  variant,
} from './townsim.ts'

/** Full trainings, and the strength that they reach, are measured in bench/learning.ts. */

const example = (name) => join(ROOT, `examples/games/${name}.ts`)
const KUHN = example('kuhn-poker')
const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8')
const tiny = (body) => `import { tiny, range } from ${JSON.stringify(join(CASES, 'games/tiny.mjs'))}\n${body}`

afterEach(() => vi.unstubAllEnvs())

describe('a small game is learned exactly', { tags: 'slow' }, () => {
  test('Kuhn poker: the second seat plays its one equilibrium, bluffs and all', async () => {
    const cwd = folderWith()
    await output(`train ${KUHN} --games 600k --save kuhn.bot.json`, { cwd })
    const player = createPlayer(loadBot(JSON.parse(read(cwd, 'kuhn.bot.json'))), kuhnPoker)
    const [legal, random] = [new Actions(), new Random(1)]
    legal.add(PASS)
    legal.add(BET)
    const bets = (betting) => (card) =>
      Array.from({ length: 4000 }, () => player.choose({ card, betting }, legal, random)).reduce((a, b) => a + b) / 4000
    const found = [...[0, 1, 2].map(bets('p')), ...[0, 1, 2].map(bets('b'))]
    for (const [place, chance] of [1 / 3, 0, 1, 0, 1 / 3, 1].entries())
      expect(Math.abs(found[place] - chance)).toBeLessThan(0.06)
    const { seats } = await variant(`run ${KUHN} --bots kuhn.bot.json --games 400k`, { cwd })
    expectWithinChance(seats[0].score, -1 / 18, 0.002)
  })

  test('Leduc poker has the known values, at random and learned', async () => {
    const first = async (bots) =>
      (await variant(`run ${example('leduc-poker')} --bots ${bots} --games 300k`)).seats[0].score
    expectWithinChance(await first('random'), -0.078125)
    expectWithinChance(await first('learned:training=600000'), -0.0856, 0.01)
  })

  test('a co-operative game is won by the whole table', async () => {
    const { train, variants } = await result('train games/declared-coop.mjs --games 40k', { cwd: CASES })
    expect([train.strength, variants[0].tableWins.value > 0.98]).toEqual(['stronger', true])
  })
})

describe('a large game is learned by a net', { tags: 'slow' }, () => {
  test('Pig alone is played for speed', async () => {
    // Random play takes 21 turns, and the best 12.5.
    const { length } = await variant(`run ${example('pig')} players=1 --bots learned:training=8000 --games 2000`)
    expect(length.mean.high).toBeLessThan(14)
  })

  const hidden = (features) =>
    tiny(`export default tiny({ name: 'parity', players: 1, ${features}
      init: (o, random) => ({ seat: 0, n: random.below(1e6) }), legal: () => [0, 1], view: ({ n }) => ({ n }),
      move(s, a) { s.won = a === s.n % 2; s.seat = -1 }, wins: (s) => s.won })`)

  test("it reads a game's own features, and says when it has learned nothing", async () => {
    const cwd = folderWith({ 'plain.mjs': hidden(''), 'helped.mjs': hidden('features: ({ n }) => [n % 2],') })
    const plain = await townsim('train plain.mjs --games 5000 --check --save plain.bot.json', { cwd })
    expect(plain).toMatchObject({ code: 3, out: expect.stringMatching(/is not shown to beat random/) })
    for (const bots of ['plain.bot.json', 'learned:training=5000'])
      expect((await result(`run plain.mjs --bots ${bots} --games 10`, { cwd })).warnings[0]).toMatch(
        /not shown to beat random.*No verdict rests on it/,
      )
    expect(
      (await variant('run helped.mjs --bots learned:training=5000 --games 500', { cwd })).tableWins.value,
    ).toBeGreaterThan(0.98)
  })

  test('lists, sets, maps, texts and missing parts of a view all reach it', async () => {
    const views = {
      list: '({ cards: n % 2 ? [n, 7] : [n] })',
      set: '({ n, held: new Set([n % 2 ? "ace" : "king"]) })',
      map: '({ n, counts: new Map([["ace", n % 2]]) })',
      text: '({ board: String(n >> 4).padStart(6) + "xo"[n % 2] })',
      nothing: '({ n, trump: n % 2 ? null : Object.freeze({ rank: 3 }) })',
    }
    const files = Object.entries(views).map(([name, view]) => [
      `${name}.mjs`,
      hidden('').replace('({ n }) => ({ n })', `({ n }) => ${view}`),
    ])
    const cwd = folderWith(Object.fromEntries(files))
    for (const [name] of files) {
      const { tableWins } = await variant(`run ${name} --bots learned:training=4000 --games 300`, { cwd })
      expect([name, tableWins.value > 0.95]).toEqual([name, true])
    }
  })

  test('Adventure Town is learned on a town and a ruling that it was not written for', async () => {
    const town = `name,suit,rank,cost,income\n${['hearts', 'diamonds', 'clubs', 'spades', '', ''].flatMap((suit, at) => [10, 14, 25].map((cost) => `B${at}-${cost},${suit},,${cost},${Math.ceil(cost / 5)}`)).join('\n')}`
    const cwd = folderWith({ 'town.csv': town, 'grid.csv': '⚀,2,3,4\n5,6,1,2\n3,4,5,6\n2,2,5,5\n' })
    const { train } = await result(
      'train adventure-town town=town.csv grid=grid.csv players=3 quest.length=3 dice.each=2 quest.die=unspent --games 5000',
      { cwd },
    )
    expect(train.strength).toBe('stronger')
  })
})

test.each([
  ['expert:iterations=1:training=100,planner,planner', 'against planner'],
  ['expert:iterations=1:training=100,learned:training=100,planner', 'by self-play'],
  ['learned:training=100,planner,planner', 'by self-play'],
])('only a lone expert trains as a best response: %s', { tags: 'slow' }, async (bots, how) => {
  const { err } = await townsim(`run adventure-town players=3 --bots ${bots} --games 3`)
  expect(new Set(err.match(/by self-play|against \w+/g))).toEqual(new Set([how]))
})

describe('training gives the same bytes', { tags: 'slow' }, () => {
  const SHORT = {
    'adventure-town players=2 quest.length=2': 1500,
    'adventure-town quest.length=1': 8000,
    'numbertown players=4 play=2min scatter=20s': 300,
    [KUHN]: 5000,
    [`${example('pig')} goal=30 players=3`]: 1000,
  }

  test.each(Object.entries(SHORT))('whatever the workers: %s', async (game, games) => {
    const cwd = folderWith()
    const train = (workers) =>
      output(`train ${game} --games ${games} --workers ${workers} --save ${workers}.bot.json --json`, { cwd })
    expect(await train(3)).toBe(await train(1))
    expect(read(cwd, '3.bot.json')).toBe(read(cwd, '1.bot.json'))
  })

  test('after a kill and a Ctrl-C, from a checkpoint', async () => {
    const cwd = folderWith()
    const command = 'train adventure-town players=2 quest.length=2 --games 8000 --workers 1'
    const round = () =>
      existsSync(join(cwd, 'ck'))
        ? (Object.values(JSON.parse(read(cwd, 'ck')).checkpoint.trainings ?? {})[0]?.round ?? 0)
        : 0
    for (const [signal, code] of [
      ['SIGKILL', null],
      ['SIGINT', 130],
    ]) {
      const before = round()
      const { child, done } = start(`${command} --checkpoint ck --save resumed.bot.json`, { cwd })
      await until(() => round() > before)
      child.kill(signal)
      expect([(await done).code, existsSync(join(cwd, 'resumed.bot.json'))]).toEqual([code, false])
    }
    expect(await result('report ck', { cwd })).toMatchObject({ partial: true })
    await output(`${command} --checkpoint ck --save resumed.bot.json`, { cwd })
    await output(`${command} --save whole.bot.json`, { cwd })
    expect(read(cwd, 'resumed.bot.json')).toBe(read(cwd, 'whole.bot.json'))
  })

  test('from the cache, which a damaged entry or a changed file does not fool', async () => {
    const game = tiny(`import { readFileSync } from 'node:fs'
      const right = Number(readFileSync(new URL('right.txt', import.meta.url)))
      export default tiny({ name: 'door', players: 1, init: () => ({ seat: 0 }), legal: () => range(50),
        move(s, a) { s.won = a === right; s.seat = -1 }, wins: (s) => s.won })`)
    const cwd = folderWith({ 'door.mjs': game, 'right.txt': '7' })
    const run = () => townsim('run door.mjs --bots learned:training=20000 --games 200 --json', { cwd })
    const cold = await run()
    expect(cold.err).toMatch(/^Training a player/)
    vi.stubEnv('TOWNSIM_CACHE', join(cwd, 'cache'))
    expect(await run()).toEqual(cold)
    expect(await run()).toEqual({ ...cold, err: '' })
    const [entry] = readdirSync(join(cwd, 'cache'))
    writeFileSync(join(cwd, 'cache', entry), read(cwd, `cache/${entry}`).replace('"weights":[0', '"weights":[9'))
    expect(await run()).toEqual(cold)
    writeFileSync(join(cwd, 'right.txt'), '8')
    expect(JSON.parse((await run()).out).variants[0].tableWins.value).toBeGreaterThan(0.95)
  })
})

describe('a saved bot', () => {
  const cwd = folderWith({ 'notes.json': '{"mine":true}' })
  cpSync(join(FIXTURES, 'bots-1'), cwd, { recursive: true })
  const town = () => JSON.parse(read(cwd, 'adventure-town.bot.json'))

  test.each([
    ['adventure-town', 'planner,planner,planner', 0.28],
    ['numbertown', 'random,random,random,random,random,random,random,random,random,random,random', 1 / 12],
    ['kuhn-poker', 'random', 0.45],
    ['pig', 'random', 0.8],
  ])('of format 1 still plays %s well', { tags: 'slow' }, async (game, others, least) => {
    const { bots } = await variant(
      `run ${existsSync(example(game)) ? example(game) : game} --bots ${game}.bot.json,${others} --games 1500`,
      { cwd },
    )
    expect(bots[0].winShare.low).toBeGreaterThan(least)
  })

  test('is seated under other options with a warning, in a run and in a replay', async () => {
    for (const command of ['run adventure-town --games 8', 'replay adventure-town']) {
      expect((await result(`${command} players=3 --bots adventure-town.bot.json`, { cwd })).warnings).toEqual([
        expect.stringMatching(/trained for players=4/),
      ])
      expect(
        (await result(`${command} pace.turn=20s --bots adventure-town.bot.json`, { cwd })).warnings,
      ).toBeUndefined()
    }
  })

  test.each([
    ['cut short', (text) => text.slice(0, 900), /not whole JSON/],
    ['of a later format', (text) => text.replace('"format":1', '"format":2'), /has format 2/],
    ['for another game', (text) => text.replace('adventure-town', 'numbertown'), /trained for "numbertown"/],
    [
      'with a weight that is text',
      (text) => text.replace('"weights":[', '"weights":["1",'),
      /model.weights is missing or damaged/,
    ],
    ['with a weight too many', (text) => text.replace('"weights":[', '"weights":[1,'), /does not fit this game/],
    ['of an unknown method', (text) => text.replace('town-net', 'constructor'), /does not fit this game/],
    ['that is a result', () => '{"format":1,"command":"run"}', /not a saved bot/],
  ])('%s is refused', async (name, spoil, message) => {
    const file = `${name.replaceAll(' ', '-')}.json`
    writeFileSync(join(cwd, file), spoil(JSON.stringify(town())))
    expect(await townsim(`run adventure-town --bots ${file}`, { cwd })).toMatchObject({
      code: 2,
      err: expect.stringMatching(message),
    })
  })

  test('is refused by the library at another game', () => {
    expect(() => createPlayer(loadBot(town()), numbertown)).toThrow(/trained for adventure-town/)
    expect(() => createPlayer(loadBot({ ...town(), format: 0 }), adventureTown)).toThrow(/format 0/)
  })

  test.each([
    ['train numbertown --save notes.json', /is not a saved bot/],
    ['train numbertown --save bot.txt', /must end in \.json/],
    ['train numbertown --save same.json --out same.json', /--out names that file too/],
    ['train numbertown --bots numbertown.bot.json --save numbertown.bot.json', /this command reads that file/],
    ['run numbertown --out pig.bot.json', /is a saved bot/],
  ])('no file is lost to %s', async (command, message) => {
    expect(await townsim(command, { cwd })).toMatchObject({ code: 2, err: expect.stringMatching(message) })
  })

  test('that has changed does not join the games of a checkpoint', async () => {
    const run = (games) => townsim(`run adventure-town --bots mine.json --games ${games} --checkpoint ck`, { cwd })
    writeFileSync(join(cwd, 'mine.json'), JSON.stringify(town()))
    expect((await run(8)).code).toBe(0)
    writeFileSync(join(cwd, 'mine.json'), JSON.stringify(town()).replace(/"weights":\[[^,]*/, '"weights":[3'))
    expect(await run(16)).toMatchObject({ code: 2, err: expect.stringContaining('the content of the bot mine.json') })
  })
})

test('a broken game is reported as it is in a run, before any training', async () => {
  const { code, err } = await townsim('train games/no-reset.mjs', { cwd: CASES })
  expect([code, /the same game twice/.test(err), /Training/.test(err)]).toEqual([1, true, false])
})
