import type { Document } from '../schema/document.ts'
import { savedText } from '../schema/packing.ts'
import type { Result } from '../schema/result.ts'
import { InputError } from '../text/errors.ts'
import { resultCsv } from './csv.ts'
import { markdownText } from './markdown.ts'
import type { Presentation } from './presentation.ts'
import { terminalText } from './terminal.ts'

export const FILE_FORMATS = ['json', 'csv', 'md', 'html'] as const
export type Format = (typeof FILE_FORMATS)[number] | 'text'

export async function renderDocument(document: Document, format: 'text' | 'md' | 'html'): Promise<string> {
  if (format === 'html') return (await import('./html.ts')).htmlText(document)
  return format === 'md' ? markdownText(document) : terminalText(document, { width: 100, colour: false })
}

/** How the questions are shown. */
interface Presenter {
  presentationOf(result: Result): Presentation
  documentOf(result: Result): Document
}

export async function renderResult(
  result: Result,
  { presentationOf, documentOf }: Presenter,
  format: Format,
): Promise<string> {
  if (format === 'json') return savedText(result)
  if (format === 'csv') return resultCsv(result, presentationOf)
  if (!['text', 'md', 'html'].includes(format))
    throw new InputError(`There is no format ${format}; use text, ${FILE_FORMATS.join(', ')}.`)
  const document = documentOf(result)
  const again =
    format !== 'text' && result.reproduce
      ? ([
          { kind: 'heading', text: 'To run it again' },
          { kind: 'pre', text: result.reproduce },
        ] as const)
      : []
  return renderDocument({ ...document, blocks: [...document.blocks, ...again] }, format)
}
