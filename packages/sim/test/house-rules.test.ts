import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, output, ROOT, result, townsim, variant } from './townsim.ts'

const rule = (members) => `export default { ${members} }`
const example = (name) => readFileSync(join(ROOT, `examples/house-rules/${name}.ts`), 'utf8')
const played = ({ length, seats, metrics }) => [length, seats, metrics.decisions]
const cwd = folderWith({
  'idle.ts': rule('afterSetUp(table) { table.random.below(6) }'),
  'coins.ts': rule(`options: { coins: { type: 'integer', default: 2, min: 0, max: 5, help: '' } },
    afterSetUp(table) { for (let seat = 0; seat < table.players; seat++) table.addCoins(seat, table.settings.coins) }`),
  'miser.ts': rule(`afterRound(table) { if (table.round === 6) table.end([table.coins(0) > table.coins(1) ? 0 : 1]) }`),
  'catch-up.ts': example('catch-up'),
  'two-cycles.ts': example('two-cycles'),
  'bounty.ts': example('bounty'),
})

test.each([
  ['adventure-town --bots planner,mcts:iterations=3,learned:training=40 --games 12', 'house=./idle.ts', 'house=none'],
  ['numbertown --games 12', 'house=./idle.ts', ''],
  ['adventure-town --games 100', 'house=./coins.ts', 'start.coins=2'],
  ['adventure-town --games 100', 'house=./coins.ts house.coins=4', 'start.coins=4'],
  ['adventure-town players=2 --games 100', 'seat.1.coins=3 seat.2.coins=3', 'start.coins=3'],
  ['numbertown players=2 --games 12', 'seat.1.tokens=3 seat.2.tokens=3', 'tokens=3'],
])('in %s, %s plays as %s does', async (game, ...ways) => {
  const [a, b] = await Promise.all(ways.map((way) => variant(`run ${game} ${way}`, { cwd })))
  expect(played(a)).toEqual(played(b))
})

test("a seat's own grid is played and planned for, whoever sits there", async () => {
  const cwd = folderWith({ 'a.csv': '1,2,3\n4,5,6' })
  const ways = ['grid=a.csv', 'seat.1.grid=a.csv seat.2.grid=a.csv', 'seat.2.grid=a.csv']
  const [all, each, one] = await Promise.all(
    ways.map((way) => variant(`run adventure-town players=2 ${way} --bots planner,liner --games 200`, { cwd })),
  )
  expect(played(each)).toEqual(played(all))
  expect(one.seats[0].winShare.low).toBeGreaterThan(0.6)
})

test('a sweep pairs rules with the game as written, each with its own defaults and metrics', async () => {
  const { variants } = await result('sweep adventure-town house=none,./coins.ts,./catch-up.ts --games 200', { cwd })
  expect(
    variants.map(({ options, metrics }) => [options.house, options['house.coins'], 'house.paid' in metrics]),
  ).toEqual([
    ['none', undefined, false],
    ['./coins.ts', 2, false],
    ['./catch-up.ts', 1, true],
  ])
  expect(variants[1].versusBaseline.length.high).toBeLessThan(0)
})

test.each(['mcts:iterations=60', 'learned:training=1500'])('%s plays for what a house rule rewards', async (bot) => {
  const { bots } = await variant(`run adventure-town players=2 house=./miser.ts --bots ${bot},planner --games 200`, {
    cwd,
  })
  expect(bots[0].winShare.low).toBeGreaterThan(0.6)
})

test('the examples do what they say, and a replay tells it', async () => {
  const capped = await variant('run adventure-town house=./two-cycles.ts players=2 quest.length=8 --games 50', { cwd })
  expect([capped.endings.won, Math.max(...Object.keys(capped.length.histogram)) <= 24]).toEqual([50, true])
  expect(await output('replay adventure-town house=./catch-up.ts', { cwd })).toMatch(/House rule: seat \d gains 1 coin/)
  expect(await output('replay numbertown house=./bounty.ts house.points=77', { cwd })).toMatch(
    /House rule: \d+ gains 77 points/,
  )
  const { why } = await result('why adventure-town house=./coins.ts --games 20', { cwd })
  expect(why.tables.find(({ name }) => name === 'coins').rows.at(-1)).toMatchObject({
    label: 'house rule',
    values: { seat: { value: 2 } },
  })
})

test('in Numbertown a rule can change the final scores, or end the game', async () => {
  const cwd = folderWith({
    'last.ts': rule('afterGame(table) { table.addScore(2, 9999) }'),
    'early.ts': rule('afterTick(table) { if (table.clock === 60) table.end([4]) }'),
  })
  const { variants } = await result('sweep numbertown house=./last.ts,./early.ts --games 5', { cwd })
  expect(
    variants.map(({ seats, minutes }) => [seats.findIndex(({ winShare }) => winShare.value === 1), minutes.mean.value]),
  ).toEqual([
    [2, 25],
    [4, 6],
  ])
})

test.each([
  [rule('afterRond() {}'), 2, /r.ts: there is no hook "afterRond". Did you mean afterRound/],
  [rule('afterEncounter() {}'), 2, /no hook "afterEncounter"/],
  [rule('async afterRound() {}'), 2, /afterRound is async/],
  [rule('options: { n: 2 }'), 2, /option n needs a type/],
  ['export default () => {}', 2, /must be an object with any of the hooks/],
  [
    rule('afterRound(t) { t.addCoins(4, 1) }'),
    1,
    /under the house rule .\/r.ts.*seats count from 0 to 3[\s\S]*townsim replay adventure-town house=.\/r.ts/,
  ],
  [rule('afterRound(t) { t.addCoins(0, 0.5) }'), 1, /must be a whole number/],
  [rule('afterRound(t) { t.state.n = 1 }'), 1, /declare the state first/],
  [rule('afterRound(t) { t.addCoins(0, Math.random() < 0.5 ? 3 : 0) }'), 1, /Math.random/],
  [`let n = 0\n${rule('afterSetUp(t) { t.addCoins(0, n++) }')}`, 1, /keeps something from game to game/],
  [rule('afterRound() { for (;;); }'), 1, /house rule .\/r.ts.*did not return within 6 s/],
])('the rule %s fails with exit %i', async (text, exit, message) => {
  const patience = text.includes('for (;;)') ? ' --patience 6s' : ''
  const { code, err } = await townsim(`run adventure-town house=./r.ts --games 20${patience}`, {
    cwd: folderWith({ 'r.ts': text }),
  })
  expect([code, err]).toEqual([exit, expect.stringMatching(message)])
})

test('an unknown option points to house rules', async () => {
  expect((await townsim('run adventure-town catch-up=true')).err).toMatch(/house=rules.txt/)
  expect((await townsim('run adventure-town house=./coins.ts house.coin=1', { cwd })).err).toMatch(
    /Did you mean house.coins/,
  )
})

test('a checkpoint belongs to the content of its rule', async () => {
  const cwd = folderWith({ 'r.ts': rule('afterRound() {}') })
  const command = 'run adventure-town house=./r.ts --checkpoint c --games'
  await output(`${command} 20`, { cwd })
  await output(`${command} 30`, { cwd })
  writeFileSync(join(cwd, 'r.ts'), rule('afterRoll() {}'))
  expect((await townsim(`${command} 40`, { cwd })).err).toMatch(/what differs is the content of the module .\/r.ts/)
})
