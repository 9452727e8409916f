import studentQuantile from '@stdlib/stats-base-dists-t-quantile'
import { errorFunction, probit } from 'simple-statistics'

/** The z that leaves `confidence` between −z and z. */
export function normalCritical(confidence: number): number {
  return probit((1 + confidence) / 2)
}

/** The chance of a standard normal value at least this far from 0. */
export function twoSidedP(z: number): number {
  return 1 - errorFunction(Math.abs(z) / Math.SQRT2)
}

/** The t that leaves `confidence` between −t and t. */
export function studentCritical(confidence: number, freedom: number): number {
  return studentQuantile((1 + confidence) / 2, freedom)
}
