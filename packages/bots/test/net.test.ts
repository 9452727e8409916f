import { Random } from '@townsim/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Net } from '../src/learning/net.ts'

const INPUTS = 12
const row = fc.array(
  fc.tuple(
    fc.nat(INPUTS - 3),
    fc.integer({ min: -8, max: 8 }).map((value) => value / 4),
  ),
  { maxLength: 6 },
)
const choices = fc.array(
  fc.record({
    shared: row,
    options: fc.array(fc.tuple(fc.integer({ min: INPUTS - 2, max: INPUTS - 1 }), row), { minLength: 1, maxLength: 4 }),
  }),
  { minLength: 1, maxLength: 3 },
)
const anyNet = fc.tuple(fc.constantFrom(16, 32, 48), fc.nat()).map(([units, seed]) => {
  const net = new Net({ inputs: INPUTS, units, rows: 20, pairs: 200 })
  net.randomize(new Random(seed), 1, [INPUTS - 1])
  net.setLinearWeight(0, 0.5)
  return net
})

function write(net, { shared, options }) {
  net.choice()
  for (const [input, value] of shared) net.put(input, value)
  for (const [head, pairs] of options) {
    net.option(head)
    for (const [input, value] of pairs) net.put(input, value)
  }
  return net.weigh()
}

/** The textbook net, in doubles. */
function plainScores(weights, units, { shared, options }) {
  return options.map(([head, pairs]) => {
    let score = 0
    for (let unit = 0; unit < units; unit++) {
      const sum = [...shared, ...pairs].reduce((all, [input, value]) => all + value * weights[input * units + unit], 0)
      score += weights[head * units + unit] * (unit === 0 ? sum : Math.max(0, sum))
    }
    return score
  })
}

test('the kernels score as a plain net does, and their chances are near a softmax', () => {
  fc.assert(
    fc.property(anyNet, choices, (net, all) => {
      net.clear()
      for (const choice of all) {
        const first = write(net, choice)
        const scores = plainScores(net.numbers, net.size.units, choice)
        const powers = scores.map((score) => Math.exp(score - Math.max(...scores)))
        for (const [place, score] of scores.entries()) {
          expect(net.scores[first + place]).toBeCloseTo(score, 3)
          expect(net.chances[first + place]).toBeCloseTo(powers[place] / powers.reduce((a, b) => a + b), 2)
        }
      }
    }),
    { numRuns: 60 },
  )
})

test('a first step moves each weight by the rate, up the slope that finite differences show', () => {
  let moved = 0
  fc.assert(
    fc.property(anyNet, choices, (net, all) => {
      const { units } = net.size
      const pushOf = (choice, place) => ((choice + 2 * place) % 3) - 1
      const weights = Array.from(net.numbers.subarray(0, INPUTS * units))
      const goal = (at, by) => {
        const nudged = weights.with(at, weights[at] + by)
        return all
          .flatMap((choice, index) =>
            plainScores(nudged, units, choice).map((score, place) => score * pushOf(index, place)),
          )
          .reduce((a, b) => a + b)
      }
      net.clear()
      for (const [index, choice] of all.entries()) {
        const first = write(net, choice)
        for (const place of choice.options.keys()) net.setDelta(first + place, pushOf(index, place))
      }
      net.backward()
      net.step(0.5, 1)
      for (let at = 0; at < weights.length; at += 5) {
        const [left, right] = [-1e-6, 1e-6].map((by) => (goal(at, by) - goal(at, 0)) / by)
        // At a kink there is no slope to compare with.
        if (Math.abs(left - right) > 1e-4 || Math.abs(left) < 0.01) continue
        expect(net.numbers[at] - weights[at]).toBeCloseTo(0.5 * Math.sign(left), 2)
        // The mean square after one step is the square of the slope.
        expect(Math.sqrt(net.numbers[weights.length + at])).toBeCloseTo(Math.abs(left), 2)
        moved++
      }
    }),
    { numRuns: 25 },
  )
  expect(moved).toBeGreaterThan(200)
})
