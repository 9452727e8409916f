import type { Variant } from '../plan/plan.ts'
import type { Tally } from '../plan/tally.ts'
import { botsOf, seatsOf } from '../result/summarise.ts'
import { normalCritical } from '../statistics/distributions.ts'
import { margin } from '../statistics/intervals.ts'

/** Precision is looked at only at these counts, each about a fifth above the last, whatever the workers or the cap. */
export function nextLook(games: number): number {
  let look = 100
  while (look <= games) look = 100 * Math.ceil((look * 6) / 500)
  return look
}

export function isPrecise(
  variants: readonly Variant[],
  tallies: readonly Tally[],
  goal: number,
  confidence: number,
): boolean {
  return variants.every((variant, index) => {
    const shares = [...seatsOf(variant, tallies[index], confidence), ...botsOf(variant, tallies[index], confidence)]
    return shares.every(({ winShare }) => margin(winShare) <= goal)
  })
}

/** A count at which any win share is precise enough. */
export function gamesForPrecision(goal: number, confidence: number): number {
  return nextLook(1.05 * (normalCritical(confidence) / (2 * goal)) ** 2)
}
