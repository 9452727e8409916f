import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import cantStop from '../../../../examples/games/cant-stop.ts'
import loveLetter from '../../../../examples/games/love-letter.ts'
import plainPig from '../../../../examples/games/plain-pig.ts'
import plainTicTacToe from '../../../../examples/games/plain-tic-tac-toe.ts'
import { apply, cardList, checkGame, defineGame, legalActions, OVER, Random, startMatch } from '../../src/index.ts'

const namesOf = (match) => [...legalActions(match)].map((action) => match.actionName(action))
const once = (changes) =>
  defineGame({ name: 'once', setup: () => ({}), moves: () => ['a'], play() {}, winners: () => [0], ...changes })

test.each([loveLetter, cantStop, plainPig, plainTicTacToe])('$name conforms', (game) => {
  expect(() => checkGame(game, { games: 3 })).not.toThrow()
})

test('Love Letter takes at most 80 lines', () => {
  const text = readFileSync(new URL('../../../../examples/games/love-letter.ts', import.meta.url), 'utf8')
  expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(80)
})

test('plain tic-tac-toe has 5,478 positions, and random play has its exact odds', () => {
  const known = new Map()
  const odds = (match) => {
    const key = match.state.squares.join()
    if (known.has(key)) return known.get(key)
    const actions = [...legalActions(match)]
    const after = actions.map((action) => {
      const next = startMatch(plainTicTacToe)
      next.copy(match)
      apply(next, action)
      return odds(next)
    })
    const bySeat = (seat) =>
      match.seat === OVER ? Number(match.wins(seat)) : after.reduce((sum, each) => sum + each[seat], 0) / actions.length
    known.set(key, [0, 1].map(bySeat))
    return known.get(key)
  }
  expect(odds(startMatch(plainTicTacToe))).toEqual([expect.closeTo(737 / 1260, 12), expect.closeTo(121 / 420, 12)])
  expect(known.size).toBe(5478)
})

// The counts are by enumeration of every pair among four dice.
test.each([
  [[6, 7, 8], 1192],
  [[2, 3, 12], 568],
])("in Can't Stop, runners on %j can climb on %i rolls of 1,296", (columns, expected) => {
  const random = new Random()
  let climbs = 0
  for (let roll = 0; roll < 1296; roll++) {
    let die = 0
    random.below = () => Math.floor(roll / 6 ** die++) % 6
    const match = startMatch(cantStop, {}, random)
    match.state.runners = columns.map((column) => ({ column, steps: 1 }))
    apply(match, legalActions(match).at(0))
    if (match.seat === 0) climbs++
  }
  expect(climbs).toBe(expected)
})

test('a move has one number whatever its place and the order of its fields, and is listed once', () => {
  const first = startMatch(
    once({ moves: () => [{ take: 1, from: 'a' }, 'pass', { take: 2, from: 'a' }, { take: 1, from: 'a' }] }),
  )
  const second = startMatch(once({ moves: () => [{ from: 'a', take: 2 }, { from: 'a', take: 1 }, 'pass'] }))
  const [one, pass, two] = legalActions(first)
  expect([...legalActions(second)]).toEqual([two, one, pass])
  expect(namesOf(first)).toEqual(['take 1, from a', 'pass', 'take 2, from a'])
})

test('moves whose hashes clash are still told apart', () => {
  const moves = Array.from({ length: 120_000 }, (_, bid) => ({ bid: `${bid * 7919}` }))
  const match = startMatch(once({ moves: () => moves }))
  const actions = [...legalActions(match)]
  expect(new Set(actions).size).toBe(moves.length)
  const spare = actions.findIndex((action) => action >= 2 ** 30)
  expect(match.view(0).move(actions[spare])).toBe(moves[spare])
})

test('a card list gives each card as often as its quantity says', () => {
  const cards = cardList({ power: 'integer' }, [
    { name: 'Imp', power: 1, quantity: 2 },
    { name: 'Ogre', power: 5 },
    { name: 'Cut', power: 9, quantity: 0 },
  ])
  const match = startMatch(once({ options: { cards }, setup: (table) => ({ row: table.pile(table.options.cards) }) }))
  const [imp, ogre] = [
    { name: 'Imp', power: 1 },
    { name: 'Ogre', power: 5 },
  ]
  expect(match.view(1).state.row.cards).toEqual([imp, imp, ogre])
})

test.each([
  [{ winner: () => [0] }, /no member winner. Its members are/],
  [{ moves: undefined }, /needs moves to be a function/],
  [{ players: 31 }, /from 1 to 30/],
  [{ setup: () => {} }, /must return the state/],
  [{ moves: () => [3] }, /A move is a word or a record/],
  [{ moves: () => [{ do: () => {} }] }, /holds only numbers, text/],
  [{ winners: () => 0 }, /must give a list of seats/],
  [{ winners: () => [2] }, /2 is not a seat/],
  [{ play: (_state, _move, table) => table.endTurn([]) }, /was given no seat/],
  [{ play: (_state, _move, table) => table.deck([]).top }, /empty pile has no top/],
  [{ play: (_state, _move, table) => table.deck([1]).give(2, table.pile()) }, /2, which is not in the pile/],
])('a mistake in a definition is named (%#)', (changes, message) => {
  expect(() => {
    const match = startMatch(once(changes))
    apply(match, legalActions(match).at(0))
  }).toThrow(message)
})
