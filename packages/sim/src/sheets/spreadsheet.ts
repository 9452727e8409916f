import { InputError } from '../text/errors.ts'
import { count } from '../text/words.ts'
import { LIMITS } from './limits.ts'

/** Text, or what a spreadsheet holds in place of a value. */
export type Cell = string | { readonly fault: string }

/** A file's cells, where they stand in it, whatever its format. Rows and columns count from 0. */
export interface Spreadsheet {
  /** The file, and the worksheet if it has several. */
  readonly name: string
  readonly rows: readonly (readonly Cell[])[]
  /** How a place in it is named: `row 3, column 5`; the same with `(E3)`; or `entry 2`, under an added header. */
  readonly style: 'text' | 'workbook' | 'entries'
}

const ERROR_VALUE = /^(#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:\d{3})$/

/** A cell without the spaces and invisible marks that nobody meant. */
export function cellOf(text: string): Cell {
  const clean = text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
  return ERROR_VALUE.test(clean) ? errorCell(clean) : (/^="(.*)"$/.exec(clean)?.[1] ?? clean)
}

export function errorCell(error: string): Cell {
  return { fault: `it holds the error ${error}; mend the formula, or type the value` }
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === 'string' ? cell : ''
}

export function checkSize(name: string, rows: number, columns: number, cells: number): void {
  for (const [found, what] of [
    [rows, 'rows'],
    [columns, 'columns'],
    [cells, 'cells'],
  ] as const) {
    if (found > LIMITS[what])
      throw new InputError(
        `${name}: it has more than the limit of ${count(LIMITS[what])} ${what}. Copy the part that is needed to a file of its own.`,
      )
  }
}

function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
}

const MOST_LISTED = 100

/** Collects what is wrong with a sheet, so that all of it can be told at once. */
export class Problems {
  private readonly found: string[] = []
  private total = 0

  constructor(private readonly sheet: Spreadsheet) {}

  row(row: number): string {
    return this.sheet.style === 'entries' ? `entry ${row}` : `row ${row + 1}`
  }

  /** A column is named by its heading, if it has one. */
  at(row: number, column: number | undefined, text: string, heading?: string): void {
    const address =
      this.sheet.style === 'workbook' && column !== undefined ? ` (${columnLetters(column)}${row + 1})` : ''
    this.add(`${this.row(row)}${column === undefined ? '' : `, column ${heading ?? column + 1}`}${address}`, text)
  }

  add(place: string, text: string): void {
    if (++this.total <= MOST_LISTED)
      this.found.push(`${this.sheet.name}${place ? `, ${place}` : ''}: ${text}${text.endsWith('?') ? '' : '.'}`)
  }

  error(): InputError {
    const more = this.total > MOST_LISTED ? [`… and ${count(this.total - MOST_LISTED)} more.`] : []
    return new InputError(
      [
        ...(this.total > 1 ? [`${this.sheet.name} has ${count(this.total)} problems:`] : []),
        ...this.found,
        ...more,
      ].join('\n'),
    )
  }

  throwIfAny(): void {
    if (this.total > 0) throw this.error()
  }
}
