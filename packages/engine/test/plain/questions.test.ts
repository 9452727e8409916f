import { expect, test } from 'vitest'
import { apply, checkGame, defineGame, legalActions, OVER, startMatch } from '../../src/index.ts'

/** Each rival of a seat that raids gives up a coin or a sheep, and then the raider picks what to double. */
const raid = defineGame({
  name: 'raid',
  players: 3,
  setup: () => ({ coins: [1, 1, 0], sheep: [1, 1, 1] }),
  moves: () => ['raid', 'rest'],
  play(_, move, { seats, seat, ask, endTurn }) {
    if (move === 'raid') {
      for (const rival of seats) if (rival !== seat) ask('yield', rival, { to: seat })
      ask('double')
    }
    endTurn()
  },
  questions: {
    yield: {
      moves: (state, { seat }) => ['coins', 'sheep'].filter((what) => state[what][seat] > 0),
      play(state, what, { seat }, { to }) {
        state[what][seat]--
        state[what][to]++
      },
    },
    double: {
      moves: () => ['coins', 'sheep'],
      play(state, what, { seat }) {
        state[what][seat] *= 2
      },
    },
  },
  winners: ({ sheep }, { turn }) => (turn >= 4 ? [sheep.indexOf(Math.max(...sheep))] : undefined),
})

const choicesOf = (match) => [...legalActions(match)].map((action) => match.actionName(action))
const answer = (match, name) => apply(match, legalActions(match).at(choicesOf(match).indexOf(name)))

test('a move stops for each question in turn, and the turn passes after the last', () => {
  const match = startMatch(raid)
  const asked = ['raid', 'coins', 'sheep', 'sheep'].map((name) => {
    answer(match, name)
    return `${match.seat}: ${choicesOf(match)}`
  })
  expect(asked).toEqual(['1: coins,sheep', '2: sheep', '0: coins,sheep', '1: raid,rest'])
  expect(match.state).toMatchObject({ coins: [2, 0, 0], sheep: [4, 1, 0] })
})

test('a question that has no moves is skipped', () => {
  const match = startMatch(raid)
  for (const name of ['raid', 'sheep', 'sheep', 'coins', 'raid', 'coins']) answer(match, name)
  expect([match.seat, choicesOf(match)]).toEqual([1, ['coins', 'sheep']])
})

test('a copy that is made in the middle of a move goes on by itself', () => {
  const [match, copy] = [startMatch(raid), startMatch(raid)]
  answer(match, 'raid')
  copy.copy(match)
  for (const name of ['sheep', 'sheep', 'coins']) answer(copy, name)
  expect([match.seat, match.state.sheep, copy.state.sheep]).toEqual([1, [1, 1, 1], [3, 0, 0]])
})

test('the game does not end while a question is open', () => {
  const match = startMatch(raid)
  for (const name of ['rest', 'rest', 'rest', 'raid', 'sheep', 'sheep']) answer(match, name)
  expect(match.seat).toBe(0)
  answer(match, 'sheep')
  expect([match.seat, match.wins(0)]).toEqual([OVER, true])
})

test('a game with questions conforms', () => {
  expect(() => checkGame(raid, { games: 5 })).not.toThrow()
})

test('a question that the game does not have is named', () => {
  const rules = { name: 'odd', setup: () => ({}), moves: () => ['a'], winners: () => undefined, questions: {} }
  const match = startMatch(defineGame({ ...rules, play: (_state, _move, { ask }) => ask('why') }))
  expect(() => answer(match, 'a')).toThrow(/why/)
})
