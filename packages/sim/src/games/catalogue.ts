import type { Flag } from '../plan/plan.ts'
import { questionsOf } from '../questions/ask.ts'
import { ownQuestion } from '../questions/own.ts'
import type { Question } from '../questions/question.ts'
import { compose, composeParts } from '../report/compose.ts'
import type { Presentation } from '../report/presentation.ts'
import { answerOf } from '../report/presentation.ts'
import type { Format } from '../report/render.ts'
import { renderResult } from '../report/render.ts'
import type { Document } from '../schema/document.ts'
import type { Result } from '../schema/result.ts'
import { KITS } from './registry.ts'

/** Every question that is known without loading a module. */
export const QUESTIONS: readonly Question[] = questionsOf(KITS)

/** The flags of the built-in games' own questions. */
export const OWN_FLAGS: Readonly<Record<string, Flag>> = Object.assign({}, ...QUESTIONS.map(({ flags }) => flags))

/** The question that a result answers. That of a user's game is shown from the result alone. */
export function questionOf({ command, game }: Result): Question {
  const known = QUESTIONS.find((question) => question.name === command && (question.game ?? game) === game)
  return known ?? ownQuestion(command, { help: '' })
}

export function presentationOf(result: Result): Presentation {
  const { show, leadsWithVerdict, title, tone } = questionOf(result)
  return {
    leadsWithVerdict,
    title: title?.(result),
    ...(answerOf(result) && { tone: tone?.(result), ...show?.(result) }),
  }
}

export function documentOf(result: Result): Document {
  return result.parts ? composeParts(result, result.parts.map(documentOf)) : compose(result, presentationOf(result))
}

/** A result as a designer reads it, or as a file holds it. It reads the result and nothing else. */
export async function render(result: Result, format: Format = 'text'): Promise<string> {
  return renderResult(result, { presentationOf, documentOf }, format)
}
