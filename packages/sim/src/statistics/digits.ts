import { count, counted } from '../text/words.ts'
import { type Estimate, margin } from './intervals.ts'

/** Estimates in words, with no more digits than their intervals support. */

export const NO_FIGURE = '–'

export type Unit = 'share' | 'points' | 'number' | 'change'

/** Enough decimals to show the error's first digit, or its first two if the first is a 1. */
function decimalsFor(error: number): number {
  return error > 0 ? Math.min(4, Math.max(0, Math.ceil(-Math.log10(error / 2) - 1e-9))) : 0
}

export function plain(value: number): string {
  return count(Number(value.toFixed(Math.abs(value) >= 10 ? 0 : Math.abs(value) >= 1 ? 1 : 2)))
}

/** A share as a percentage that never rounds to none or all. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return 'under 0.1%'
  if (share < 1 && share >= 0.9995) return 'over 99.9%'
  return `${Number((100 * share).toFixed(1))}%`
}

/** The size of a difference in shares: "2.5 points". */
export function points(share: number): string {
  return counted(twoDigits(100 * Math.abs(share)), 'points')
}

/** What a figure is multiplied by to be shown. */
export function scaleOf(unit: Unit): number {
  return unit === 'share' || unit === 'points' ? 100 : 1
}

/** "18.52 ± 0.06", or "0.1% (0.0 to 0.6)" where the interval is lopsided. */
export function withError(estimate: Estimate | undefined, unit: Unit = 'number'): string {
  if (!estimate || estimate.value === null) return NO_FIGURE
  const times = scaleOf(unit)
  const suffix = unit === 'share' ? '%' : ''
  const value = times * estimate.value
  const error = times * margin(estimate)
  const exact = error === 0 || !Number.isFinite(error)
  const decimals = exact ? 2 : decimalsFor(error)
  const show = (x: number): string =>
    exact ? String(Number(x.toFixed(decimals))) : (Number(x.toFixed(decimals)) + 0).toFixed(decimals)
  const text = `${(unit === 'points' || unit === 'change') && Number(show(value)) > 0 ? '+' : ''}${show(value)}${suffix}`
  if (exact) return text
  const [low, high] = [estimate.low as number, estimate.high as number].map((end) => times * end)
  return Math.min(value - low, high - value) < 0.6 * error
    ? `${text} (${show(low)} to ${show(high)})`
    : `${text} ± ${show(error)}`
}

/** "19", or "19 (18 to 20)" where the order statistics differ. */
export function withRange({ value, low, high }: Estimate): string {
  if (value === null) return NO_FIGURE
  const [shown, from, to] = [value, low, high].map((each) => (each === null ? '?' : plain(each)))
  return (from === shown && to === shown) || (low === null && high === null) ? shown : `${shown} (${from} to ${to})`
}

/**
 * Rounds every estimate to ten significant digits, so that the last bits of a machine's arithmetic never show.
 * What it gives shares no object with what it was given.
 */
export function rounded<T>(result: T): T {
  const round = (value: unknown): unknown => {
    if (typeof value === 'number')
      return !Number.isFinite(value) ? null : Number.isInteger(value) ? value + 0 : Number(value.toPrecision(10))
    if (Array.isArray(value)) return value.map(round)
    if (typeof value !== 'object' || value === null) return value
    const fields = Object.entries(value).filter(([, field]) => field !== undefined)
    return Object.fromEntries(fields.map(([key, field]) => [key, key === 'options' ? field : round(field)]))
  }
  return structuredClone(round(result)) as T
}

export function twoDigits(value: number): number {
  return Number(value.toPrecision(2))
}
