import type { Variant } from '../plan/plan.ts'
import type { Session } from '../run/session.ts'
import type { HostQuestion } from './general.ts'
import { sweptSpecs } from './sweep/question.ts'

/** The study's own variants, on the first of which a default player is picked. Bad ones are refused before any training. */
export async function pickedOn(session: Session, question: HostQuestion): Promise<Variant[]> {
  if (question.sweeps) return session.variants.all(sweptSpecs(session))
  return [await (question.firstVariant?.(session) ?? session.variants.sole(question.name))]
}
