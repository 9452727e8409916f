import { Random } from '@townsim/engine/random'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Moments } from '../src/plan/recorder.ts'
import { loadTally, merge, saveTally } from '../src/plan/tally.ts'
import { judgeWins } from '../src/result/fairness.ts'
import { pooledSides } from '../src/result/sides.ts'
import { holm } from '../src/statistics/claims.ts'
import { withError } from '../src/statistics/digits.ts'
import { normalCritical, studentCritical, twoSidedP } from '../src/statistics/distributions.ts'
import {
  difference,
  mean,
  pairedDifference,
  pairedShare,
  quantile,
  share,
  sumsOf,
  wilson,
} from '../src/statistics/intervals.ts'

const bounds = ({ low, high }) => [low, high].map((end) => Number(end.toFixed(4)))
const countsOf = (values) =>
  [...values.reduce((counts, value) => counts.set(value, (counts.get(value) ?? 0) + 1), new Map())].sort(
    (a, b) => a[0] - b[0],
  )

test("Wilson's and Newcombe's intervals match Newcombe's examples (1998)", () => {
  expect(
    [
      [81, 263],
      [0, 20],
      [1, 29],
    ].map(([k, n]) => bounds(wilson(k, n, 0.95))),
  ).toEqual([
    [0.2553, 0.3662],
    [0, 0.1611],
    [0.0061, 0.1718],
  ])
  expect(bounds(difference(wilson(56, 70, 0.95), wilson(48, 80, 0.95)))).toEqual([0.0524, 0.3339])
  expect(bounds(pairedDifference(36, 12, 2, 0, 0.95))).toEqual([0.0569, 0.3404])
})

test('critical values and tails match the tables', () => {
  expect([0.5, 0.9, 0.95, 0.99, 0.999].map((each) => normalCritical(each).toFixed(4))).toEqual([
    '0.6745',
    '1.6449',
    '1.9600',
    '2.5758',
    '3.2905',
  ])
  expect([1, 2, 5, 10, 30, 60, 120].map((freedom) => studentCritical(0.95, freedom).toFixed(3))).toEqual([
    '12.706',
    '4.303',
    '2.571',
    '2.228',
    '2.042',
    '2.000',
    '1.980',
  ])
  expect(studentCritical(0.999, 1).toFixed(1)).toBe('636.6')
  expect([1, 3, 5].map((z) => twoSidedP(z).toPrecision(3))).toEqual(['0.317', '0.00270', '5.73e-7'])
})

test("Holm's method steps down and stops at the first failure", () => {
  expect(holm([0.03, 0.012, 0.016, 0.04], 0.95)).toEqual([false, true, true, false])
})

test('an unfinished game is longer than any finished one', () => {
  expect(
    [0.5, 0.6, 0.9].map(
      (q) =>
        quantile(
          [
            [5, 30],
            [7, 30],
          ],
          100,
          q,
          0.95,
        ).value,
    ),
  ).toEqual([7, 7, null])
})

describe('95% intervals cover the truth about 95% of the time', () => {
  const coverage = (n, draw, estimate, truth) => {
    const random = new Random(n)
    let covered = 0
    for (let trial = 0; trial < 2000; trial++) {
      const { low, high } = estimate(countsOf(Array.from({ length: n }, () => draw(random))), n)
      if ((low ?? -Infinity) <= truth && truth <= (high ?? Infinity)) covered++
    }
    return covered / 2000
  }
  const threeDice = (random) => 3 + random.below(6) + random.below(6) + random.below(6)
  test.each([
    ['a proportion', 200, (random) => Number(random.below(5) === 0), (counts, n) => wilson(counts[1][1], n, 0.95), 0.2],
    ['a mean of few', 12, threeDice, (counts) => mean(sumsOf(counts), 0.95), 10.5],
    ['a mean of many', 300, threeDice, (counts) => mean(sumsOf(counts), 0.95), 10.5],
    [
      'a share with shared wins',
      400,
      (random) => [1, 0.5, 0.5, 0, 0, 0][random.below(6)],
      (counts, n) => share(counts, n, 0.95),
      1 / 3,
    ],
    ['a rare share', 300, (random) => Number(random.below(50) === 0), (counts, n) => share(counts, n, 0.95), 0.02],
    ['a median', 300, (random) => random.fraction(), (counts, n) => quantile(counts, n, 0.5, 0.95), 0.5],
    ['a 90th percentile', 300, (random) => random.fraction(), (counts, n) => quantile(counts, n, 0.9, 0.95), 0.9],
    [
      'a paired share',
      300,
      (random) => [1, 1, -1][random.below(20)] ?? 0,
      (counts) => pairedShare(sumsOf(counts), 0.95, 1),
      0.05,
    ],
    [
      'a paired finish rate',
      200,
      (random) => [3, 3, 3, 3, 3, 2, 2, 1, 0, 0][random.below(10)],
      (counts) => pairedDifference(...counts.map(([, n]) => n).reverse(), 0.95),
      0.1,
    ],
  ])('%s', (_name, ...setting) => {
    expect(Math.abs(coverage(...setting) - 0.95)).toBeLessThan(0.021)
  })
})

