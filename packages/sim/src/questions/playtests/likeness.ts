import { probit } from 'simple-statistics'
import { lengthsOf } from '../../result/minutes.ts'
import { normalCritical } from '../../statistics/distributions.ts'
import type { Estimate } from '../../statistics/intervals.ts'
import { total, wilson } from '../../statistics/intervals.ts'
import type { LoggedGame } from './group-fit.ts'

/** How well some simulated games account for the lengths of real ones. */
export interface Likeness {
  /** By real game, the share of simulated ones that are shorter, with half of those that are as long. */
  readonly ranks: (Estimate | undefined)[]
  readonly likelihood: number
  /** Whether the real games are neither longer, shorter nor more varied than chance allows. */
  readonly fits: boolean
  readonly lean: 'longer' | 'shorter'
}

/** Only real games that finished and were counted tell. Simulated ones that never finish count as the longest. */
export function likenessOf(games: readonly LoggedGame[], confidence: number): Likeness {
  const byGame = games.map(({ length, isFinished, result }) => {
    if (!length || !isFinished) return undefined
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
  const scored = byGame.filter((game) => game !== undefined)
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
    ranks: byGame.map((game) => game?.rank),
    likelihood: sum(({ log }) => log),
    fits: Math.abs(shift) <= normalCritical(1 - 0.8 * risk) && spread <= normalCritical(1 - 0.4 * risk),
    lean: shift > 0 ? 'longer' : 'shorter',
  }
}

/** The tables that fit, the likeliest first, and the one to answer with: the first, unless it `mayChange` and only others fit. */
export function answering<Table extends Likeness>(tables: readonly Table[], mayChange: boolean) {
  const fitting = tables.filter(({ fits }) => fits).sort((a, b) => b.likelihood - a.likelihood)
  return { fitting, used: (mayChange && !tables[0].fits && fitting[0]) || tables[0] }
}
