import { describe, expect, test } from 'vitest'
import { faultsIn } from '../src/check/faults.ts'
import { clone } from '../src/copy.ts'
import {
  adventureTown,
  apply,
  checkGame,
  defineGame,
  legalActions,
  numbertown,
  OVER,
  Random,
  startMatch,
} from '../src/index.ts'

const eight = () => [1, 2, 3, 4, 5, 6, 7, 8]

/** Each seat takes 1 point, or the last prize. The first to 10 wins. */
const race = {
  name: 'race',
  setup: () => ({ points: [0, 0, 0, 0], prizes: eight() }),
  moves: () => ['safe', 'risk'],
  play(state, move, { seat, endTurn }) {
    state.points[seat] += move === 'safe' ? 1 : (state.prizes.pop?.() ?? 0)
    endTurn()
  },
  winners: ({ points }, { seat }) => points[seat] >= 10 && [seat],
}
const withState = (more) => ({ setup: (table) => ({ ...race.setup(), ...more(table) }) })
const problemsIn = (changes) =>
  [...faultsIn(defineGame({ ...race, ...changes }), {}, { games: 5, isThorough: true })].map(
    ({ error }) => error.message,
  )

describe('the check names', () => {
  const [inState, outside] = [eight(), eight()]
  let isFirst = true
  class Pawn {
    constructor(owner) {
      this.owner = owner
    }
  }
  class Side {
    pawn = new Pawn(this)
  }
  test.each([
    ['a list that one game uses up for all', withState(() => ({ prizes: inState })), /prizes is made once/],
    [
      'the same, outside the state',
      { play: (state, move, table) => race.play({ ...state, prizes: outside }, move, table) },
      /state outlives a game/,
    ],
    [
      'a first game that is unlike the rest',
      withState(({ endTurn }) => {
        endTurn(Number(isFirst))
        isFirst = false
      }),
      /state outlives a game/,
    ],
    [
      'moves that sort a list',
      { moves: ({ prizes }) => prizes.sort((a, b) => b - a) && ['safe'] },
      /moves\(\) changed/,
    ],
    ['moves that roll', { moves: (_, table) => [`safe ${table.roll()}`, 'safe'] }, /moves\(\) changed/],
    ['a standing that sorts', { standing: ({ points }, seat) => points.sort()[seat] / 20 }, /standing\(\) changed/],
    ['a picture that reverses', { show: ({ state }) => state.prizes.reverse().join() }, /show\(\) changed/],
    ['a standing of 0 / 0', { standing: ({ points }, seat) => points[seat] / points[0] }, /standing\(\) gave NaN/],
    ['a standing that returns nothing', { standing() {} }, /standing\(\) gave undefined/],
    ['a play that returns a promise', { play: () => Promise.resolve() }, /play\(\) is async/],
    ['a write to an option', withState(({ options }) => Object.assign(options, { goal: 1 })), /not extensible/],
    ['a pointer to a parent', withState(() => ({ sides: [new Side()] })), /sides\[0\].pawn.owner points back/],
    ['a date', withState(() => ({ day: new Date(0) })), /day is a Date/],
    [
      'a card that is popped from a pile',
      {
        ...withState(({ pile }) => ({ stock: pile(eight()) })),
        play: ({ stock, points }) => points[0]++ + stock.cards.pop(),
      },
      /stock.cards was written to/,
    ],
  ])('%s', (_name, changes, problem) => expect(problemsIn(changes)).toEqual([expect.stringMatching(problem)]))
})

test.each([async () => {}, function* () {}])('a rule that would not run at once is refused: %s', (play) => {
  expect(() => defineGame({ ...race, play })).toThrow(/play\(\) is async or a generator/)
})

