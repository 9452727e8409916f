import { bisect, errorFunction, probit } from 'simple-statistics'

/** The z that leaves `confidence` between −z and z. */
export function normalCritical(confidence: number): number {
  return probit((1 + confidence) / 2)
}

/** The chance of a standard normal value at least this far from 0. */
export function twoSidedP(z: number): number {
  return 1 - errorFunction(Math.abs(z) / Math.SQRT2)
}

/** The share of Student's t between −t and t, by the finite series of Abramowitz and Stegun, 26.7.3 and 26.7.4. */
function studentWithin(t: number, freedom: number): number {
  const angle = Math.atan(t / Math.sqrt(freedom))
  const odd = freedom % 2 === 1
  let sum = 0
  let term = odd ? Math.cos(angle) : 1
  for (let power = odd ? 1 : 0; power <= freedom - 2; power += 2) {
    sum += term
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2)
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum
}

/** The t that leaves `confidence` between −t and t. */
export function studentCritical(confidence: number, freedom: number): number {
  if (freedom <= 60) return bisect((t: number) => studentWithin(t, freedom) - confidence, 0, 1000, 100, 1e-11)
  // Abramowitz and Stegun, 26.7.5.
  const z = normalCritical(confidence)
  const first = (z ** 3 + z) / 4
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96
  const third = (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384
  return z + first / freedom + second / freedom ** 2 + third / freedom ** 3
}
