import { describe, expect, test } from 'vitest'
import { errorOf, expectWithinChance, folderWith, result } from './townsim.ts'

const rowsOf = ({ tables }, name) =>
  Object.fromEntries(
    tables.find((table) => table.name === name).rows.map(({ label, values, remark }) => [label, { ...values, remark }]),
  )

/** A solitaire of three moves. The door and the key decide it, the hat does not, and a dealt Charm wins by itself. */
const DOORS = `import { defineBot } from 'townsim/bots'
  import { defineGame } from 'townsim/engine'
  const game = defineGame({
    name: 'doors',
    players: 1,
    setup(table) {
      const deck = table.deck(['Charm', 'Stone', 'Stone', 'Stone'])
      const hand = table.hand(0, ['Coin', 'Curse'])
      deck.deal(hand)
      return { hand, spent: table.pile(), isRight: false }
    },
    moves: (_, { turn }) =>
      turn === 1
        ? [{ wear: 'cap' }, { wear: 'hood' }, 'sulk']
        : turn === 2
          ? [1, 2].flatMap((open) => [1, 2, 3, 4].map((key) => ({ open, key })))
          : [{ spend: 'Coin' }, { spend: 'Curse' }],
    play(state, move, { roll, endTurn }) {
      if (move.open) state.isRight = move.open === 1 && move.key === 1 && roll(2) === 1
      if (move.spend) state.hand.give(move.spend, state.spent)
      endTurn()
    },
    winners: ({ hand, spent, isRight }) => spent.size > 0 && (spent.has('Coin') && (isRight || hand.has('Charm')) ? [0] : []),
  })
  export default game
  export const bots = { first: defineBot(game, (_view, moves) => moves[0]) }`

describe('in a game whose answers are known', async () => {
  const { why } = await result('why doors.ts --games 3000', { cwd: folderWith({ 'doors.ts': DOORS }) })
  const wins = (right) => 1 / 4 + (3 / 4) * (right / 2)

  test('each decision, and each part of a move, costs what the rules say', () => {
    const rows = rowsOf(why, 'decisions')
    expect(Object.keys(rows).sort()).toEqual(['open', 'open: key', 'open: which', 'spend', 'sulk or wear'])
    expectWithinChance(rows.open.result, wins(1 / 8))
    expectWithinChance(rows['open: which'].result, wins(1 / 2))
    expectWithinChance(rows['open: key'].result, wins(1 / 4))
    expectWithinChance(rows.spend.result, wins(1) / 2)
    expect(rows['sulk or wear']).toMatchObject({ change: { value: 0 }, remark: 'within chance' })
  })

  test('slips and random play cost what the rules say', () => {
    const rows = rowsOf(why, 'skill')
    expectWithinChance(rows['as usual'].result, wins(1))
    expectWithinChance(rows['with a slip in ten'].result, 0.95 * wins(0.9 + 0.1 / 8))
    expectWithinChance(rows['at random'].result, wins(1 / 8) / 2)
  })

  test('cards and moves have their use and their worth', () => {
    const cards = rowsOf(why, 'cards')
    expectWithinChance(cards['spend Coin'].worth, wins(1))
    expect(['Coin', 'Curse', 'Charm'].map((card) => cards[`spend ${card}`].remark)).toEqual([
      'helps',
      'never used',
      'never legal',
    ])
    expect(rowsOf(why, 'moves').sulk).toMatchObject({ made: { value: 0 }, remark: 'never used' })
    expectWithinChance(rowsOf(why, 'deals').Charm.dealt, 1 / 2)
    expect(rowsOf(why, 'choices')['a turn']).toMatchObject({
      choices: { value: 1 },
      among: { value: expect.closeTo(13 / 3, 4) },
    })
  })
})

test('in Adventure Town the draft matters, and the choice of heroes hardly does', async () => {
  const rows = rowsOf((await result('why adventure-town --games 1000 --bots planner')).why, 'decisions')
  expectWithinChance(rows.drafting.result, 0.09)
  expectWithinChance(rows['picking heroes'].result, 0.25)
  expect([rows.drafting.remark, rows['picking heroes'].remark]).toEqual([undefined, 'within chance'])
})

test('a loss is worse than a draw, in a game that good players always draw', async () => {
  const { why } = await result('why examples/games/tic-tac-toe.ts --bots mcts:iterations=300 --games 100')
  expect(rowsOf(why, 'skill')['at random'].change.high).toBeLessThan(-0.25)
})

test('a seat that may never hold still ends its game, and a bot that ignores what is legal is borne with', async () => {
  const { why } = await result('why examples/games/pig.ts players=1 --bots examples/bots/hold-at-20.ts --games 100')
  expect(rowsOf(why, 'moves').hold.remark).toBe('needed to end the game')
})

test('random players are not experimented on, and rates have honest errors', async () => {
  const rates = []
  for (let seed = 1; seed <= 12; seed++) {
    const { why } = await result(`why examples/games/pig.ts goal=20 --bots random --games 100 --seed ${seed}`)
    expect(why.tables.map(({ name }) => name)).toEqual(['lead', 'moves', 'choices'])
    rates.push(rowsOf(why, 'moves').hold.taken)
  }
  const squares = rates.reduce((sum, rate) => sum + ((rate.value - 0.5) / errorOf(rate)) ** 2, 0)
  // The middle 99% of chi-squared with 12 degrees of freedom.
  expect(squares).toBeGreaterThan(3.07)
  expect(squares).toBeLessThan(28.3)
})

test('the answer is the same on any number of workers', async () => {
  const [one, two] = await Promise.all(
    [1, 2].map((workers) =>
      result(`why examples/games/love-letter.ts --bots examples/bots/card-counter.ts --games 150 --workers ${workers}`),
    ),
  )
  expect(two).toEqual(one)
})
