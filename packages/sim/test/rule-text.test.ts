import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { expectWithinChance, folderWith, output, ROOT, result, townsim, variant } from './townsim.ts'
import { workbook } from './workbook.ts'

const GAMES = join(ROOT, 'examples/games')
const cwd = folderWith({
  'one-smithy.ts': `import { bigMoney } from ${JSON.stringify(join(GAMES, 'big-money.ts'))}\nexport default bigMoney(1)\n`,
  'hats.txt': 'Everyone starts with 5 coins.\nEveryone wears a hat.\n',
})

describe('the deck-builder', { tags: 'slow' }, () => {
  test.each([
    ['Big Money', join(GAMES, 'big-money.ts'), 16.8],
    ['Big Money with one Smithy', './one-smithy.ts', 14.9],
  ])('%s has four Provinces at the known turn', async (_, bot, turn) => {
    const alone = `${join(GAMES, 'deck-builder.ts')} players=1 cards.province.quantity=4`
    const { length } = await variant(`run ${alone} --bots ${bot} --games 2000`, { cwd })
    // The known figures have one decimal.
    expectWithinChance(length.mean, turn, 0.05)
  })
})

test('a house rule that is not understood is refused, with its line and its words', async () => {
  const { code, err } = await townsim('run adventure-town house=hats.txt', { cwd })
  expect([code, err]).toEqual([2, expect.stringMatching(/line 2: "wears a hat".*is not understood/)])
})

const played = ({ length, seats }) => [length, seats]
const TOWN = ['name,suit,rank,cost,income,copies,shared,effect']
  .concat(['Holy', 'Mercantile', 'Natural', 'Arcane'].map((suit) => `${suit} House,${suit},,4,1,4,,`))
  .concat(['Jack', 'Queen', 'King'].map((rank) => `${rank} Hall,,${rank},5,1,2,,`))
const townWith = (row) => folderWith({ 'town.csv': [...TOWN, row].join('\n') })

describe('house rules in English', () => {
  test.each([
    ['adventure-town', 'Everyone starts with 5 coins.', 'start.coins=5'],
    [
      'adventure-town',
      '\ufeff# Ours\r\n\r\n1. Quests are three heroes long.\r\n- Take the Jokers out',
      'quest.length=3 deck.jokers=0',
    ],
    ['numbertown', 'Play for 10 minutes, not 20.\nGangs max out at three people.', 'play=10min gang.max=3'],
    [`${join(GAMES, 'pig.ts')} --bots random`, 'Set goal to 30', 'goal=30'],
    [`${join(GAMES, 'plain-pig.ts')} --bots random`, 'Goal: 30', 'goal=30'],
  ])('in %s, %j plays as %s does', async (game, text, options) => {
    const cwd = folderWith({ 'rules.txt': text })
    const [a, b] = await Promise.all(
      ['house=rules.txt', options].map((way) => variant(`run ${game} ${way} --games 40`, { cwd })),
    )
    expect(played(a)).toEqual(played(b))
  })

  test('are shown as they are understood, and their numbers are options', async () => {
    const cwd = folderWith({
      'rules.txt': 'Everyone starts with 5 coins.\nIf you pass instead of building, take a coin.',
    })
    const { effects } = await result('describe adventure-town house=rules.txt house.rule-2=3', { cwd })
    expect(effects.map(({ understood }) => understood)).toEqual([
      'set start.coins to 5',
      'when you build nothing: gain 3 coins',
    ])
  })

  test('may not set an option that is given otherwise', async () => {
    const cwd = folderWith({ 'rules.txt': 'Everyone starts with 5 coins.' })
    const { code, err } = await townsim('run adventure-town house=rules.txt start.coins=2', { cwd })
    expect([code, err]).toEqual([2, expect.stringMatching(/given as 2, and the house rule .* makes it 5/)])
  })

  test("in a workbook's Rules tab are played with its town, unless house=none", async () => {
    const Town = TOWN.map((row) => row.split(',').map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)))
    const cwd = folderWith({ 'book.xlsx': workbook({ Town, Rules: [['Rule'], ['Everyone starts with 5 coins.']] }) })
    const coins = async (more) =>
      (await variant(`run adventure-town town=book.xlsx ${more} --games 1`, { cwd })).options['start.coins']
    expect([await coins(''), await coins('house=none')]).toEqual([5, 0])
  })

  test('belong to a checkpoint by their words', async () => {
    const cwd = folderWith({ 'rules.txt': 'On line, gain 1 coin' })
    const command = 'run adventure-town house=rules.txt --checkpoint c --games'
    expect([(await townsim(`${command} 20`, { cwd })).code, (await townsim(`${command} 30`, { cwd })).code]).toEqual([
      0, 0,
    ])
    writeFileSync(join(cwd, 'rules.txt'), 'On claim, gain 1 coin')
    expect((await townsim(`${command} 40`, { cwd })).err).toMatch(/what differs is/)
  })

  test('that set each other off without end are refused', async () => {
    const cwd = folderWith({ 'rules.txt': 'When you discard a card, draw a card, then discard a card' })
    const { code, err } = await townsim(
      `run ${join(GAMES, 'deck-builder.ts')} house=rules.txt --bots random --games 50`,
      { cwd },
    )
    expect([code, err]).toEqual([2, expect.stringContaining('without end')])
  })
})

describe('a decision in a text', () => {
  const SHARED = 'Fair,,,,0,1,yes,'

  test.each([
    'planner',
    'greedy',
    'rusher',
    'tycoon',
    'liner',
    'expert:iterations=2:training=200',
    'learned:training=200',
  ])('%s takes a good bargain and leaves a bad one', async (bot) => {
    const told = (text) =>
      output(`replay adventure-town town=town.csv start.coins=3 --bots ${bot}`, { cwd: townWith(SHARED + text) })
    const [good, bad] = await Promise.all([
      told('You may pay 1 coin to gain 6.'),
      told('You may pay 6 coins to gain 1.'),
    ])
    const takenIn = (text) => text.match(/chooses: pay/g)?.length ?? 0
    const leftIn = (text) => text.match(/chooses: decline|declines/g)?.length ?? 0
    expect([takenIn(good) > 4 * leftIn(good), leftIn(bad) > 4 * takenIn(bad)]).toEqual([true, true])
  })

  test('that pays only later is learned', { tags: 'slow' }, async () => {
    const cwd = townWith(
      `${SHARED}"At the start of each round: you may pay 1 coin to add 1 counter to this. At the end of each round: if there are at least 6 counters on this, win the game."`,
    )
    const { bots } = await variant('run adventure-town town=town.csv players=2 --bots learned,planner --games 300', {
      cwd,
    })
    expect(bots[0].winShare.low).toBeGreaterThan(0.8)
  })
})

test('a review finds a building whose fault lies in its text alone', { tags: 'slow', timeout: 600_000 }, async () => {
  const cwd = townWith(
    'Guild,,King,5,1,1,,"When a hero comes to town, you may pay 1 coin to take 3 coins from each rival."',
  )
  const [first] = (await result('review adventure-town town=town.csv', { cwd })).conclusions
  expect(first).toMatchObject({ kind: 'too-strong', subject: 'Guild', status: 'problem' })
})
