import type { NamedQuestion, Question } from '../kit/question.ts'
import type { Variant } from '../plan/plan.ts'
import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import type { Answer } from '../schema/conclusion.ts'

/** What a question about any game has to work with. It is asked in the main thread, and may train players. */
export interface HostInquiry {
  readonly session: Session
  readonly runner: Runner
}

interface HostHooks {
  /** The variant on which a default player is picked, where the study's options name no single one. */
  firstVariant?(session: Session): Promise<Variant>
}

export type GeneralQuestion<A extends Answer | undefined> = Question<object, A, HostInquiry> & HostHooks

/** Any question, a kit's too, as the main thread asks it. */
export type HostQuestion = NamedQuestion<HostInquiry> & HostHooks
