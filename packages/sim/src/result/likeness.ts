import { probit } from 'simple-statistics'
import type { VariantResult } from '../schema/result.ts'
import { normalCritical } from '../statistics/distributions.ts'
import type { Estimate } from '../statistics/intervals.ts'
import { total, wilson } from '../statistics/intervals.ts'
import { lengthsOf } from './length-verdict.ts'

/** How well some simulated games account for the lengths of real ones. */
export interface Likeness {
  /** By real game, the share of simulated ones that are shorter, with half of those that are as long. */
  readonly ranks: Estimate[]
  readonly likelihood: number
  /** Whether the real games are neither longer, shorter nor more varied than chance allows. */
  readonly fits: boolean
  readonly lean: 'longer' | 'shorter'
}

/** Each real game is given with the result for its own setting. Games that never finish count as the longest. */
export function likenessOf(games: readonly { length: number; result: VariantResult }[], confidence: number): Likeness {
  const scored = games.map(({ length, result }) => {
    const lengths = lengthsOf(result)
    const below = (bound: number): number => total(lengths.filter(([each]) => each < bound))
    const shorter = (below(length) + below(length + 1)) / 2
    // A tenth either way, and one game more, keep a length that no simulated game had from being impossible.
    const reach = Math.round(length / 10)
    const density = (below(length + reach + 1) - below(length - reach) + 1) / (result.games + 1) / (2 * reach + 1)
    return {
      rank: wilson(shorter, result.games, confidence),
      z: probit((shorter + 0.5) / (result.games + 1)),
      log: Math.log(density),
    }
  })
  const n = scored.length
  const sum = (read: (game: (typeof scored)[number]) => number): number =>
    scored.reduce((all, game) => all + read(game), 0)
  const shift = sum(({ z }) => z) / Math.sqrt(n)
  // Wilson and Hilferty's cube root makes the sum of squares about the mean nearly normal.
  const freedom = n - 1
  const spread =
    freedom > 0
      ? (Math.cbrt(Math.max(0, sum(({ z }) => z * z) - shift ** 2) / freedom) - 1 + 2 / 9 / freedom) /
        Math.sqrt(2 / 9 / freedom)
      : 0
  // A fifth of the risk goes to the spread, and the rest to the shift.
  const risk = 1 - confidence
  return {
    ranks: scored.map(({ rank }) => rank),
    likelihood: sum(({ log }) => log),
    fits: Math.abs(shift) <= normalCritical(1 - 0.8 * risk) && spread <= normalCritical(1 - 0.4 * risk),
    lean: shift > 0 ? 'longer' : 'shorter',
  }
}
