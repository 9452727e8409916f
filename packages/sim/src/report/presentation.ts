import type { Block, Tone } from '../schema/document.ts'
import type { Exhibit, Findings, Result } from '../schema/result.ts'

/** What a question adds to its findings and tables when its result is shown. */
export interface Presentation {
  /** Whether the first variant's verdict comes before the findings. */
  readonly leadsWithVerdict?: boolean
  /** What is asked, as the title of a page, and whether the answer is good news. */
  readonly title?: string
  readonly tone?: Tone
  /** The overall answer, if it is not the verdict and the first finding. */
  readonly headline?: string
  readonly blocks?: readonly Block[]
  readonly exhibits?: readonly Exhibit[]
}

/** A question's answer is under the question's name. A partial result has none. */
export function answerOf(result: Result): (Findings & { exhibits?: Exhibit[] }) | undefined {
  const answer: unknown = Object.entries(result).find(([key]) => key === result.command)?.[1]
  return answer as Findings | undefined
}
