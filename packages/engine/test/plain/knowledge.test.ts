import fc from 'fast-check'
import { expect, test } from 'vitest'
import { apply, defineGame, legalActions, Random, startMatch } from '../../src/index.ts'

/** Generated games: five piles, with any audiences, and a script of things that are done to them. */
const SEATS = [0, 1, 2]
const anySeats = fc.subarray(SEATS)
const anyPile = fc.nat(4)
const anyStep = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      does: fc.constant('deal'),
      from: anyPile,
      to: anyPile,
      end: fc.constantFrom('top', 'bottom'),
    }),
  },
  fc.record({ does: fc.constantFrom('give', 'swap', 'shuffle'), from: anyPile, to: anyPile }),
  fc.record({ does: fc.constant('show'), from: anyPile, seats: anySeats, count: fc.integer({ min: 1, max: 3 }) }),
  fc.record({ does: fc.constantFrom('hide', 'tell'), seats: anySeats }),
)
const anyScript = (anyCards) =>
  fc.record({
    cards: anyCards,
    audiences: fc.array(anySeats, { minLength: 4, maxLength: 4 }).map((some) => [[], ...some]),
    steps: fc.array(anyStep, { minLength: 4, maxLength: 25 }),
  })

/** `witness` is told of each step: the seats that saw something, and what. It knows nothing of the engine's memory. */
function gameOf({ cards, audiences, steps }, witness) {
  // A guess runs past moves again at tables of its own, of which the witness must not be told.
  let real
  return defineGame({
    name: 'script',
    players: 3,
    setup(table) {
      real ??= table
      const piles = audiences.map((seats, index) => (index === 0 ? table.deck(cards) : table.pile([], seats)))
      return { piles, secret: table.secret({ among: ['a', 'b', 'c'] }) }
    },
    moves: () => ['step'],
    play(state, _move, table) {
      const step = steps[table.turn - 1]
      const [from, to] = [state.piles[step.from], state.piles[step.to]]
      const before = state.piles.map((pile) => [...pile.cards])
      const card = step.does === 'give' && from.size > 0 ? table.pick(from.cards) : from?.cards.at(-1)
      if (step.does === 'deal') from.deal(to, 1, step.end)
      if (step.does === 'give' && from.size > 0) from.give(card, to)
      if (step.does === 'swap') from.swap(to)
      if (step.does === 'shuffle') from.shuffle()
      if (step.does === 'show') from.show(step.seats, step.count)
      if (step.does === 'hide') state.secret = table.secret({ among: ['a', 'b', 'c'], seenBy: step.seats })
      if (step.does === 'tell') state.secret.show(step.seats)
      if (table === real) witness(step, card, before, state)
      table.endTurn()
    },
    winners: (_state, { turn }) => turn === steps.length && [],
  })
}

const step = (match) => apply(match, legalActions(match).at(0))

test('a view is the same in any two games that its seat saw alike', () => {
  let compared = 0
  fc.assert(
    fc.property(anyScript(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 5 })), (script) => {
      let seen
      const game = gameOf(script, ({ does, from, seats, count }, _card, _before, { piles, secret }) => {
        for (const seat of SEATS) {
          const shown = seats?.includes(seat) && (does === 'show' ? piles[from].cards.slice(-count) : secret.value)
          seen[seat] += JSON.stringify([
            shown,
            piles.map((pile, index) => script.audiences[index].includes(seat) && pile.cards),
          ])
        }
      })
      const views = new Map()
      const match = startMatch(game)
      for (let seed = 0; seed < 12; seed++) {
        seen = SEATS.map(String)
        match.start(new Random(seed))
        for (const _ of script.steps) {
          for (const seat of SEATS) {
            const counts = match.view(seat).state.piles.map((pile) => [...pile.counts])
            const view = JSON.stringify([match.view(seat), counts])
            if (views.has(seen[seat]) && ++compared && view !== views.get(seen[seat]))
              expect(view).toBe(views.get(seen[seat]))
            views.set(seen[seat], view)
          }
          step(match)
        }
      }
    }),
  )
  expect(compared).toBeGreaterThan(1000)
})

