import { Actions, adventureTown, legalActions, OVER, Random, startMatch } from '@townsim/engine'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import chance from '../../sim/test/fixtures/cases/games/chance.mjs'
import coop from '../../sim/test/fixtures/cases/games/coop.mjs'
import dawdle from '../../sim/test/fixtures/cases/games/dawdle.mjs'
import declaredCoop from '../../sim/test/fixtures/cases/games/declared-coop.mjs'
import offset from '../../sim/test/fixtures/cases/games/offset.mjs'
import simultaneous from '../../sim/test/fixtures/cases/games/simul.mjs'
import { range, tiny } from '../../sim/test/fixtures/cases/games/tiny.mjs'
import wide from '../../sim/test/fixtures/cases/games/wide.mjs'
import { createPlayer, flat, mcts, searchWith } from '../src/index.ts'

/** Games with one bot in every seat: for each, the actions and who won. */
function played(game, bot, games, { options = {}, settings = {}, seed = 1 } = {}) {
  const match = startMatch(game, options)
  const player = createPlayer(bot, game, { options, settings })
  const [luck, own, legal] = [new Random(seed), new Random(seed + 1), new Actions()]
  return range(games).map(() => {
    const actions = []
    for (match.start(luck); match.seat !== OVER; match.advance(actions.at(-1))) {
      legalActions(match, legal)
      actions.push(legal.count === 1 ? legal.at(0) : player.choose(match.view(match.seat), legal, own))
    }
    return { actions, won: match.wins(0) }
  })
}

const shareOf = (games, test = (game) => game.won) => games.filter(test).length / games.length

describe.each([
  ['mcts', mcts],
  ['flat', flat],
])('%s', (_name, bot) => {
  test.each([coop, declaredCoop])('wins a co-operative game, whether or not it is declared one (%#)', (game) => {
    expect(shareOf(played(game, bot, 100))).toBe(1)
  })

  test.each([0, 1])('takes a win in hand at once, when it is action %i', (strike) => {
    const games = played(dawdle, bot, 50, { options: { strike }, settings: { iterations: 100 } })
    expect(games.map(({ actions }) => actions.length)).toEqual(Array(50).fill(1))
  })

  test('plays the same at any scale and offset of the scores', () => {
    const settings = { iterations: 60 }
    fc.assert(
      fc.property(
        fc.integer({ min: -1e6, max: 1e6 }),
        fc.constantFrom(0.01, 0.3, 7, 1e5),
        fc.nat(),
        (base, unit, seed) => {
          expect(played(offset, bot, 5, { options: { base, unit }, settings, seed })).toEqual(
            played(offset, bot, 5, { settings, seed }),
          )
        },
      ),
      { numRuns: 30 },
    )
  })
})

test('it plans on luck that it will see', () => {
  expect(shareOf(played(chance, mcts, 200))).toBe(1)
})

test('it does not let a rival answer a hidden move', () => {
  const games = played(simultaneous, mcts, 400)
  expect(shareOf(games, ({ actions }) => actions[0] === 2)).toBe(0)
  expect(Math.abs(shareOf(games) - 0.5)).toBeLessThan(0.1)
})

test('it does not plan on a secret that it will never see', () => {
  // A coin is hidden. Action 2 wins 70%; action 3 leads to a call of the coin, which only a cheat wins more than half of.
  const game = tiny({
    name: 'blind',
    init: (_options, random) => ({ seat: 0, calling: false, coin: random.below(2) }),
    legal: (s) => (s.calling ? [0, 1] : [2, 3]),
    move(s, action, random) {
      if (action === 3) s.calling = true
      else Object.assign(s, { seat: OVER, won: action === 2 ? random.below(10) < 7 : action === s.coin })
    },
    wins: (s, seat) => s.won === (seat === 0),
    view: ({ seat, calling }) => ({ seat, calling }),
    guess: (view, random) => ({ ...view, coin: random.below(2) }),
  })
  expect(shareOf(played(game, mcts, 100), ({ actions }) => actions[0] === 2)).toBe(1)
})

test('it finds the best line of a game for score', () => {
  expect(shareOf(played(offset, mcts, 100, { options: { base: 1000, unit: 0.01 } }))).toBe(1)
})

test('a small sure score does not hide a large one further down, at any depth', () => {
  const later = {
    ...offset,
    create(options) {
      const match = offset.create(options)
      const { advance } = match
      // One more choice comes first, in which action 0 takes 5 and action 1 goes on to the game.
      return Object.assign(match, {
        advance(action) {
          if (match.s.isPast) advance.call(match, action)
          else Object.assign(match.s, action === 0 ? { seat: OVER } : { isPast: true })
        },
        score: () => (match.s.isPast ? ({ 0: 3, 121: 10 }[match.s.p] ?? 0) : 5),
      })
    },
  }
  expect(shareOf(played(later, mcts, 50))).toBe(1)
})

test('in a race it takes the risk that is quicker on average, and otherwise the surer win', () => {
  // Action 0 wins after 40 moves. Action 1 wins at once, except one time in twenty, when it loses.
  const race = (goal) =>
    tiny({
      name: 'race',
      players: 1,
      goal,
      init: () => ({ seat: 0, moves: 0, won: true }),
      legal: (s) => (s.moves === 0 ? [0, 1] : [0]),
      move(s, action, random) {
        if (action === 1) s.won = random.below(20) > 0
        if (action === 1 || ++s.moves === 40) s.seat = OVER
      },
      wins: (s) => s.won,
    })
  const risks = (goal) => shareOf(played(race(goal), mcts, 40), ({ actions }) => actions[0] === 1)
  expect([risks('shortest'), risks('win')]).toEqual([1, 0])
})

