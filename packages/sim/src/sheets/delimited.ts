import { parse } from 'csv-parse/sync'
import { InputError, messageOf } from '../text/errors.ts'
import { cellOf, checkSize, type Spreadsheet } from './spreadsheet.ts'

const SEPARATORS = ['\t', ';', ',', '|']

function occurrences(text: string, part: string): number {
  let found = 0
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) found++
  return found
}

/** A spreadsheet may end its export with any number of empty rows. */
function withoutEmptyEnd(text: string): string {
  let end = text.length
  while (end > 0 && '\n \t;,'.includes(text[end - 1])) end--
  const lineEnd = text.indexOf('\n', end)
  return lineEnd < 0 ? text : text.slice(0, lineEnd)
}

function split(text: string, name: string, separator: string): Spreadsheet {
  checkSize(name, occurrences(text, '\n') + 1, 0, occurrences(text, separator))
  let records: string[][]
  try {
    records = parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: separator !== '\t',
    })
  } catch (error) {
    const row = Number((error as { records?: number }).records ?? 0) + 1
    const unclosed = (error as { code?: string }).code === 'CSV_QUOTE_NOT_CLOSED'
    throw new InputError(
      `${name}, row ${row}: ${unclosed ? 'a quotation mark is opened and never closed; close it or remove it' : messageOf(error).slice(0, 200)}.`,
    )
  }
  checkSize(name, 0, Math.max(0, ...records.map((record) => record.length)), 0)
  return { name, style: 'text', rows: records.map((record) => record.map(cellOf)) }
}

/** CSV and its kin. Without a `sep=` line, the separator is the one under which the text fits its kind best. */
export function readDelimited(whole: string, name: string, fit: (sheet: Spreadsheet) => number): Spreadsheet {
  const text = withoutEmptyEnd(whole)
  const stated = /^"?sep=(.)"?[ \t;,]*(?=\n|$)/i.exec(text)
  if (stated && stated[1] !== '"') return split(text.slice(stated[0].length), name, stated[1])
  const present = SEPARATORS.filter((separator) => text.includes(separator))
  let best: Spreadsheet | undefined
  let bestFit = -1
  let failure: unknown
  for (const separator of present.length > 0 ? present : [',']) {
    try {
      const sheet = split(text, name, separator)
      const score = fit(sheet)
      // A tab or a semicolon on most lines is the separator, and any comma beside it a decimal one.
      if (
        score > 0 &&
        2 * sheet.rows.filter((cells) => cells.length > 1).length >
          sheet.rows.filter((cells) => cells.some(Boolean)).length
      )
        return sheet
      if (score > bestFit) [best, bestFit] = [sheet, score]
    } catch (error) {
      failure = error
    }
  }
  if (!best || (failure && bestFit === 0)) throw failure
  return best
}
