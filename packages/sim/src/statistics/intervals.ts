import { normalCritical, studentCritical } from './distributions.ts'

/** A figure and its interval. Null stands for what the games played cannot tell. */
export interface Estimate {
  value: number | null
  low: number | null
  high: number | null
}

/** Pairs of a value and how often it was seen, by rising value. */
export type Counts = readonly (readonly [value: number, count: number])[]

/** Exact sums of whole numbers. */
export interface Sums {
  readonly n: number
  readonly sum: bigint
  readonly squares: bigint
}

export const UNKNOWN: Estimate = Object.freeze({ value: null, low: null, high: null })

/** Fewer wins or losses than this are too few to trust their own variance. */
const FEW = 30

export function mapEstimate({ value, low, high }: Estimate, rising: (x: number) => number): Estimate {
  const map = (x: number | null): number | null => (x === null ? null : rising(x))
  return { value: map(value), low: map(low), high: map(high) }
}

export function negated({ value, low, high }: Estimate): Estimate {
  return mapEstimate({ value, low: high, high: low }, (x) => -x)
}

/** The longer arm of the interval. */
export function margin({ value, low, high }: Estimate): number {
  return value === null || low === null || high === null
    ? Number.POSITIVE_INFINITY
    : Math.max(value - low, high - value)
}

function wilsonBounds(p: number, n: number, confidence: number): { value: number; low: number; high: number } {
  const z2 = normalCritical(confidence) ** 2
  const centre = (p + z2 / (2 * n)) / (1 + z2 / n)
  const arm = Math.sqrt(z2 * ((p * (1 - p)) / n + z2 / (4 * n * n))) / (1 + z2 / n)
  return { value: p, low: p <= 0 ? 0 : centre - arm, high: p >= 1 ? 1 : centre + arm }
}

export function wilson(successes: number, n: number, confidence: number): Estimate {
  return n === 0 ? UNKNOWN : wilsonBounds(successes / n, n, confidence)
}

export function total(counts: Counts): number {
  return counts.reduce((sum, [, count]) => sum + count, 0)
}

export function sumsOf(counts: Counts): Sums {
  let n = 0
  let sum = 0n
  let squares = 0n
  for (const [value, count] of counts) {
    n += count
    sum += BigInt(value) * BigInt(count)
    squares += BigInt(value) ** 2n * BigInt(count)
  }
  return { n, sum, squares }
}

export function deviation({ n, sum, squares }: Sums): number | null {
  return n < 2 ? null : Math.sqrt(Number(BigInt(n) * squares - sum * sum) / n / (n - 1))
}

/** Student's interval for the mean of values that were tallied in units of 1 / `scale`. */
export function mean(sums: Sums, confidence: number, scale = 1): Estimate {
  if (sums.n === 0) return UNKNOWN
  const value = Number(sums.sum) / sums.n / scale
  const sd = deviation(sums)
  // A handful of equal values says nothing of the spread.
  if (sd === null || (sd === 0 && sums.n < 10)) return { value, low: null, high: null }
  const arm = (studentCritical(confidence, sums.n - 1) * sd) / Math.sqrt(sums.n) / scale
  return { value, low: value - arm, high: value + arm }
}

/** The same for counts and lengths, whose interval stops at 0. */
export function meanCount(sums: Sums, confidence: number, scale = 1): Estimate {
  return mapEstimate(mean(sums, confidence, scale), (value) => Math.max(0, value))
}

/**
 * The mean of a paired difference of two shares. Half a disagreement each way is added to the spread, after Agresti
 * and Min (2005), so that pairs which happened to agree do not give an interval of no width.
 */
export function pairedShare(sums: Sums, confidence: number, scale: number): Estimate {
  return mean({ ...sums, squares: sums.squares + BigInt(scale) ** 2n }, confidence, scale)
}

/**
 * The mean of a per-game share from 0 to 1; games not among the counts have a share of 0. It is Wilson's interval on
 * the number of all-or-nothing games that would have the same variance, or on the games played where wins or losses
 * are few.
 */
