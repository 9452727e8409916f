import type { VariantResult } from '../schema/result.ts'
import { plain } from '../statistics/digits.ts'
import type { Estimate } from '../statistics/intervals.ts'
import { exactly, mapEstimate } from '../statistics/intervals.ts'

export type Timed = Pick<VariantResult, 'pace' | 'paceErrors'>

/** How far off the minutes of a game of this length may be, or their difference from another game's. */
export function paceArm({ paceErrors = [] }: Timed, length: number, less?: { timed: Timed; length: number }): number {
  const seconds = (error: { setup: number; perUnit: number } | undefined, units: number): number =>
    error ? error.setup + units * error.perUnit : 0
  return (
    Math.hypot(
      ...paceErrors.map(
        (error, index) => seconds(error, length) - seconds(less?.timed.paceErrors?.[index], less?.length ?? 0),
      ),
    ) / 60
  )
}

/** An interval with a further, independent error. */
export function widened(estimate: Estimate, arm: number): Estimate {
  const { value, low, high } = estimate
  if (value === null || arm === 0) return estimate
  return {
    value,
    low: low === null ? null : value - Math.hypot(value - low, arm),
    high: high === null ? null : value + Math.hypot(high - value, arm),
  }
}

/** A length in minutes, with the doubt of a fitted pace. */
export function minutesFor(timed: Timed, length: Estimate): Estimate {
  const { setup = 0, perUnit = 0 } = timed.pace ?? {}
  const minutes = mapEstimate(length, (units) => (setup + units * perUnit) / 60)
  return mapEstimate(widened(minutes, paceArm(timed, length.value ?? 0)), (value) => Math.max(0, value))
}

/** "20 min", or at a fitted pace "24 min (21 to 27)". */
export function minutesInWords(timed: Timed, length: number, unit = ' min'): string {
  const { value, low, high } = minutesFor(timed, exactly(length))
  return `${plain(value ?? 0)}${unit}${timed.paceErrors ? ` (${plain(low ?? 0)} to ${plain(high ?? 0)})` : ''}`
}
