import type { NamedQuestion } from '../kit/question.ts'
import type { Document } from '../schema/document.ts'
import { savedText } from '../schema/packing.ts'
import type { Result } from '../schema/result.ts'
import { InputError } from '../text/errors.ts'
import { compose } from './compose.ts'
import { resultCsv } from './csv.ts'
import { markdownText } from './markdown.ts'
import { composeParts } from './several.ts'

export const FILE_FORMATS = ['json', 'csv', 'md', 'html'] as const
export type Format = (typeof FILE_FORMATS)[number] | 'text'

export async function renderDocument(document: Document, format: 'text' | 'md' | 'html'): Promise<string> {
  if (format === 'html') return (await import('./html.ts')).htmlText(document)
  if (format === 'md') return markdownText(document)
  return (await import('./terminal.ts')).terminalText(document, { width: 100, colour: false })
}

type QuestionOf = (result: Result) => NamedQuestion

export function composeResult(result: Result, questionOf: QuestionOf): Document {
  const parts = result.parts?.map((part) => compose(part, questionOf(part)))
  return parts ? composeParts(result, parts) : compose(result, questionOf(result))
}

export async function renderResult(result: Result, questionOf: QuestionOf, format: Format): Promise<string> {
  if (format === 'json') return savedText(result)
  if (format === 'csv') return resultCsv(result, questionOf)
  if (!['text', 'md', 'html'].includes(format))
    throw new InputError(`There is no format ${format}; use text, ${FILE_FORMATS.join(', ')}.`)
  const document = composeResult(result, questionOf)
  const again =
    format !== 'text' && result.reproduce
      ? ([
          { kind: 'heading', text: 'To run it again', place: 'method' },
          { kind: 'pre', text: result.reproduce, place: 'method' },
        ] as const)
      : []
  return renderDocument({ ...document, blocks: [...document.blocks, ...again] }, format)
}
