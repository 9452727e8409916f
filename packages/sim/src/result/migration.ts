import { answerOf, conclusion, conclusionsIn } from '../schema/conclusion.ts'
import type { Conclusion, Findings, Result } from '../schema/result.ts'
import { type Asked, conclusionsOn } from './conclusions.ts'
import { unfinishedWarning } from './unfinished.ts'

/** A result of version 0.1.0 has no conclusions. They are worked out from the fields that its manual documents. */

interface OldAnswer extends Findings {
  readonly broken?: boolean
  readonly strength?: string
  readonly picks?: string[]
  readonly overturn?: string[]
  readonly tooStrong?: string[]
}

/** What an answer's main finding amounts to. */
function upshotOf({ command }: Result, { broken, strength, picks, overturn }: OldAnswer): Partial<Conclusion> {
  if (command === 'exploit') return { kind: 'broken-strategy', status: broken ? 'problem' : 'info', checked: true }
  if (command === 'train') return { status: strength === 'stronger' ? 'fine' : 'problem', checked: true }
  if (command === 'tune') return { status: picks?.length ? 'fine' : 'problem', checked: true }
  return command === 'rulings' && overturn?.length ? { status: 'unknown', checked: true } : {}
}

function ownConclusions(result: Result, answer: OldAnswer): Conclusion[] {
  const main = Math.min(Number(result.variants.some(unfinishedWarning)), answer.findings.length - 1)
  return [
    ...(answer.tooStrong ?? []).map((subject) =>
      conclusion('too-strong', 'problem', `Too strong: ${subject}.`, { subject }),
    ),
    ...conclusionsIn(answer.findings, result.command).map((each, index) =>
      index === main ? { ...each, ...upshotOf(result, answer) } : each,
    ),
  ]
}

export function conclusionsOf(result: Result, question: Asked): Conclusion[] {
  if (result.conclusions) return result.conclusions
  const answer = answerOf(result)
  const own =
    result.each?.flatMap((each) => ownConclusions(result, each).map((found) => ({ ...found, variant: each.label }))) ??
    (answer ? ownConclusions(result, answer) : [])
  // Its sheet's verdict at the new costs was one of the findings, and is checked with the other variants'.
  return conclusionsOn(result, { ...question, answersTarget: result.command === 'tune' }, own)
}
