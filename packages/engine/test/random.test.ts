import { expect, test } from 'vitest'
import { Random } from '../src/random.ts'

test('xoshiro128** gives its published outputs', () => {
  const random = new Random()
  random.set(1, 2, 3, 4)
  expect([0, 1, 2, 3].map(() => random.next() >>> 0)).toEqual([11520, 0, 5927040, 70819200])
})

test.each([3, 6, 7, 1296, 32_767])('every result below %i comes from equally many raw draws', (bound) => {
  const random = new Random()
  const counts = new Array(bound).fill(0)
  for (let raw = 0; raw < 65_536; raw++) {
    let draws = 0
    random.next = () => (draws++ === 0 ? raw << 16 : -1)
    const result = random.below(bound)
    if (draws === 1) counts[result]++
  }
  expect(new Set(counts)).toEqual(new Set([Math.floor(65_536 / bound)]))
})

test('a large bound has no modulo bias', () => {
  const random = new Random(5)
  const low = Array.from({ length: 9000 }, () => random.below(3 * 2 ** 30)).filter((draw) => draw < 2 ** 30)
  expect(Math.abs(low.length - 3000)).toBeLessThan(180)
})

test('the first draws of neighbouring games and streams are unrelated', () => {
  const random = new Random()
  const first = (game, stream) => {
    random.seedAt([11, 22, 33, 44], game, stream)
    return random.below(6)
  }
  for (const [games, streams] of [
    [1, 0],
    [0, 1],
    [4, 2],
  ]) {
    const cells = new Array(36).fill(0)
    for (let game = 1; game <= 36_000; game++) cells[6 * first(game, 0) + first(game + games, streams)]++
    // 66.6 is the 99.9th percentile of chi-square with 35 degrees of freedom.
    expect(cells.reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6)
  }
})

test('a shuffle gives every order equally often', () => {
  const random = new Random(3)
  const seen = new Map()
  for (let i = 0; i < 12_000; i++) {
    const items = [1, 2, 3]
    random.shuffle(items)
    seen.set(items.join(), (seen.get(items.join()) ?? 0) + 1)
  }
  expect(seen.size).toBe(6)
  for (const count of seen.values()) expect(Math.abs(count - 2000)).toBeLessThan(165)
})
