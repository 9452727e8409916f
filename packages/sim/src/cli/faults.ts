import { questionOf } from '../games/catalogue.ts'
import type { Result } from '../schema/result.ts'
import { listed } from '../text/words.ts'

/** Why `--check` fails on this result, if it does. */
export function faultIn(result: Result): string | undefined {
  const { fault, passes } = questionOf(result)
  if (result.partial) return 'not on target: the run is partial'
  const missed = result.variants.filter((variant) => variant.verdict?.answer !== 'on-target')
  const isMet = !result.target || (passes?.(result) ?? missed.length === 0)
  return (
    fault?.(result) ??
    (isMet ? undefined : `not on target: ${listed(missed.slice(0, 20).map(({ label }) => label)) || 'no pick'}`)
  )
}
