import { describe, expect, test } from 'vitest'
import { digestOf } from '../src/check/digest.ts'
import { faultsIn } from '../src/check/faults.ts'
import { defineGame } from '../src/index.ts'

describe('a digest', () => {
  const hash = (value) => digestOf(value).hash
  const ring = (name, finish = (city) => city) => {
    const [a, b] = [{ name: 'a' }, { name }]
    return { map: finish(Object.assign(a, { next: finish(Object.assign(b, { next: a })) })) }
  }
  const values = () => [
    ...[[1, 2], [2, 1], [[1], 2], [1, [2]], [0], [], [null], [0.5], [true], ['a'], [2 ** 32]],
    ...[{ a: 1 }, { b: 1 }, { a: Object.freeze([1]) }, { a: Object.freeze([2]) }],
    ...[new Map([[7, 8]]), new Set([7, 8]), Int8Array.of(3), ring('b'), ring('c')],
    ...[ring('b', Object.freeze), ring('c', Object.freeze)],
  ]

  test('is the same for equal values, and differs for others', () => {
    expect(values().map(hash)).toEqual(values().map(hash))
    expect(new Set(values().map(hash)).size).toBe(values().length)
  })

  test('follows a change inside what is frozen only on the outside', () => {
    const view = { hands: Object.freeze([[1], [2]]) }
    const before = hash(view)
    view.hands[0].push(3)
    expect(hash(view)).not.toBe(before)
  })
})

describe('in a game with a large view', () => {
  /** Sixty moves beside a board that is never used. `work.moves` counts those that are played. */
  function faultsWith(cells, changes = {}) {
    const work = { moves: 0 }
    const game = defineGame({
      name: 'board',
      setup: (table) => ({ board: Array(cells).fill(0), deck: table.deck([1, 2, 3, 4]), turns: 0 }),
      moves: () => ['a', 'b'],
      play(state, _move, { endTurn }) {
        work.moves++
        state.turns++
        endTurn()
      },
      winners: ({ turns }) => (turns === 60 ? [0] : undefined),
      ...changes,
    })
    const problems = [...faultsIn(game, {}, { games: 5, isThorough: false })].map(({ error }) => error.message)
    return { problems, moves: work.moves }
  }

  test('the check plays fewer moves', () => {
    const [small, large] = [faultsWith(1), faultsWith(5000)]
    expect([small.problems, large.problems]).toEqual([[], []])
    expect(large.moves).toBeLessThan(small.moves / 2)
  })

  test('it still finds moves that read a hidden card in one position of six', () => {
    const moves = ({ deck, turns }) => (turns % 6 === 5 && deck.cards[0] > 2 ? ['a'] : ['a', 'b'])
    expect(faultsWith(5000, { moves }).problems[0]).toMatch(/depend on what it cannot see/)
  })
})
