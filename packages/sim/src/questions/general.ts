import type { Question } from '../kit/question.ts'
import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import type { Answer } from '../schema/conclusion.ts'

/** What a question about any game has to work with. It is asked in the main thread, and may train players. */
export interface HostInquiry {
  readonly session: Session
  readonly runner: Runner
}

export type GeneralQuestion<A extends Answer | undefined> = Question<object, A, HostInquiry>