export function share(counts: Counts, games: number, confidence: number): Estimate {
  if (games === 0) return UNKNOWN
  const p = counts.reduce((sum, [value, count]) => sum + value * count, 0) / games
  const variance = counts.reduce((sum, [value, count]) => sum + value * value * count, 0) / games - p * p
  const plenty = Math.min(p, 1 - p) * games >= FEW && variance > 1e-12
  return wilsonBounds(Math.min(1, p), plenty ? (games * p * (1 - p)) / variance : games, confidence)
}

/** The sums of two counts, game by game, and of the two added together, from which their covariance follows. */
export interface Pair {
  readonly top: Sums
  readonly bottom: Sums
  readonly both: Sums
}

function ratioOf({ top, bottom, both }: Pair): { value: number; variance: number } {
  const value = Number(top.sum) / Number(bottom.sum)
  const products = Number(both.squares - top.squares - bottom.squares) / 2
  const residuals = Number(top.squares) - 2 * value * products + value * value * Number(bottom.squares)
  return { value, variance: (Math.max(0, residuals) / Number(bottom.sum) ** 2) * (bottom.n / (bottom.n - 1)) }
}

/** One total over another. Games are independent and the counts within a game are not, so its error goes by games. */
export function ratio(pair: Pair, confidence: number): Estimate {
  if (pair.bottom.sum === 0n) return UNKNOWN
  const { value, variance } = ratioOf(pair)
  if (pair.bottom.n < 2) return { value, low: null, high: null }
  const arm = variance < 1e-14 ? 0 : studentCritical(confidence, pair.bottom.n - 1) * Math.sqrt(variance)
  return { value, low: Math.max(0, value - arm), high: value + arm }
}

/** The same for a part of a whole: Wilson's interval on as many single trials as would have that variance. */
export function rate(pair: Pair, confidence: number): Estimate {
  const { top, bottom } = pair
  if (bottom.sum === 0n) return UNKNOWN
  const { value, variance } = ratioOf(pair)
  const plenty = Math.min(Number(top.sum), Number(bottom.sum - top.sum), bottom.n) >= FEW && variance > 1e-14
  return wilsonBounds(value, plenty ? (value * (1 - value)) / variance : bottom.n, confidence)
}

/** A quantile of all `games`, between order statistics. Games not among the counts are longer than any that is. */
export function quantile(counts: Counts, games: number, q: number, confidence: number): Estimate {
  const atRank = (rank: number): number | null => {
    let seen = 0
    for (const [value, count] of counts) {
      seen += count
      if (rank >= 1 && seen >= rank) return value
    }
    return null
  }
  const arm = normalCritical(confidence) * Math.sqrt(games * q * (1 - q))
  return {
    value: atRank(Math.ceil(games * q - 1e-9)),
    low: atRank(Math.floor(games * q + 0.5 - arm)),
    high: atRank(Math.ceil(games * q + 0.5 + arm)),
  }
}

/** Newcombe's (1998) interval for the difference of two proportions, with the correlation of their samples. */
export function difference(a: Estimate, b: Estimate, correlation = 0): Estimate {
  if (a.value === null || b.value === null) return UNKNOWN
  const join = (x: number, y: number): number => Math.sqrt(Math.max(0, x * x - 2 * correlation * x * y + y * y))
  const value = a.value - b.value
  return {
    value,
    low: value - join(a.value - (a.low ?? 0), (b.high ?? 1) - b.value),
    high: value + join((a.high ?? 1) - a.value, b.value - (b.low ?? 0)),
  }
}

/** Newcombe's paired difference, first less second, from the four cells of their table. */
export function pairedDifference(
  both: number,
  first: number,
  second: number,
  neither: number,
  confidence: number,
): Estimate {
  const n = both + first + second + neither
  const margins = Math.sqrt((both + first) * (second + neither) * (both + second) * (first + neither))
  const cross = both * neither - first * second
  const correlation = margins === 0 ? 0 : (cross > 0 ? Math.max(0, cross - n / 2) : cross) / margins
  return difference(wilson(both + first, n, confidence), wilson(both + second, n, confidence), correlation)
}

/** A figure that is known, and not estimated. */
export function exactly(value: number): Estimate {
  return { value, low: value, high: value }
}