test("it plays for its team, when only a team-mate's seat can win", () => {
  const game = tiny({
    name: 'crown',
    players: 3,
    init: () => ({ seat: 0 }),
    legal: () => [1, 2],
    move: (s, action) => Object.assign(s, { seat: OVER, crowned: action }),
    wins: (s, seat) => seat === s.crowned,
  })
  for (const mate of [1, 2]) {
    const teamed = {
      ...game,
      create: (o) => Object.assign(game.create(o), { team: (seat) => Number(seat === 0 || seat === mate) }),
    }
    expect(shareOf(played(teamed, mcts, 20), ({ actions }) => actions[0] === mate)).toBe(1)
  }
})

test('among 20,000 actions it lists them no more often than it iterates, and finds one in a hundred', () => {
  let lists = 0
  const counting = {
    ...wide,
    create(options) {
      const match = wide.create(options)
      const { legal } = match
      return Object.assign(match, {
        legal(actions) {
          lists++
          legal.call(match, actions)
        },
      })
    },
  }
  expect(shareOf(played(counting, mcts, 40, { options: { n: 20_000 } }))).toBeGreaterThan(0.9)
  expect(lists).toBe(40)
})

/** Take 1 to 3 stones; the last one wins. The numbers of the three actions are given. */
function nim(stones, numbers) {
  return tiny({
    name: 'nim',
    init: () => ({ seat: 0, stones }),
    legal: (s) => numbers.slice(0, s.stones).toSorted((a, b) => a - b),
    move(s, action) {
      s.stones -= numbers.indexOf(action) + 1
      Object.assign(s, s.stones === 0 ? { winner: s.seat, seat: OVER } : { seat: 1 - s.seat })
    },
    wins: (s, seat) => s.winner === seat,
  })
}

const numberings = fc.uniqueArray(fc.nat(5000), { minLength: 3, maxLength: 3 })

test('it proves a win at Nim, however the actions are numbered', () => {
  fc.assert(
    fc.property(numberings, fc.constantFrom(5, 6, 7, 9, 10, 11), fc.nat(), (numbers, stones, seed) => {
      const [{ actions, won }] = played(nim(stones, numbers), mcts, 1, { seed })
      expect([numbers.indexOf(actions[0]) + 1, won]).toEqual([stones % 4, true])
    }),
  )
})

test('with too few iterations to be sure, it is as often right under any numbering', () => {
  const right = (numbers, seed) =>
    shareOf(
      played(nim(10, numbers), mcts, 400, { settings: { iterations: 24 }, seed }),
      ({ actions }) => actions[0] === numbers[1],
    )
  const usual = right([0, 1, 2], 1)
  expect(usual).toBeLessThan(0.9)
  fc.assert(
    // Four standard errors of the difference.
    fc.property(numberings, fc.nat(), (numbers, seed) => Math.abs(right(numbers, seed) - usual) < 0.14),
    { numRuns: 12 },
  )
})

test("an evaluator's value and its prior each steer the search", () => {
  const game = nim(101, [0, 1, 2])
  const first = (evaluator, iterations) => {
    const match = startMatch(game)
    const player = createPlayer(
      searchWith(() => evaluator),
      game,
      { settings: { iterations } },
    )
    return range(20).map((seed) => player.choose(match.view(0), legalActions(match), new Random(seed)))
  }
  const valuing = (worth) => (match, values) => {
    values[match.seat] = worth(match.s.stones)
    values[1 - match.seat] = 1 - values[match.seat]
    return 0
  }
  const prior = (_view, legal, priors) => {
    for (let place = 0; place < legal.count; place++) priors[place] = Number(legal.at(place) === 2)
  }
  expect(first({ evaluate: valuing((stones) => Number(stones % 4 > 0)) }, 30)).toEqual(Array(20).fill(0))
  expect(first({ evaluate: valuing(() => 0.5), prior }, 30)).toEqual(Array(20).fill(2))
})

test('its memory is set by its iterations, and does not grow with play', () => {
  const bytesIn = (value, seen = new Set()) => {
    if (typeof value !== 'object' || value === null || seen.has(value)) return 0
    seen.add(value)
    if (ArrayBuffer.isView(value)) return value.byteLength
    const parts = value instanceof Map || value instanceof Set ? [...value.values()] : Object.values(value)
    return parts.reduce((sum, part) => sum + 8 + bytesIn(part, seen), 0)
  }
  const game = nim(400, [0, 1, 2])
  const match = startMatch(game)
  const player = createPlayer(mcts, game, { settings: { iterations: 200 } })
  const random = new Random(1)
  const sizes = range(100).map(() => {
    match.advance(player.choose(match.view(match.seat), legalActions(match), random))
    return bytesIn(player)
  })
  expect(sizes.at(-1)).toBe(sizes[0])
  expect(sizes[0]).toBeLessThan(200 * 500)
})

test("createPlayer gives a search the game's sensible playouts, as the command line does", () => {
  const options = { players: 2, 'quest.length': 2, 'limit.rounds': 40 }
  const [usual, sensible, random] = [{}, { rollout: 'sensible' }, { rollout: 'random' }].map((given) =>
    played(adventureTown, mcts, 1, { options, settings: { iterations: 6, ...given } }),
  )
  expect(usual).toEqual(sensible)
  expect(usual).not.toEqual(random)
})
