import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CASES, folderWith, output, result, townsim, variant } from './townsim.ts'

const MISREAD = readFileSync(join(CASES, 'sheets/misread.csv'), 'utf8')
const UNPLAYED = ['Surveyor', 'Mint']
const cwd = folderWith({
  'town.csv': MISREAD,
  'without.csv': MISREAD.replace(/^((?:Surveyor|Mint),(?:[^,]*,){5}).*/gm, '$1'),
  'flavour.csv': MISREAD.replace(/^((?:Surveyor|Mint),(?:[^,]*,){5})(.*)/gm, '$1[$2]'),
})
const SUITS = ['hearts', 'diamonds', 'clubs', 'spades'].map((suit) => `The ${suit},${suit},4,1,5\n`).join('')
const withColumns = (head, cells) =>
  folderWith({ 't.csv': `name,suit,cost,income,copies,${head}\nDen,,3,1,1,${cells}\n${SUITS}` })

test('describe gives each text as it is played, or why it is not', async () => {
  const { effects } = await result('describe adventure-town town=town.csv', { cwd })
  expect(effects.map(({ subject, understood }) => [subject, understood])).toEqual([
    ['Windfall', 'when built: gain 4 coins'],
    ['Mill', 'at the start of each round: gain 1 coin'],
    ['Surveyor', null],
    ['Moneylender', 'on visit: gain 7 coins, then skip building next round'],
    ['Mint', null],
  ])
  expect(effects[4]).toMatchObject({ written: 'Gain 2² coins', problem: expect.stringContaining('"² coins"') })
})

test('a town with unplayed text has the figures of the town without it, and no verdict', async () => {
  const [own, without, flavour] = await Promise.all(
    ['town', 'without', 'flavour'].map((name) =>
      variant(`run adventure-town town=${name}.csv --target 60min --games 300`, { cwd }),
    ),
  )
  expect([own.length, own.seats]).toEqual([without.length, without.seats])
  expect([flavour.length, flavour.seats]).toEqual([without.length, without.seats])
  expect([own, without, flavour].map(({ verdict }) => verdict.answer)).toEqual(['undecided', 'on-target', 'on-target'])
  expect([own.unplayed, own.fairness.answer]).toEqual([UNPLAYED, 'undecided'])
  expect(own.verdict.text).toMatch(/^No verdict.*Without it, the median game takes/)
})

test.each([
  'run adventure-town town=town.csv --target 60min',
  'run adventure-town town=town.csv --target fair',
  'sweep adventure-town town=without.csv,town.csv --target 60min',
  'tune adventure-town town=town.csv quest.length=3..4 --target 60min',
  'exploit adventure-town town=town.csv --training 20 --bots planner',
])('%s fails --check', async (command) => {
  const { code, err } = await townsim(`${command} --games 100 --check`, { cwd })
  expect([code, err]).toEqual([3, expect.stringMatching(/Surveyor.*Mint is not played/)])
})

test('a saved result with unplayed text has no verdict against any other target', async () => {
  await output('run adventure-town town=town.csv --games 100 --out saved.json', { cwd })
  expect((await townsim('report saved.json --target 2h --check', { cwd })).code).toBe(3)
})

test('a building that is left out of the town withholds nothing', async () => {
  const none = UNPLAYED.map((name) => `town.${name.toLowerCase()}.copies=0`).join(' ')
  const { verdict } = await variant(`run adventure-town town=town.csv ${none} --target 60min --games 200`, { cwd })
  expect(verdict.answer).toBe('on-target')
})

test('a building whose text is not played gets no worth and no price', { tags: 'slow' }, async () => {
  const { why } = await result('why adventure-town town=town.csv --games 100 --bots planner', { cwd })
  const { price } = await result('price town=town.csv town.mint.cost=99 --games 100 --bots planner', { cwd })
  const named = [
    ...[...why.tables, ...price.tables].flatMap(({ rows }) => rows.map(({ label }) => label)),
    ...why.neverBuilt,
    ...price.unmended,
    ...price.changes.map(({ building }) => building),
  ]
  expect(named).toContain('Windfall')
  expect(named.filter((name) => UNPLAYED.some((each) => name.includes(each)))).toEqual([])
  for (const { findings } of [why, price]) expect(findings[0]).toMatch(/^No verdict, since the text of/)
})

test.each([
  ['Special', 'Rivals must bow', ['Den']],
  ['Effect,Ability', 'Gain 7 coins,You cannot build next round', ['Den']],
  ['When built', 'Gain 2 coins', ['Den']],
  ['Description', 'Draw 2 cards', ['Den']],
  ['Description', 'A cosy den', undefined],
  ['Art notes', 'Take 2 coins from the old logo', undefined],
])('under the heading %s, "%s" leaves %j unplayed', async (head, cells, unplayed) => {
  const found = await variant('run adventure-town town=t.csv --games 1', { cwd: withColumns(head, cells) })
  expect([found.unplayed, found.options.town[0].effect]).toEqual([unplayed, undefined])
})

test.each([
  ['name,cost,income (per round)\nDen,1,1', /names a time/],
  ['name,cost,income,effect (when built)\nDen,1,1,gain 2 coins', /names a time/],
  ['name,cost,income\nDen,2²,1', /column cost: found "2²"/],
  ['name,cost,income\nDen,2,1d2²', /column income/],
])('%j is refused', async (sheet, message) => {
  const { code, err } = await townsim('describe adventure-town town=t.csv', { cwd: folderWith({ 't.csv': sheet }) })
  expect([code, err]).toEqual([2, expect.stringMatching(message)])
})

test('a replay tells of the start of a round before its roll', async () => {
  const cwd = withColumns('shared,effect', 'yes,"At the start of each round, gain 1 coin"')
  expect(await output('replay adventure-town town=t.csv players=1', { cwd })).toMatch(
    /Round 2 begins\.\n +Seat 1's Den pays 1 coin\.\n +Round 2: seat 1 leads and rolls/,
  )
})

const DUEL = `import { cardList, defineGame } from 'townsim/engine'
  export default defineGame({ name: 'duel', options: { cards: cardList({ power: 'integer' }, [{ name: 'Imp', power: 1 }]) },
    setup: ({ roll }) => ({ die: roll(2) }), moves: () => ['go'], play() {}, winners: ({ die }) => [die - 1] })`
const duelWith = (sheet) =>
  townsim('run duel.ts cards=c.csv --target fair --games 20k --check', {
    cwd: folderWith({ 'duel.ts': DUEL, 'c.csv': sheet }),
  })

test("rules in a column that a user's game does not read withhold its verdict, and notes do not", async () => {
  const unread = await duelWith('name,power,Ability\nImp,1,Draw 2 cards\nOgre,5,')
  expect([unread.code, unread.err]).toEqual([3, expect.stringContaining('The text of Imp is not played')])
  expect((await duelWith('name,power,Notes\nImp,1,Draw 2 cards')).code).toBe(0)
})

test('a card above the header is refused', async () => {
  expect(await duelWith('Ogre,5\nname,power\nImp,1')).toMatchObject({
    code: 2,
    err: expect.stringContaining('row 1: it looks like a card'),
  })
})

test('price saves no sheet that it could not price', async () => {
  const cwd = folderWith()
  await townsim('price --games 5 --save priced.csv', { cwd })
  expect(readdirSync(cwd)).toEqual([])
})
