import { commonest } from '@townsim/engine/commonest'
import { parse } from 'csv-parse/sync'
import { InputError, messageOf } from '../text/errors.ts'
import { cellOf, checkSize, type Spreadsheet } from './spreadsheet.ts'

/**
 * Reads CSV and TSV with csv-parse. Without a `sep=` line, each separator is tried, and a tie is refused. Papa Parse's
 * guess cannot replace this: it picks the comma for `4,0;6,0` and for two columns under a title, and reports no tie.
 */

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

const NAMES: Record<string, string> = { ';': 'semicolons', ',': 'commas', '|': 'bars' }

/** The table that one separator gives. */
interface Candidate {
  readonly separator: string
  readonly sheet: Spreadsheet
  /** Whether its quotation marks follow RFC 4180. */
  readonly isStrict: boolean
}

function split(text: string, name: string, separator: string, isStrict = true): Candidate {
  checkSize(name, occurrences(text, '\n') + 1, 0, occurrences(text, separator))
  let records: { record: string[]; raw: string }[]
  try {
    records = parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: !isStrict,
      ltrim: separator !== '\t',
      rtrim: separator !== '\t' && isStrict,
      raw: true,
    }) as unknown as typeof records
  } catch (error) {
    if (isStrict) return split(text, name, separator, false)
    const { records: before = 0, code } = error as { records?: number; code?: string }
    const unclosed = 'a quotation mark is opened and never closed; close it or remove it'
    const problem = code === 'CSV_QUOTE_NOT_CLOSED' ? unclosed : messageOf(error).slice(0, 200)
    throw new InputError(`${name}, row ${before + 1}: ${problem}.`)
  }
  checkSize(name, 0, Math.max(0, ...records.map(({ record }) => record.length)), 0)
  const rows = records.map(({ record }) => record.map(cellOf))
  const written = records.map(({ raw }, row) =>
    rows[row].filter(Boolean).length === 1 ? raw.replaceAll(separator, '').replaceAll('"', '') : undefined,
  )
  return { separator, isStrict, sheet: { name, style: 'text', rows, written } }
}

/** In order of importance: the reader accepts it, most rows are split, its quotes are valid, and its rows are equally long. */
function scoresOf({ sheet, isStrict, separator }: Candidate, fit: number): number[] {
  const widths = sheet.rows.filter((cells) => cells.some(Boolean)).map((cells) => cells.length)
  const several = widths.filter((width) => width > 1)
  if (2 * several.length <= widths.length) return [Math.sign(fit), 0, fit, Number(separator === ',')]
  const usual = commonest(several)
  return [Math.sign(fit), 1, Number(isStrict), several.filter((width) => width === usual).length / widths.length]
}

function byScores(a: readonly number[], b: readonly number[]): number {
  return b.map((score, index) => score - a[index]).find(Boolean) ?? 0
}

export function readDelimited(whole: string, name: string, fit: (sheet: Spreadsheet) => number): Spreadsheet {
  const text = withoutEmptyEnd(whole)
  const stated = /^"?sep=(.)"?[ \t;,]*(?=\n|$)/i.exec(text)
  if (stated && stated[1] !== '"') return split(text.slice(stated[0].length), name, stated[1]).sheet
  const failures: unknown[] = []
  const candidates = SEPARATORS.filter((each) => each === ',' || text.includes(each)).flatMap((separator) => {
    try {
      const candidate = split(text, name, separator)
      return [{ ...candidate, scores: scoresOf(candidate, fit(candidate.sheet)) }]
    } catch (error) {
      failures.push(error)
      return []
    }
  })
  const [best, next] = candidates.sort((a, b) => byScores(a.scores, b.scores))
  const [fits, isTable] = best?.scores ?? []
  if (failures.length > 0 && !(fits && isTable)) throw failures.at(-1)
  // Beside semicolons, a comma between digits is a decimal one. Nobody types a tab within a cell.
  const isSettled = best.separator === '\t' || (next?.separator === ',' && !/\D,|,\D/.test(text))
  if (!next || !fits || !isTable || isSettled || byScores(best.scores, next.scores) !== 0) return best.sheet
  throw new InputError(
    `${name}: its cells could be separated by its ${NAMES[best.separator]} or by its ${NAMES[next.separator]}. Add a first line to say which: sep=${best.separator} or sep=${next.separator}`,
  )
}