test('a guess has every card where its seat knows it to be, and shows the same view', () => {
  const cards = [1, 2, 3, 4, 5, 6, 7]
  fc.assert(
    fc.property(anyScript(fc.constant(cards)), fc.nat(), (script, seed) => {
      /** By seat and card: the piles that it may be in, and whether the seat can point to it. */
      const beliefs = SEATS.map(() => new Map(cards.map((card) => [card, { piles: new Set([0]), isExact: false }])))
      const knowsSecret = new Set()
      const game = gameOf(script, ({ does, from, to, seats, count }, moved, before, { piles }) => {
        if (does === 'hide') knowsSecret.clear()
        if (does === 'hide' || does === 'tell') for (const seat of seats) knowsSecret.add(seat)
        for (const seat of SEATS) {
          const isBlind = !script.audiences[from]?.includes(seat)
          for (const [card, belief] of beliefs[seat]) {
            const at = piles.findIndex((pile) => pile.cards.includes(card))
            const wasThere = before[from]?.includes(card)
            if ((does === 'shuffle' || does === 'give') && wasThere && isBlind && before[from].length > 1)
              belief.isExact = false
            if (does === 'swap')
              belief.piles = new Set([...belief.piles].map((each) => (each === from ? to : each === to ? from : each)))
            if ((does === 'deal' || does === 'give') && moved && belief.piles.has(from)) belief.piles.add(to)
            const isShown = does === 'show' && seats.includes(seat) && piles[from].cards.slice(-count).includes(card)
            belief.isExact ||= isShown || script.audiences[at].includes(seat)
            if (belief.isExact) belief.piles = new Set([at])
          }
        }
      })
      const [match, guess] = [startMatch(game, {}, new Random(seed)), startMatch(game)]
      const random = new Random(seed + 1)
      for (const _ of script.steps) {
        for (const seat of SEATS) {
          guess.guess(match.view(seat), random)
          expect(JSON.stringify(guess.view(seat))).toBe(JSON.stringify(match.view(seat)))
          const { piles, secret } = guess.state
          expect(piles.flatMap((pile) => pile.cards).toSorted()).toEqual(cards)
          if (knowsSecret.has(seat)) expect(secret.value).toBe(match.state.secret.value)
          const misplaced = cards.filter((card) => {
            const at = piles.findIndex((pile) => pile.cards.includes(card))
            const { piles: possible, isExact } = beliefs[seat].get(card)
            return (
              !possible.has(at) ||
              (isExact && piles[at].cards.indexOf(card) !== match.state.piles[at].cards.indexOf(card))
            )
          })
          expect(misplaced).toEqual([])
          for (const [at, { counts, size }] of match.view(seat).state.piles.entries()) {
            expect([...counts.values()].reduce((sum, count) => sum + count, 0)).toBeCloseTo(size, 6)
            expect(match.state.piles[at].cards.filter((card) => !counts.has(card))).toEqual([])
            expect([...counts.keys()].filter((card) => !beliefs[seat].get(card).piles.has(at))).toEqual([])
          }
        }
        step(match)
      }
    }),
  )
})

test('guesses deal what is hidden evenly', () => {
  const script = {
    cards: [1, 2, 3, 4],
    audiences: [[], [0], [1], [], []],
    steps: [1, 2, 2].map((to) => ({ does: 'deal', from: 0, to })),
  }
  const game = gameOf(script, () => {})
  const [match, guess] = [startMatch(game), startMatch(game)]
  step(match)
  step(match)
  const random = new Random(5)
  const counts = new Map()
  for (let i = 0; i < 6000; i++) {
    guess.guess(match.view(0), random)
    const world = String([guess.state.piles.map((pile) => pile.cards), guess.state.secret.value])
    counts.set(world, (counts.get(world) ?? 0) + 1)
  }
  // Three cards in 6 orders, and 3 secrets.
  expect(counts.size).toBe(18)
  for (const count of counts.values()) expect(Math.abs(count - 6000 / 18)).toBeLessThan(4 * Math.sqrt(6000 / 18))
})

test('of seats that choose at once, none sees or guesses the choice of another', () => {
  const game = defineGame({
    name: 'throw',
    setup({ seats, endTurn }) {
      endTurn(seats)
      return { thrown: [] }
    },
    moves: () => ['rock', 'paper', 'scissors'],
    together(state, moves) {
      state.thrown = moves
    },
    winners: ({ thrown }) => thrown.length > 0 && [],
  })
  const outcomes = [0, 1, 2].map((place) => {
    const [match, guess] = [startMatch(game), startMatch(game)]
    apply(match, legalActions(match).at(place))
    const guessed = Array.from({ length: 30 }, (_, seed) => {
      guess.guess(match.view(1), new Random(seed))
      step(guess)
      return guess.state.thrown[0]
    })
    const view = JSON.stringify(match.view(1))
    step(match)
    expect(match.state.thrown).toEqual([['rock', 'paper', 'scissors'][place], 'rock'])
    return { view, guessed }
  })
  expect(outcomes).toEqual(Array(3).fill(outcomes[0]))
  expect(new Set(outcomes[0].guessed).size).toBe(3)
})