describe('the verdict on seats', () => {
  const verdictOn = (chances, games, random) => {
    const wins = chances.map(() => [0, 0])
    const total = chances.reduce((a, b) => a + b)
    const draw = () => {
      let left = random.fraction() * total
      return chances.findIndex((chance) => {
        left -= chance
        return left < 0
      })
    }
    let shared = 0
    for (let game = 0; game < games; game++) {
      const winners = new Set(random.below(8) === 0 ? [draw(), draw()] : [draw()])
      for (const seat of winners) wins[seat][winners.size - 1]++
      shared += winners.size - 1
    }
    const seats = wins.map(([alone, halves], seat) => ({
      seat: seat + 1,
      label: `seat ${seat + 1}`,
      winShare: share(
        [
          [0.5, halves],
          [1, alone],
        ],
        games,
        0.95,
      ),
    }))
    return judgeWins(
      pooledSides(seats, undefined, games, 0.95),
      'seat',
      [
        [1, games - shared],
        [2, shared],
      ],
      games,
      0.95,
    )
  }

  test.each([
    [2, 200],
    [4, 30],
    [4, 500],
    [12, 300],
    [50, 100],
  ])(
    'in a symmetric game of %i seats and %i games, calls a seat out in at most about one run in twenty',
    (players, games) => {
      const random = new Random(players * games)
      const alarms = Array.from({ length: 1500 }, () => verdictOn(Array(players).fill(1), games, random)).filter(
        ({ ahead, behind }) => ahead.length + behind.length > 0,
      )
      expect(alarms.length / 1500).toBeLessThan(0.06)
    },
  )

  test('calls a seat that is truly 2 points ahead, within a margin of 2.5, uneven in at most one run in twenty', () => {
    const random = new Random()
    const verdicts = Array.from({ length: 400 }, () => verdictOn([27, 24.4, 24.3, 24.3], 2000, random).answer)
    expect(verdicts.filter((answer) => answer === 'uneven').length / 400).toBeLessThanOrEqual(0.05)
  })

  test('is undecided on few games, even on many, and uneven only for a large and real gap', () => {
    const random = new Random()
    expect(verdictOn([1, 1, 1, 1], 100, random).answer).toBe('undecided')
    expect(verdictOn([26, 25, 25, 24], 100_000, random)).toMatchObject({ answer: 'even', ahead: [1], behind: [4] })
    expect(verdictOn([34, 22, 22, 22], 3000, random)).toMatchObject({ answer: 'uneven', ahead: [1] })
  })
})

test('sums are exact past 2^53, and merge in any order and through JSON', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.oneof(fc.integer(), fc.maxSafeInteger()))), (parts) => {
      const tallies = parts.map((values) => {
        const moments = new Moments()
        for (const value of values) moments.add(value)
        return loadTally(JSON.parse(JSON.stringify(saveTally(new Map([['x', moments.series()]])))))
      })
      const all = new Map([['x', new Moments().series()]])
      for (const tally of tallies.reverse()) merge(all, tally)
      const values = parts.flat().map(BigInt)
      expect([...all.get('x').values()]).toEqual([
        BigInt(values.length),
        values.reduce((a, b) => a + b, 0n),
        values.reduce((a, b) => a + b * b, 0n),
      ])
    }),
  )
})

test('a figure shows no more digits than its interval supports', () => {
  expect(withError({ value: 18.43219, low: 18.38, high: 18.485 })).toBe('18.43 ± 0.05')
  expect(withError({ value: 0.25319, low: 0.22, high: 0.285 }, 'share')).toBe('25% ± 3')
  expect(withError({ value: -0.001, low: -0.5, high: 0.5 }, 'change')).toBe('0.0 ± 0.5')
})
