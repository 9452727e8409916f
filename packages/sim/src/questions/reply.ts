import type { NamedQuestion, Reply } from '../kit/question.ts'
import { unfinishedAmong } from '../result/unfinished.ts'
import { onUnfinished } from '../result/variant-conclusions.ts'
import { unknownLead } from '../result/withheld.ts'
import type { QuestionResult } from '../run/runner.ts'
import { type Answer, conclusion, conclusionsIn, stored } from '../schema/conclusion.ts'
import type { Conclusion, VariantResult } from '../schema/result.ts'

/** What must open any answer on these variants: that games never finish, and any reason that there is no verdict. */
function openingOf(
  variants: readonly VariantResult[],
  { leadsWithVerdict, isAboutPlayers }: NamedQuestion,
): Conclusion[] {
  const own = leadsWithVerdict || variants.length === 1 ? variants.slice(0, 1).flatMap(onUnfinished) : []
  const others = own.length > 0 ? undefined : unfinishedAmong(variants)
  const unknown = unknownLead(variants, isAboutPlayers)
  return [
    // A verdict begins by saying so itself.
    ...(leadsWithVerdict && variants[0]?.verdict ? [] : own),
    ...(others ? [conclusion('stalls', 'info', others)] : []),
    ...(unknown ? [conclusion('no-verdict', 'unknown', unknown, { checked: true })] : []),
  ]
}

/** A question's reply as a result holds it: its findings as conclusions, and their texts in its answer. */
export function concluded({ answer, ...reply }: Reply<Answer | undefined>, question: NamedQuestion): QuestionResult {
  if (!answer) return reply
  const own = conclusionsIn(answer.findings, question.name)
  const opening = openingOf(reply.variants, question).filter(({ kind }) => kind !== 'stalls' || !question.isReview)
  const conclusions = [...opening, ...own]
  return { ...reply, conclusions, answer: stored({ ...answer, findings: conclusions }) }
}
