import type { NamedQuestion } from '../kit/question.ts'
import type { Flag } from '../plan/plan.ts'
import { questionsOf } from '../questions/ask.ts'
import { kitQuestion } from '../questions/of-kit.ts'
import { composeResult, type Format, renderResult } from '../report/render.ts'
import type { Document } from '../schema/document.ts'
import type { Result } from '../schema/result.ts'
import { EXAMPLES } from './examples.ts'
import { KITS } from './registry.ts'

/** Every question that is known without loading a module. */
export const QUESTIONS: readonly NamedQuestion[] = questionsOf(KITS).map((each) => ({
  examples: EXAMPLES[each.name],
  ...each,
}))

/** The flags that those questions take besides the common ones. */
export const OWN_FLAGS: Readonly<Record<string, Flag>> = Object.assign({}, ...QUESTIONS.map(({ flags }) => flags))

/** The question that a result answers. That of a user's game is shown from the result alone. */
export function questionOf({ command, game }: Result): NamedQuestion {
  const known = QUESTIONS.find(
    (question) => question.name === command && (question.needsCards || (question.game ?? game) === game),
  )
  return known ?? kitQuestion(command, { help: '' })
}

export function documentOf(result: Result): Document {
  return composeResult(result, questionOf)
}

/** A result as a designer reads it, or as a file holds it. It reads the result and nothing else. */
export async function render(result: Result, format: Format = 'text'): Promise<string> {
  return renderResult(result, questionOf, format)
}
