import type { Variant } from '../plan/plan.ts'
import type { Tally } from '../plan/tally.ts'
import { botsOf, seatsOf } from '../result/summarise.ts'
import { margin } from '../statistics/intervals.ts'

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
