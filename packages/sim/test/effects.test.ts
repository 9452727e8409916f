import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readEffect } from '@townsim/engine/adventure-town/text/dialects'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyRichTown } from '../../engine/test/adventure-town/arbitrary.ts'
import { townSheet } from '../src/games/adventure-town/town-sheet.ts'
import { parseSheet } from '../src/sheets/read.ts'
import { CASES, folderWith, output, ROOT, result, variant } from './townsim.ts'

const parse = (text) => parseSheet(townSheet, { key: 'town', name: 'f.csv', bytes: Buffer.from(text) })
const HEAD = 'name,suit,rank,cost,income,copies,shared,effect\n'
const REST = ['hearts', 'diamonds', 'clubs', 'spades'].map((suit) => `The ${suit},${suit},,4,1,4,,\n`).join('')
const townWith = (...rows) => `${HEAD}${rows.join('\n')}\n${REST}`
const EXAMPLE = 'town=examples/sheets/market-town.csv'

test.each([
  ['town-effects.csv', 19],
  ['qty.csv', 4],
])('%s plays whole, with %i buildings', async (name, buildings) => {
  const { notSimulated, variants } = await result(`run adventure-town town=${join(CASES, 'sheets', name)} --games 20`)
  expect([notSimulated, variants[0].options.town.reduce((sum, { copies = 1 }) => sum + copies, 0)]).toEqual([
    undefined,
    buildings,
  ])
})

test("the designer's sheet is understood as it is meant", async () => {
  const { value } = await parse(readFileSync(join(CASES, 'sheets/town-effects.csv')))
  expect(Object.fromEntries(value.map((building) => [building.name, building]))).toMatchObject({
    'The Inn': { shared: true, suit: null, rank: null, income: 1 },
    Temple: { income: 0, effect: 'on holy visit: cross off any cell' },
    Bank: { income: 0, effect: 'on visit: gain 1 coin per other building' },
    'Druid Grove': { suits: ['hearts', 'clubs'] },
    Alchemist: { suits: ['diamonds', 'spades'] },
    Barracks: { ranks: ['queen', 'king'] },
    Tower: { incomeDice: '1d3' },
  })
})

test.each([
  ['Den,,,1,1,many,,', /column copies: found "many"/],
  ['Den,,,1,1,65,,', /column copies/],
  ['Den,,,1,1,40,,\nHut,,,1,1,40,,', /row 3: the town has 80 buildings, with their copies/],
  ['Den,,,1,1,,perhaps,', /column shared: .*yes or no/],
  ['Den,,,1,1,,no,Starts built', /make them agree/],
  ['Den,,,-,1,,,', /column cost/],
  ['Den,,,1,X,,,', /column income/],
  ['Den,Holy/King,,1,1,,,', /"King" is a rank/],
  ['Den,Holy/Any,,1,1,,,', /not a list of suits alone/],
])('the row %s is refused', async (row, message) => {
  await expect(parse(HEAD + row)).rejects.toThrow(message)
})

test('a town with effects reads back as it was written, with any figure changed', async () => {
  await fc.assert(
    fc.asyncProperty(anyRichTown, fc.nat(), async (given, pick) => {
      const { value: town } = await parse(townSheet.write(given))
      expect((await parse(townSheet.write(town))).value).toEqual(town)
      const keys = Object.keys(townSheet.figures.declare(town)).filter((key) => !key.endsWith('copies'))
      const key = keys[pick % keys.length]
      const changed = await parse(townSheet.write(townSheet.figures.set(town, key, 7)))
      expect(townSheet.figures.declare(changed.value)[key].default).toBe(7)
    }),
    { numRuns: 30 },
  )
})

describe('these play the same games', () => {
  const BOTS = '--bots planner,greedy,random,learned:training=40 --games 60'
  test.each([
    ['two copies and two rows', ['Den,,jack,3,1,2,,'], ['Den,,jack,3,1,1,,', 'Lair,,jack,3,1,1,,']],
    ['an income of 2 and a gain of 2', ['Den,,jack,3,2,2,,'], ['Den,,jack,3,,2,,on visit: gain 2 coins']],
    ['all four suits and no mark', ['Den,Holy/Mercantile/Natural/Arcane,,5,1,2,,'], ['Den,,,5,1,2,,']],
    [
      'a shared discount and a shift',
      ['Inn,,,,0,,yes,buildings cost 1 less'],
      ['Inn,,,,0,,yes,'],
      'town.cost-shift=-1',
    ],
    ['a figure and the sheet', ['Den,,jack,3,,,,gain 3 coins'], ['Den,,jack,3,,,,Gain a coin'], 'town.den.effect=3'],
  ])('%s', async (_, first, second, more = '') => {
    const cwd = folderWith({ 'a.csv': townWith(...first), 'b.csv': townWith(...second) })
    const [a, b] = await Promise.all(
      [`town=a.csv`, `town=b.csv ${more}`].map((town) => variant(`run adventure-town ${town} ${BOTS}`, { cwd })),
    )
    expect([a.length, a.seats, a.metrics]).toEqual([b.length, b.seats, b.metrics])
  })
})

