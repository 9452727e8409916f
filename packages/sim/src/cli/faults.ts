import { questionOf } from '../games/catalogue.ts'
import { answerOf } from '../report/presentation.ts'
import { reasonToWithhold } from '../result/withheld.ts'
import type { Result } from '../schema/result.ts'
import { listed } from '../text/words.ts'

/** Why `--check` fails on this result, if it does. An answer that is unknown does not pass. */
export function faultIn(result: Result): string | undefined {
  const { fault, passes } = questionOf(result)
  if (result.partial) return 'not on target: the run is partial'
  const found = fault?.(result)
  if (found) return found
  const missed = result.variants.filter((variant) => variant.verdict?.answer !== 'on-target')
  const isMet = !result.target || (passes?.(result) ?? missed.length === 0)
  const unplayed = result.variants.filter((variant) => variant.unplayed)
  const [reason] = [...unplayed, ...(isMet ? [] : missed)].flatMap((variant) => reasonToWithhold(variant) ?? [])
  if (reason) return `no verdict, since ${reason}`
  if (answerOf(result)?.unknown) return 'the answer is unknown'
  return isMet ? undefined : `not on target: ${listed(missed.slice(0, 20).map(({ label }) => label)) || 'no pick'}`
}
