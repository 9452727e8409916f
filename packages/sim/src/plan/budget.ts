import { normalCritical } from '../statistics/distributions.ts'
import type { Variant } from './plan.ts'

export const MOST_GAMES = 1_000_000_000
/** Default budgets in microseconds: for one variant, and for a whole stage. */
const VARIANT_BUDGET = 3.5e6
const STAGE_BUDGET = 30e6
/** A plain game's default player is slow, so its variants get this many games if the stage's budget allows. */
const PLAIN_GAMES = 1000

/** What a study says about how many games to play. */
export interface Budget {
  readonly games?: number
  readonly precision?: number
  readonly confidence: number
}

/** Precision is looked at only at these counts, each about a fifth above the last, whatever the workers or the cap. */
export function nextLook(games: number): number {
  let look = 100
  while (look <= games) look = 100 * Math.ceil((look * 6) / 500)
  return look
}

/** `--games`; or enough for any win share to be precise; or a round number that suits the cost of these variants. */
export function gamesFor(
  { games, precision, confidence }: Budget,
  variants: readonly Variant[],
  most = 20_000,
): number {
  if (games) return games
  if (precision) return nextLook(1.05 * (normalCritical(confidence) / (2 * precision)) ** 2)
  const costs = variants.map((variant) => variant.cost)
  const wanted = variants.some(({ traits }) => traits?.isPlain) ? PLAIN_GAMES : 0
  const afford = Math.min(
    most,
    Math.max(wanted, VARIANT_BUDGET / Math.max(...costs)),
    STAGE_BUDGET / costs.reduce((sum, cost) => sum + cost),
  )
  const power = 10 ** Math.floor(Math.log10(Math.max(100, afford)))
  return power * ([5, 2].find((times) => times * power <= afford) ?? 1)
}
