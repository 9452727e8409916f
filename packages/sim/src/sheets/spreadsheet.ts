import { InputError } from '../text/errors.ts'
import { count } from '../text/words.ts'
import { unescapeFormula } from './csv.ts'
import { LIMITS } from './limits.ts'

/** A cell with no usable value, such as #REF! or a date. `fault` is the error message, and `text` is what the cell shows. */
export interface Fault {
  readonly fault: string
  readonly text?: string
  readonly isDate?: boolean
}

export type Cell = string | Fault

/** A file's cells, where they stand in it, whatever its format. Rows and columns count from 0. */
export interface Spreadsheet {
  /** The file, and the worksheet if it has several. */
  readonly name: string
  readonly rows: readonly (readonly Cell[])[]
  /** How a place in it is named: `row 3, column 5`; the same with `(E3)`; or `entry 2`, under an added header. */
  readonly style: 'text' | 'workbook' | 'entries'
  /** By row, the text of one that has a single cell, with its spaces as they were written. */
  readonly written?: readonly (string | undefined)[]
  /** A YAML file's comments. A map's row that starts with # becomes one. */
  readonly comments?: readonly { readonly line: number; readonly text: string }[]
  /** The filled rows and columns that a workbook does not show. */
  readonly hidden?: Readonly<Record<'row' | 'column', readonly number[]>>
  /** Found while the file was turned into cells. */
  readonly remarks?: Partial<Remarks>
}

/** A copy of every cell, as it shows. */
export function plainCells({ rows }: Spreadsheet): string[][] {
  return rows.map((cells) =>
    cells.map((cell) => (typeof cell === 'string' ? unescapeFormula(cell) : (cell.text ?? ''))),
  )
}

/** A file's bytes, and the option that it was given for. */
export interface SheetFile {
  readonly key: string
  readonly name: string
  readonly bytes: Uint8Array
  readonly worksheet?: string
}

/** Cautions about a file that is accepted, as sentences. */
export interface Remarks {
  /** What was read and not played. */
  readonly notSimulated: readonly string[]
  /** What was played, and may not be what was meant. */
  readonly warnings: readonly string[]
}

/** A file, or one sheet of it, is past a limit. */
export class TooLarge extends InputError {
  /** As much of a worksheet as was within the limit. */
  part?: Spreadsheet
}

const ERROR_VALUE = /^(#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:\d{3})$/

/** Trims a cell's text, removes invisible characters, and recognises error values. */
export function cellOf(text: string): Cell {
  const clean = text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
  return ERROR_VALUE.test(clean) ? errorCell(clean) : (/^="(.*)"$/.exec(clean)?.[1] ?? clean)
}

export function errorCell(error: string): Cell {
  return { fault: `it holds the error ${error}; mend the formula, or type the value`, text: error }
}

export function dateCell(text: string): Cell {
  const cure = 'format the cell as text or as a number, and type it again'
  return {
    fault: `it has become a date or a time (${text}), as spreadsheets make of 3-4 or 1/2; ${cure}`,
    text,
    isDate: true,
  }
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === 'string' ? cell : ''
}

/** Whether a row of this name would be a spreadsheet's own sum of the rows above it. */
export function namesASum(name: string): boolean {
  return /^(grand )?(totals?|sum|average):?$/i.test(name)
}

export function checkSize(name: string, rows: number, columns: number, cells: number): void {
  for (const [found, what] of [
    [rows, 'rows'],
    [columns, 'columns'],
    [cells, 'cells'],
  ] as const) {
    if (found > LIMITS[what])
      throw new TooLarge(
        `${name}: it has more than the limit of ${count(LIMITS[what])} ${what}. Copy the part that is needed to a file of its own.`,
      )
  }
}

function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
}

const MOST_LISTED = 100

/** Remarks of one kind on one file, past which the rest are only counted. */
const MOST_REMARKS = 12

function atMost(remarks: readonly string[], name: string): string[] {
  const more = remarks.length - MOST_REMARKS
  return more > 0 ? [...remarks.slice(0, MOST_REMARKS), `${name}: and ${count(more)} more like these.`] : [...remarks]
}

/** An error or a caution, with the cell or the row that it is about, if any. */
export interface CellRemark {
  readonly row?: number
  readonly column?: number
  readonly text: string
  readonly isError: boolean
}

/** Collects a sheet's errors and cautions, so that all of them are reported at once. */
export class Problems {
  /** All that was found, for an editor to show in place. */
  readonly located: CellRemark[] = []
  private readonly places = new Map<string, Pick<CellRemark, 'row' | 'column'>>()
  private readonly found: string[] = []
  private total = 0
  private readonly unplayed: string[] = []
  private readonly warnings: string[] = []

  constructor(private readonly sheet: Spreadsheet) {
    for (const row of sheet.hidden?.row ?? []) this.hidden(row, undefined)
  }

  /** A hidden row or column is ambiguous: it may be cut from the game, or only hidden for tidiness. */
  hidden(row: number | undefined, column: number | undefined): void {
    this.add(
      this.place(row, column),
      'it is hidden or filtered out; show it if it counts, and delete it if it does not',
    )
  }

  row(row: number): string {
    return this.sheet.style === 'entries' ? `entry ${row}` : `row ${row + 1}`
  }

  /** A column is named by its heading, if it has one. */
  place(row: number | undefined, column?: number, heading?: string): string {
    const inWorkbook = this.sheet.style === 'workbook' && column !== undefined
    const parts = [row !== undefined && this.row(row), column !== undefined && `column ${heading ?? column + 1}`]
    const place =
      parts.filter(Boolean).join(', ') +
      (inWorkbook ? ` (${columnLetters(column)}${row === undefined ? '' : row + 1})` : '')
    this.places.set(place, { row, column })
    return place
  }

  at(row: number, column: number | undefined, text: string, heading?: string): void {
    this.add(this.place(row, column, heading), text)
  }

  add(place: string, text: string): void {
    if (++this.total <= MOST_LISTED) this.found.push(this.sentence(place, text, true))
  }

  /** Something was read and will not be played. */
  notPlayed(place: string, text: string): void {
    this.unplayed.push(this.sentence(place, text))
  }

  /** Something will be played that may not be what was meant. */
  warn(place: string, text: string): void {
    this.warnings.push(this.sentence(place, text))
  }

  remarks(): Remarks {
    const { name, remarks: { notSimulated = [], warnings = [] } = {} } = this.sheet
    return {
      notSimulated: atMost([...notSimulated, ...this.unplayed], name),
      warnings: atMost([...warnings, ...this.warnings], name),
    }
  }

  error(): InputError {
    const more = this.total > MOST_LISTED ? [`… and ${count(this.total - MOST_LISTED)} more.`] : []
    const heading = this.total > 1 ? [`${this.sheet.name} has ${count(this.total)} problems:`] : []
    return new InputError([...heading, ...this.found, ...more].join('\n'))
  }

  throwIfAny(): void {
    if (this.total > 0) throw this.error()
  }

  private sentence(place: string, text: string, isError = false): string {
    const sentence = `${this.sheet.name}${place ? `, ${place}` : ''}: ${text}${text.endsWith('?') ? '' : '.'}`
    this.located.push({ ...this.places.get(place), text: sentence, isError })
    return sentence
  }
}
