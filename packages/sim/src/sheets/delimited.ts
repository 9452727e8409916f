import { commonest } from '@townsim/engine/commonest'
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

const NAMES: Record<string, string> = { ';': 'semicolons', ',': 'commas', '|': 'bars' }

/** The text under one separator. */
interface Reading {
  readonly separator: string
  readonly sheet: Spreadsheet
  /** Whether every quotation mark stands where a CSV has them. */
  readonly isStrict: boolean
}

function split(text: string, name: string, separator: string): Reading {
  checkSize(name, occurrences(text, '\n') + 1, 0, occurrences(text, separator))
  const records = (isStrict: boolean) =>
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: !isStrict,
      ltrim: separator !== '\t',
      rtrim: separator !== '\t' && isStrict,
      raw: true,
    }) as unknown as { record: string[]; raw: string }[]
  const reading = (isStrict: boolean): Reading => {
    const found = records(isStrict)
    checkSize(name, 0, Math.max(0, ...found.map(({ record }) => record.length)), 0)
    const rows = found.map(({ record }) => record.map(cellOf))
    const written = found.map(({ raw }, row) =>
      rows[row].filter(Boolean).length === 1 ? raw.replaceAll(separator, '').replaceAll('"', '') : undefined,
    )
    return { separator, isStrict, sheet: { name, style: 'text', rows, written } }
  }
  let failure: unknown
  for (const isStrict of [true, false]) {
    try {
      return reading(isStrict)
    } catch (error) {
      if (error instanceof InputError) throw error
      failure = error
    }
  }
  const { records: before = 0, code } = failure as { records?: number; code?: string }
  const unclosed = 'a quotation mark is opened and never closed; close it or remove it'
  throw new InputError(
    `${name}, row ${before + 1}: ${code === 'CSV_QUOTE_NOT_CLOSED' ? unclosed : messageOf(failure).slice(0, 200)}.`,
  )
}

/** How well a reading does, the weightiest first: it fits its kind, it splits most rows, it parses, its rows are alike. */
function meritsOf({ sheet, isStrict, separator }: Reading, fit: number): number[] {
  const widths = sheet.rows.filter((cells) => cells.some(Boolean)).map((cells) => cells.length)
  const several = widths.filter((width) => width > 1)
  if (2 * several.length <= widths.length) return [Math.sign(fit), 0, fit, Number(separator === ',')]
  const usual = commonest(several)
  return [Math.sign(fit), 1, Number(isStrict), several.filter((width) => width === usual).length / widths.length]
}

function byMerits(a: readonly number[], b: readonly number[]): number {
  return b.map((merit, index) => merit - a[index]).find(Boolean) ?? 0
}

/** CSV and its kin. Without a `sep=` line, the separator is the one under which the text makes the best table. */
export function readDelimited(whole: string, name: string, fit: (sheet: Spreadsheet) => number): Spreadsheet {
  const text = withoutEmptyEnd(whole)
  const stated = /^"?sep=(.)"?[ \t;,]*(?=\n|$)/i.exec(text)
  if (stated && stated[1] !== '"') return split(text.slice(stated[0].length), name, stated[1]).sheet
  const failures: unknown[] = []
  const readings = SEPARATORS.filter((separator) => separator === ',' || text.includes(separator)).flatMap(
    (separator) => {
      try {
        const reading = split(text, name, separator)
        return [{ ...reading, merits: meritsOf(reading, fit(reading.sheet)) }]
      } catch (error) {
        failures.push(error)
        return []
      }
    },
  )
  const [best, next] = readings.sort((a, b) => byMerits(a.merits, b.merits))
  const [fits, isTable] = best?.merits ?? []
  if (failures.length > 0 && !(fits && isTable)) throw failures.at(-1)
  // Beside semicolons, a comma between digits is a decimal one. Nobody types a tab within a cell.
  const isSettled = best.separator === '\t' || (next?.separator === ',' && !/\D,|,\D/.test(text))
  if (!next || !fits || !isTable || isSettled || byMerits(best.merits, next.merits) !== 0) return best.sheet
  throw new InputError(
    `${name}: its cells could be separated by its ${NAMES[best.separator]} or by its ${NAMES[next.separator]}. Add a first line to say which: sep=${best.separator} or sep=${next.separator}`,
  )
}
