import { Random } from '@townsim/engine'
import { expect, test } from 'vitest'
import { FlatSearch } from '../src/search/flat.ts'
import { Racing } from '../src/search/racing.ts'

const SETTINGS = {
  margin: 5,
  pointValue: 0.001,
  criticWeight: 0,
  priorCount: 8,
  noise: 0.03,
  zScore: 1.5,
  epsilon: 0.002,
}

/** A sample of an action is its true value, plus much luck that all actions share and a little of its own. */
function race(ratings, truths, { samples = 64, staticValues = [], ...settings } = {}) {
  const own = new Random(2)
  const played = truths.map(() => 0)
  const match = { players: 1, seat: 0, guess() {}, advance: (action) => Object.assign(match, { action }) }
  const evaluator = {
    evaluate({ action }, values, luck) {
      played[action]++
      values[0] = truths[action] + luck.fraction() + 0.05 * own.fraction()
      evaluator.staticValue = staticValues[action]
      return 0
    },
  }
  const racing = new Racing({ ...SETTINGS, ...settings })
  const random = new Random(1)
  const count = racing.start({ count: truths.length, at: (i) => i }, Float64Array.from(ratings), random)
  const search = new FlatSearch(match, 'win', () => evaluator)
  return { winner: search.best(null, racing.actions, count, count * samples, random, racing), played }
}

test('a race overrules the ratings where samples show better, and stops once that is clear', () => {
  const { winner, played } = race([3, 0, 2], [0, 0.1, 0])
  expect(winner).toBe(1)
  expect(Math.max(...played)).toBeLessThan(8)
})

test('a race spends its samples on the close pair', () => {
  const { played } = race([0, 0, 0], [0.1, 0.1, 0])
  expect(played[0]).toBeGreaterThan(4 * played[2])
})

test('a race samples nothing for a clear favourite, or with no iterations', () => {
  expect(race([0, 9, 2], [1, 0, 1])).toEqual({ winner: 1, played: [0, 0, 0] })
  expect(race([0, 1, 0], [1, 0, 1], { samples: 0 })).toEqual({ winner: 1, played: [0, 0, 0] })
})

test.each([
  [0, 0],
  [1, 1],
])('static values count as far as criticWeight says: at %d, action %d wins', (criticWeight, winner) => {
  expect(race([0, 0], [0.1, 0], { criticWeight, staticValues: [0, 0.5] }).winner).toBe(winner)
})
