import { conclusion } from '../../schema/conclusion.ts'
import type { Conclusion } from '../../schema/result.ts'

/** Whether the players found a fault that was planted for them. */
export interface Control {
  readonly isFound: boolean
  /** What was planted and what came of it, to follow "As a check,". */
  readonly text: string
}

/** An all-clear, if its control was found. `question` follows "Whether", and `bound` says what is ruled out. */
export function allClear(
  kind: string,
  { isFound, text }: Control,
  words: { readonly headline: string; readonly bound: string; readonly question: string },
): Conclusion {
  const { headline, bound, question } = words
  if (isFound) return conclusion(kind, 'fine', `${headline} ${bound} As a check, ${text}.`, { headline })
  return unsettled(
    kind,
    question,
    `no fault was seen, but these players are not shown able to see one. As a check, ${text}`,
  )
}

export function unsettled(kind: string, question: string, reason: string, more: Partial<Conclusion> = {}): Conclusion {
  const headline = `Whether ${question} is unknown.`
  return conclusion(kind, 'unknown', `${headline.slice(0, -1)}: ${reason}.`, { headline, ...more })
}