test.each(['planner', 'greedy'])('%s prefers a building for its effect, and uses it', async (bot) => {
  const effects = [
    'gain 2 coins',
    'cross off any cell',
    'when built: gain 3 coins',
    'buildings cost 2 less',
    'serves 2 claims',
    'once a game, reroll your die',
    'nudges are free',
  ]
  const cwd = folderWith(
    Object.fromEntries(effects.map((effect, n) => [`${n}.csv`, `${HEAD}Plain,,,3,0,12,,\nGood,,,3,0,1,,"${effect}"`])),
  )
  for (const [n, effect] of effects.entries()) {
    const { why } = await result(
      `why adventure-town town=${n}.csv players=1 quest.heroes=dealt --bots ${bot} --games 100`,
      { cwd },
    )
    const rows = (name) => why.tables.find((table) => table.name === name).rows
    // By chance it would be among the four that are built in about a third of games.
    expect(rows('buildings').find(({ label }) => label === 'Good').values.picked.value, effect).toBeGreaterThan(0.9)
    expect(rows('effects')[0].values.times.value, effect).toBeGreaterThan(0.3)
  }
})

const RICH_MINT = townWith('Mint,,,4,0,,,when built: gain 30 coins; serves 4 claims')

test('why names an effect that is far too good, counts what it gave, and spares buildings that are merely needed', async () => {
  const cwd = folderWith({ 'town.csv': RICH_MINT })
  const { why } = await result('why adventure-town town=town.csv --games 600 --bots planner', { cwd })
  const [coins, claims] = why.tables.find(({ name }) => name === 'effects').rows.map(({ values }) => values)
  expect(why.tooStrong).toEqual(['Mint'])
  expect([coins.coins.value, claims.claims.value > 1]).toEqual([expect.closeTo(30 * coins.times.value), true])
})

test('it does so too on games in which the needed buildings happen to be missed more', async () => {
  const cwd = folderWith({ 'town.csv': RICH_MINT })
  const { why } = await result('why adventure-town town=town.csv --games 600 --bots planner --seed 4', { cwd })
  expect(why.tooStrong).toEqual(['Mint'])
})

test('in a town that sells out, why tells a building that is needed from one whose effect is too good', async () => {
  const rows = [
    ...['hearts', 'diamonds', 'clubs', 'spades'].map((suit) => `${suit} house,${suit},,3,1,3,`),
    'Stables,,J,5,1,2,nudges are free',
    'Den,,Q,5,1,1,each round: take 9 coins from each rival',
    'Palace,,K,25,2,2,',
  ]
  const cwd = folderWith({ 'town.csv': `name,suit,rank,cost,income,copies,effect\n${rows.join('\n')}` })
  const { why } = await result('why adventure-town town=town.csv town.den.effect=8 --games 1000 --bots planner', {
    cwd,
  })
  expect(why.tooStrong).toEqual(['Den'])
  expect(why.findings.join('\n')).toMatch(/^Hard to do without.*Stables/m)
})

test('why names an effect that only one seat in a game can get', async () => {
  const town = readFileSync(join(ROOT, 'examples/sheets/town.csv'), 'utf8')
    .replace(/^name.*/, '$&,effect')
    .replace(/^Smithy.*/m, '$&,each round: take 9 coins from each rival')
  const { why } = await result('why adventure-town town=town.csv --games 600 --bots planner', {
    cwd: folderWith({ 'town.csv': town }),
  })
  expect(why.tooStrong).toEqual(['Smithy'])
})

test("the example town's text is all understood, and every kind of player plays it", async () => {
  const { value } = await parse(readFileSync(join(ROOT, EXAMPLE.slice(5))))
  const readings = value.flatMap(({ effect }) => (effect ? readEffect(effect) : []))
  expect(readings.map(({ problem }) => problem)).toEqual(Array(17).fill(undefined))
  const bots = 'mcts:iterations=4,flat:iterations=4,expert:iterations=2:training=60,learned:training=60'
  expect(
    (
      await variant(
        `run adventure-town ${EXAMPLE} players=5 seat.2.grid=examples/sheets/grid.csv --bots ${bots} --games 6`,
      )
    ).games,
  ).toBe(6)
})

test('describe, replay and play tell of effects', async () => {
  const cwd = folderWith({
    'town.csv': townWith(
      'Inn,,,,0,,,"Starts built. When built, get 2 gold. Each round, cross off a cell. [Jugglers welcome]"',
    ),
  })
  const [described, ...told] = await Promise.all(
    ['describe', 'replay', 'play'].map((command) =>
      output(`${command} adventure-town town=town.csv start.crosses=0`, { cwd, input: '1\n'.repeat(12) }),
    ),
  )
  expect(described).toMatch(
    /Starts built\. When built, get 2 gold[\s\S]*starts built; when built: gain 2 coins; each round: cross off any cell\n/,
  )
  for (const story of told)
    expect(story).toMatch(/Seat 2's Inn pays 2 coins[\s\S]*Seat 1's Inn lets it cross off any cell/)
})
