import { questionOf } from '../games/catalogue.ts'
import { conclusionsOf } from '../result/migration.ts'
import { failsCheck } from '../schema/conclusion.ts'
import type { Result } from '../schema/result.ts'
import { someOf } from '../text/words.ts'

const MOST_NAMED = 20

/** Why `--check` fails on this result, as a sentence, if it does. */
export function faultIn(result: Result): string | undefined {
  const failing = conclusionsOf(result, questionOf(result)).filter(failsCheck)
  const labels = [...new Set(failing.flatMap(({ variant }) => variant ?? []))]
  const missed = labels.length > 0 ? `not on target: ${someOf(labels, MOST_NAMED)}.` : undefined
  const general = failing.flatMap(({ variant, text }) => (variant === undefined ? text : []))
  return general.slice(0, MOST_NAMED).join(' ') || missed
}
