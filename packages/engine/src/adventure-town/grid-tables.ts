import { highBit, lowBit, lowest, sizeOf, withoutLowest } from '../bits.ts'
import { cellOf, FIRST_COLUMN, LINES, lineState } from './grid.ts'
import type { AdventureTownOptions } from './options.ts'
import type { Grid } from './sheets.ts'

export const NO_FACE = 0
/** In place of a sole face, for a line with no open cell. */
export const FINISHED = 7

/** Lookup tables for one grid, computed once so that play need not scan it. */
export class GridTables {
  /** Cells still open after set-up. */
  readonly openAtStart: number
  readonly cellPays: number
  /** By cell, its face. */
  readonly faces = new Uint8Array(64)
  /** By face, the set of cells that show it. */
  readonly cellsLow = new Int32Array(7)
  readonly cellsHigh = new Int32Array(7)
  /** By line, the set of its places. */
  readonly fullLines = new Uint8Array(LINES)
  /** By line state, the face that every open cell shows, or NO_FACE if they differ, or FINISHED. */
  readonly soleFace = new Uint8Array(LINES << 8)
  /** By line state, what finishing it pays. */
  readonly linePays = new Uint8Array(LINES << 8)

  constructor(
    readonly rows: Grid,
    options: AdventureTownOptions,
  ) {
    this.openAtStart = (rows.flat().length - options['start.crosses']) | 0
    this.cellPays = options['cell.pays'] | 0
    rows.forEach((faces, row) => {
      faces.forEach((face, column) => {
        const cell = cellOf(row, column)
        this.faces[cell] = face
        this.cellsLow[face] |= lowBit(cell)
        this.cellsHigh[face] |= highBit(cell)
        this.fullLines[row] |= 1 << column
        this.fullLines[FIRST_COLUMN + column] |= 1 << row
      })
    })
    for (let line = 0; line < LINES; line++) this.tabulateLine(line, options)
    Object.freeze(this)
  }

  private tabulateLine(line: number, { 'line.pays': pays, 'line.plus-cell': plusCell }: AdventureTownOptions): void {
    const full = this.fullLines[line]
    this.soleFace[lineState(line, 0)] = FINISHED
    for (let open = 1; open <= full; open++) {
      const face = this.faces[cellOf(line, lowest(open))]
      const rest = withoutLowest(open)
      const paid = pays === 'whole-line' ? full : pays === 'newly-crossed' ? open : full & ~open
      this.soleFace[lineState(line, open)] =
        rest === 0 || this.soleFace[lineState(line, rest)] === face ? face : NO_FACE
      this.linePays[lineState(line, open)] = sizeOf(paid) + (plusCell ? this.cellPays : 0)
    }
  }
}