describe('a shuffle', () => {
  const later = {
    play(state, move, table) {
      if (table.turn === 2) state.row = table.shuffle(eight())
      race.play(state, move, table)
    },
    setup: () => ({ ...race.setup(), row: [] }),
  }
  test.each([
    ['that is read by an index', withState(({ shuffle }) => ({ row: shuffle(eight()) })), 'row'],
    [
      'of face-down tiles',
      withState(({ shuffle }) => ({ row: shuffle(eight()).map((n) => ({ n, isUp: false })) })),
      'row',
    ],
    [
      'that is cut into rows',
      withState(({ shuffle }) => ({ rows: [shuffle(eight())].flatMap((all) => [all.slice(0, 4), all.slice(4)]) })),
      'rows[0]',
    ],
    [
      'that is dealt into a hand',
      withState(({ shuffle, hand }) => ({ own: hand(0, shuffle(eight()).slice(0, 2)) })),
      'own',
    ],
    ['in the middle of a game', later, 'row'],
  ])('%s is seen by all, unless the game is open', (_name, changes, list) => {
    expect(problemsIn(changes)).toEqual([expect.stringContaining(`sees the order of ${list},`)])
    expect(problemsIn({ ...changes, open: true })).toEqual([])
  })

  test.each([
    ['of the seats', { players: 4, ...withState(({ shuffle, seats }) => ({ order: shuffle(seats) })) }],
    ['from which a few are picked', withState(({ shuffle }) => ({ market: shuffle(eight()).slice(0, 3) }))],
    [
      'into a face-down pile, beside open dice',
      withState(({ shuffle, pile, dice }) => ({ stock: pile(shuffle(eight()), []), faces: dice(5) })),
    ],
    [
      'into secrets',
      withState(({ shuffle, secret }) => ({
        parts: shuffle(eight()).map((value) => secret({ among: eight(), value, seenBy: [] })),
      })),
    ],
  ])('%s gives nothing away', (_name, changes) => expect(problemsIn(changes)).toEqual([]))

  test('into a face-down pile is hidden from the seats', () => {
    const game = defineGame({ ...race, ...withState(({ shuffle, pile }) => ({ stock: pile(shuffle(eight()), []) })) })
    expect(startMatch(game).view(0).state.stock.cards).toEqual(Array(8).fill(null))
  })
})

test('a constant table that all games share is no fault', () => {
  const costs = { safe: [1], risk: [2] }
  expect(problemsIn(withState(() => ({ costs })))).toEqual([])
})

describe('a subclass of Map, Set or Array', () => {
  class Bag extends Map {
    label = 'bag'
    put(key) {
      this.set(key, (this.get(key) ?? 0) + 1)
    }
  }
  class Marks extends Set {
    label = 'marks'
  }
  class Row extends Array {
    label = 'row'
  }
  const parts = () => ({ bag: new Bag([['a', 1]]), marks: new Marks([3]), row: Row.of(4, 5) })

  test('keeps its class, entries and fields in a guess and in a clone', () => {
    const game = defineGame({ ...race, ...withState(parts) })
    const [real, guess] = [startMatch(game), startMatch(game)]
    guess.guess(real.view(0), new Random())
    for (const { bag, marks, row } of [guess.state, clone(real.state)]) {
      expect({ bag, marks, row }).toStrictEqual(parts())
      expect([bag.label, marks.label, row.label]).toEqual(['bag', 'marks', 'row'])
      bag.put('a')
    }
    expect(real.state.bag.get('a')).toBe(1)
  })
})

test('a hand-written view may point back to its parent', () => {
  const sideWith = (steps) => {
    const side = { pawn: { steps } }
    side.pawn.owner = side
    return side
  }
  const create = () => ({
    players: 1,
    seat: 0,
    side: sideWith(0),
    start() {
      this.guess(sideWith(0))
    },
    legal: (actions) => [1, 2].forEach((steps) => void actions.add(steps)),
    advance(steps) {
      this.side.pawn.steps += steps
      if (this.side.pawn.steps >= 6) this.seat = OVER
    },
    view() {
      return this.side
    },
    guess({ pawn }) {
      Object.assign(this, { seat: 0, side: sideWith(pawn.steps) })
    },
    copy(from) {
      this.guess(from.side)
    },
    wins: () => true,
    actionName: String,
  })
  expect(() => checkGame({ name: 'walk', create })).not.toThrow()
})

test.each([
  [adventureTown, 'afterSetUp', (table) => Object.assign(table.town[0], { cost: 1 })],
  [adventureTown, 'afterSetUp', (table) => table.town.pop()],
  [adventureTown, 'afterSetUp', (table) => table.grid(1)[0].fill(6)],
  [adventureTown, 'afterSetUp', (table) => Object.assign(table.options, { players: 1 })],
  [adventureTown, 'afterSetUp', (table) => Object.assign(table.options.town[0], { income: 9 })],
  [numbertown, 'afterSetUp', (table) => table.options.badges.reverse()],
  [numbertown, 'afterEncounter', (_, clash) => Object.assign(clash, { tokensMoved: 0 })],
])('a house rule cannot write to what it is shown (%#)', (game, hook, write) => {
  const random = new Random()
  expect(() => {
    const match = startMatch(game, { house: { [hook]: write } })
    while (match.seat !== OVER) apply(match, legalActions(match).pick(random))
  }).toThrow(/read only|Cannot delete/)
})
