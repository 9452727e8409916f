import { normalCritical, twoSidedP } from './distributions.ts'
import { type Estimate, margin } from './intervals.ts'

/** Holm's step-down method: which claims stand, with at most `1 − confidence` chance that any false one does. */
export function holm(pValues: readonly number[], confidence: number): boolean[] {
  const stands = pValues.map(() => false)
  const rising = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b])
  for (const [step, index] of rising.entries()) {
    if (!(pValues[index] <= (1 - confidence) / (pValues.length - step))) break
    stands[index] = true
  }
  return stands
}

/** Which of these differences are beyond chance, allowing for how many there are. */
export function beyondChance(differences: readonly Estimate[], confidence: number): boolean[] {
  const z = normalCritical(confidence)
  const pValues = differences.map((each) => {
    const arm = margin(each)
    if (!each.value || !Number.isFinite(arm)) return 1
    return arm === 0 ? 0 : twoSidedP((each.value * z) / arm)
  })
  return holm(pValues, confidence)
}

/** The likelihood-ratio test of a share against an expected one: it holds in the tails, where the normal test fails. */
export function shareP(found: number, expected: number, n: number): number {
  const part = (p: number, q: number): number => (p > 0 ? p * Math.log(p / q) : 0)
  // Half a game is taken off the gap, as a correction for continuity.
  const p = expected + Math.sign(found - expected) * Math.max(0, Math.abs(found - expected) - 0.5 / n)
  return twoSidedP(Math.sqrt(Math.max(0, 2 * n * (part(p, expected) + part(1 - p, 1 - expected)))))
}
