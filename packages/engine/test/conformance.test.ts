import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import connectFour from '../../../examples/games/connect-four.ts'
import kuhnPoker from '../../../examples/games/kuhn-poker.ts'
import leducPoker from '../../../examples/games/leduc-poker.ts'
import pig from '../../../examples/games/pig.ts'
import ticTacToe from '../../../examples/games/tic-tac-toe.ts'
import bounty from '../../../examples/house-rules/bounty.ts'
import { adventureTown, apply, checkGame, copyInto, legalActions, numbertown, OVER, startMatch } from '../src/index.ts'
import { anyRichOptions, anyOptions as anyTownOptions } from './adventure-town/arbitrary.ts'
import { anyOptions as anyFieldOptions } from './numbertown/arbitrary.ts'

test.each([adventureTown, numbertown, ticTacToe, connectFour, pig, kuhnPoker, leducPoker])('$name conforms', (game) => {
  expect(() => checkGame(game, { games: game === numbertown ? 2 : 10 })).not.toThrow()
})

/** A house rule that uses its state, its luck and a decision. */
const busy = {
  state: { visits: [] },
  afterVisit: (table, seat) => table.state.visits.push(seat),
  afterRoll: (table) => table.addCoins(table.random.below(table.players), table.state.visits.length % 2),
  afterRound: (table) =>
    table.round % 4 === 0 ? table.offerCross(table.leader) : table.round === 31 && table.end([0]),
}

test.each([
  [adventureTown, anyTownOptions],
  [adventureTown, anyRichOptions.map((options) => ({ ...options, house: busy }))],
  [numbertown, anyFieldOptions],
  [numbertown, anyFieldOptions.map((options) => ({ ...options, house: bounty }))],
])('a built-in game conforms under generated options (%#)', (game, anyOptions) => {
  fc.assert(
    fc.property(anyOptions, (options) => checkGame(game, { options, games: 1 })),
    { numRuns: fc.readConfigureGlobal().numRuns / 4 },
  )
})

describe('the check rejects', () => {
  /** Kuhn poker with some methods replaced. */
  const spoilt = (changes) => ({
    ...kuhnPoker,
    create() {
      const match = kuhnPoker.create()
      return Object.setPrototypeOf(
        match,
        Object.assign(Object.create(Object.getPrototypeOf(match)), changes(Object.getPrototypeOf(match))),
      )
    },
  })

  test("a guess that keeps the other seat's real card", () => {
    const leaky = spoilt((honest) => ({
      start(random) {
        honest.guess.call(this, { card: random.below(3), betting: '' }, random)
      },
      guess({ card, betting }) {
        this.betting = betting
        this.cards[this.seat] = card
      },
    }))
    expect(() => checkGame(leaky)).toThrow(/a guess leaks/)
  })

  test('a guess that reads the real deal through a side door', () => {
    let real
    const leaky = spoilt((honest) => ({
      start(random) {
        honest.guess.call(this, { card: random.below(3), betting: '' }, random)
        real = this
      },
      guess(view, random) {
        const hidden = real.cards[1 - (view.betting.length % 2)]
        honest.guess.call(this, view, random)
        if (hidden !== view.card) this.cards[1 - this.seat] = hidden
      },
    }))
    expect(() => checkGame(leaky)).toThrow(/a guess leaks/)
  })

  test('a view that holds the match, a guess that loses the view, no actions, and luck of its own', () => {
    expect(() =>
      checkGame(
        spoilt(() => ({
          view() {
            return { card: 0, betting: this.betting, hidden: { toJSON: () => 0, match: this } }
          },
        })),
      ),
    ).toThrow(/view holds the match/)
    expect(() =>
      checkGame(
        spoilt((honest) => ({
          guess({ betting }, random) {
            honest.guess.call(this, { card: random.below(3), betting }, random)
          },
        })),
      ),
    ).toThrow(/does not keep the seat's view/)
    expect(() => checkGame(spoilt(() => ({ legal() {} })))).toThrow(/game 1: seat 1 has no legal action/)
    let dealt = 0
    expect(() =>
      checkGame(
        spoilt(() => ({
          start(random) {
            this.guess({ card: dealt++ % 3, betting: '' }, random)
          },
        })),
      ),
    ).toThrow(/same seed gave another game/)
  })

  test('matches that share their state', () => {
    const shared = { seat: 0, marks: new Int32Array(2) }
    expect(() =>
      checkGame({ ...ticTacToe, create: () => Object.assign(ticTacToe.create(), { position: shared }) }),
    ).toThrow(/copy/)
  })
})

test('copyInto leaves no stale key, at any depth, and keeps what a match has beside its view', () => {
  const target = { gone: 1, hands: { a: [1], b: [2] }, part: [1, 2] }
  copyInto(target, { hands: { a: [3] }, part: { x: 1 } })
  expect(target).toStrictEqual({ hands: { a: [3] }, part: { x: 1 } })
  const match = { secret: 7, seat: 0, start() {} }
  copyInto(match, { seat: 1 })
  expect(match).toMatchObject({ secret: 7, seat: 1 })
})

test('the check names a closure as the reason why a match cannot be copied', () => {
  const create = () => {
    const hidden = ticTacToe.create()
    const methods = ['start', 'legal', 'advance', 'view', 'guess', 'wins', 'actionName'].map((name) => [
      name,
      hidden[name].bind(hidden),
    ])
    return {
      players: 2,
      get seat() {
        return hidden.seat
      },
      ...Object.fromEntries(methods),
    }
  }
  expect(() => checkGame({ name: 'closed', create })).toThrow(/closure.*copy\(from\)/)
})

test('tic-tac-toe has 5,478 positions and 255,168 complete games', () => {
  const positions = new Set()
  const stack = Array.from({ length: 11 }, () => startMatch(ticTacToe))
  const games = (depth) => {
    const match = stack[depth]
    positions.add(match.view(0).marks.join())
    if (match.seat === OVER) return 1
    return [...legalActions(match)].reduce((sum, action) => {
      copyInto(stack[depth + 1], match)
      apply(stack[depth + 1], action)
      return sum + games(depth + 1)
    }, 0)
  }
  expect([games(0), positions.size]).toEqual([255_168, 5478])
})
