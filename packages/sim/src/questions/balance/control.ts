import { conclusion } from '../../schema/conclusion.ts'
import type { Conclusion } from '../../schema/result.ts'
import type { Measured, Sampling } from './experiments.ts'

/** By series. A plant that seems enough may only have been lucky, so it must be enough on more games, and fresh ones, too. */
const SIZING_GAMES = { plant: 600, 'plant-again': 1800 }

/** Whether the players found a fault that was planted for them. */
export interface Control {
  readonly isFound: boolean
  /** What was planted and what came of it, to follow "As a check,". */
  readonly text: string
}

/** Whether what was planted is worth twice the bar, and so is a fault that the players ought to find. */
export async function isFault(bar: number, worthBy: (plan: Sampling) => Promise<Measured>): Promise<boolean> {
  for (const [series, games] of Object.entries(SIZING_GAMES)) {
    const { least, worth } = await worthBy({ phase: 'Planting a fault, as a check', series, games })
    if (least <= bar || (worth.value ?? 0) < 2 * bar) return false
  }
  return true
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
