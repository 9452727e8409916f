import { widestGap } from '../../result/fairness.ts'
import { forecastFor } from '../../result/length-verdict.ts'
import { lengthsOf } from '../../result/minutes.ts'
import type { Target, VariantResult } from '../../schema/result.ts'
import { inTargetUnit } from '../../schema/target.ts'
import { type Estimate, quantile, UNKNOWN } from '../../statistics/intervals.ts'

/** How far off target a variant is, and the least that it could be within chance; 0 or less is on target. */
export interface Miss {
  readonly miss: number
  readonly leastMiss: number
}

/** The largest gap between a side and a fair result. */
export function gapOf({ seats, fairness }: VariantResult): Estimate {
  return (
    fairness.widestGap ??
    widestGap(
      seats.map(({ winShare }) => winShare),
      fairness.fairShare,
    )
  )
}

export function missOf(result: VariantResult, target: Target, confidence: number): Miss {
  if (target.kind === 'lively') {
    const misses = (result.lively?.bounds ?? []).map(({ metric, most }) => {
      const { value, low } = result.metrics[metric]
      const allowed = Math.max(1e-9, target.most[metric] ?? most)
      return { miss: (value ?? 0) / allowed - 1, leastMiss: (low ?? 0) / allowed - 1 }
    })
    if (target.isFair) misses.push(missOf(result, { kind: 'fair', text: '' }, confidence))
    return {
      miss: Math.max(...misses.map(({ miss }) => miss)),
      leastMiss: Math.max(...misses.map(({ leastMiss }) => leastMiss)),
    }
  }
  if (target.kind === 'fair') {
    const gap = gapOf(result)
    const allowed = Math.max(1e-9, result.fairness.margin)
    return { miss: (gap.value ?? 0) / allowed - 1, leastMiss: (gap.low ?? 0) / allowed - 1 }
  }
  if (target.kind === 'win') {
    const { value, low, high } = result.tableWins ?? UNKNOWN
    const off = (least: number | null, most: number | null): number =>
      Math.max((least ?? 2) - target.high, target.low - (most ?? -1))
    return { miss: off(value, value), leastMiss: off(low, high) }
  }
  const fitted = forecastFor(result, target)?.quantile(target.quantile)
  const { value, low, high } = fitted ?? quantile(lengthsOf(result), result.games, target.quantile, confidence)
  const inUnit = (length: number | null, otherwise: number): number =>
    length === null ? otherwise : fitted ? length : inTargetUnit(result, target, length)
  const off = (short: number, long: number): number =>
    Math.max(short - target.high, target.low === null ? -target.high : target.low - long) / target.high
  const never = 1e9 * (2 - (result.finished.value ?? 0))
  return {
    miss: off(inUnit(value, never), inUnit(value, never)),
    leastMiss: off(inUnit(low, value === null ? never : 0), inUnit(high, never)),
  }
}
