import type { Counts, Sums } from '../statistics/intervals.ts'

/** Whole numbers by series and key. Merging is addition, so it is exact in any order. */
export type Tally = Map<string, Map<string, bigint>>

/** A tally as JSON. */
export type SavedTally = Record<string, Record<string, string>>

/** A share of a win is tallied in these parts: exact for up to 16 winners, and within a millionth beyond. */
export const SHARE_SCALE = 720_720
/** The scale of a score, and of a metric that declares none. */
export const DEFAULT_SCALE = 1000

/** The scale of a mean of scores, and of a gap between two. */
export const GAP_SCALE = 1_000_000

export function merge(into: Tally, from: Tally): void {
  for (const [name, series] of from) {
    const sums = into.get(name) ?? new Map<string, bigint>()
    into.set(name, sums)
    for (const [key, value] of series) sums.set(key, (sums.get(key) ?? 0n) + value)
  }
}

export function countsIn(tally: Tally, name: string): Counts {
  return [...(tally.get(name) ?? [])]
    .map(([key, count]) => [Number(key), Number(count)] as const)
    .sort((a, b) => a[0] - b[0])
}

export function countIn(tally: Tally, name: string, key: number): number {
  return Number(tally.get(name)?.get(String(key)) ?? 0n)
}

export function sumsIn(tally: Tally, name: string): Sums {
  const series = tally.get(name)
  return { n: Number(series?.get('n') ?? 0n), sum: series?.get('sum') ?? 0n, squares: series?.get('squares') ?? 0n }
}

export function saveTally(tally: Tally): SavedTally {
  const texts = (series: Map<string, bigint>) =>
    Object.fromEntries([...series].map(([key, value]) => [key, String(value)]))
  return Object.fromEntries([...tally].map(([name, series]) => [name, texts(series)]))
}

export function loadTally(saved: SavedTally): Tally {
  const numbers = (series: Record<string, string>) =>
    new Map(Object.entries(series).map(([key, text]) => [key, BigInt(text)]))
  return new Map(Object.entries(saved).map(([name, series]) => [name, numbers(series)]))
}
