import { InputError } from '../text/errors.ts'
import { LIMITS } from './limits.ts'
import type { Cell, Spreadsheet } from './spreadsheet.ts'
import { cellOf, checkSize, dateCell, TooLarge } from './spreadsheet.ts'

export interface Worksheet {
  readonly name: string
  readonly hidden: boolean
  /** Throws `TooLarge` if this one sheet is. */
  read(): Spreadsheet
}

const MOST_SHEETS = 200

export function checkSheetCount(file: string, sheets: number): void {
  if (sheets > MOST_SHEETS)
    throw new InputError(
      `${file}: it has more than the limit of ${MOST_SHEETS} sheets. Copy the one that is needed to a file of its own.`,
    )
}

/** A spreadsheet shows 15 digits, so 2.9999999999999996 is the 3 that its owner sees. */
export function numberText(value: string): string {
  return String(Number(Number(value).toPrecision(15)))
}

/** A time as `0:35:00`, with any number of hours. One that is shown without hours has units, as `65min 0s`. */
export function timeCell(exactSeconds: number, showsHours: boolean): Cell {
  const seconds = Math.round(Math.abs(exactSeconds))
  const minutes = Math.floor(seconds / 60)
  const sixtieths = [minutes % 60, seconds % 60].map((part) => String(part).padStart(2, '0'))
  const text = showsHours ? [Math.floor(minutes / 60), ...sixtieths].join(':') : `${minutes}min ${seconds % 60}s`
  return dateCell(exactSeconds < 0 ? `-${text}` : text)
}

/** The seconds of an ISO 8601 duration, such as PT00H35M00S. Months and years have no fixed length, and give NaN. */
export function isoSeconds(text: string): number {
  const parts = /^(-?)P(?:0+Y)?(?:0+M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?$/.exec(text)
  if (!parts) return Number.NaN
  const [days, hours, minutes, seconds] = parts.slice(2).map((part) => Number(part ?? 0))
  return (parts[1] ? -1 : 1) * (60 * (60 * (24 * days + hours) + minutes) + seconds)
}

export const UNSAVED_FORMULA: Cell = {
  fault: 'it is a formula with no saved value; open the workbook and save it again, or type the value',
}

/** Gathers one worksheet's cells. A workbook's sheets share the limit on cells, through `kept`. */
export class WorksheetBuilder {
  private readonly rows: Cell[][] = []
  private readonly written: (string | undefined)[] = []
  private readonly hidden = { row: [] as number[][], column: [] as number[][] }
  private cells = 0

  constructor(
    private readonly name: string,
    private readonly kept: { cells: number },
  ) {}

  /** Takes text untrimmed, since a map's alignment depends on its spaces. */
  put(row: number, column: number, content: Cell): void {
    const { rows } = this
    const cell = typeof content === 'string' ? cellOf(content) : content
    if (cell === '') return
    this.cells += Math.max(1, column + 1 - (rows[row]?.length ?? 0)) + Math.max(0, row - rows.length)
    try {
      checkSize(this.name, row + 1, column + 1, this.kept.cells + this.cells)
    } catch (error) {
      if (error instanceof TooLarge) error.part = { name: this.name, rows, style: 'workbook' }
      throw error
    }
    while (rows.length <= row) rows.push([])
    this.written[row] = rows[row].length === 0 && typeof content === 'string' ? content : undefined
    while (rows[row].length < column) rows[row].push('')
    rows[row][column] = cell
  }

  /** A value merged down over several rows is what each of them shows. */
  merge(top: number, bottom: number, column: number): void {
    const shown = this.rows[top]?.[column] ?? ''
    for (let below = top + 1; shown !== '' && below <= Math.min(bottom, this.rows.length - 1); below++)
      this.put(below, column, shown)
  }

  hide(way: 'row' | 'column', first: number, last: number): void {
    if (this.hidden[way].length < LIMITS.rows) this.hidden[way].push([first, last])
  }

  build(): Spreadsheet {
    const { name, rows, written } = this
    const filled = { row: new Set<number>(), column: new Set<number>() }
    for (const [row, cells] of rows.entries())
      for (const [column, cell] of cells.entries()) {
        if (cell === '') continue
        filled.row.add(row)
        filled.column.add(column)
      }
    const hidden = (way: 'row' | 'column'): number[] =>
      [...filled[way]].filter((at) => this.hidden[way].some(([first, last]) => at >= first && at <= last))
    this.kept.cells += this.cells
    return { name, rows, written, style: 'workbook', hidden: { row: hidden('row'), column: hidden('column') } }
  }
}
