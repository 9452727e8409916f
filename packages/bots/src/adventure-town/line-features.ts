import type { Board } from '@townsim/engine/adventure-town/board'
import { cellOf, FIRST_COLUMN, LINES, lineState, openPlaces } from '@townsim/engine/adventure-town/grid'
import type { GridTables } from '@townsim/engine/adventure-town/grid-tables'
import { CELL, LINE, PASS } from '@townsim/engine/adventure-town/moves'
import { lowest, sizeOf, withoutLowest } from '@townsim/engine/bits'
import type { Net } from '../learning/net.ts'
import { memoize } from '../memoize.ts'

/** A line's *kind* is the set of its open faces, and whether none, one or more of its open cells repeat a face. */
export const LINE_KINDS = 3 << 6

/** The values of these inputs. They are small, since a row has many of them. */
const CHANGED = 0.5
const HELD = 0.3

/** By line state, its kind. */
const kindsOn = memoize((grid: GridTables) => {
  const kinds = new Uint8Array(LINES << 8)
  for (let line = 0; line < LINES; line++) {
    for (let open = 1; open <= grid.fullLines[line]; open++) {
      const others = kinds[lineState(line, withoutLowest(open))] & 63
      const faces = others | (1 << (grid.faces[cellOf(line, lowest(open))] - 1))
      kinds[lineState(line, open)] = faces + 64 * Math.min(2, sizeOf(open) - sizeOf(faces))
    }
  }
  return kinds
})

/** Encodes a board's lines by their kinds, so that the net learns for itself what each kind is worth. */
export class LineFeatures {
  private grid: GridTables | null = null
  private kinds: Uint8Array = new Uint8Array(0)
  /** The first of the `LINE_KINDS` inputs that are being written. */
  private first = 0

  constructor(private readonly net: Net) {}

  all(first: number, board: Board): void {
    this.useGrid(first, board)
    for (let line = 0; line < LINES; line++) this.put(board.lines[line], HELD)
  }

  /** Encodes the lines that a spend would change: negative for their old kinds, and positive for their new ones. */
  change(first: number, board: Board, action: number): void {
    if (action === PASS) return
    this.useGrid(first, board)
    if (action >= CELL) {
      const cell = action - CELL
      this.cross(board.lines[cell >> 3], cell & 7)
      this.cross(board.lines[FIRST_COLUMN + (cell & 7)], cell >> 3)
      return
    }
    const line = action - LINE
    const across = line < FIRST_COLUMN ? FIRST_COLUMN : 0
    this.put(board.lines[line], -CHANGED)
    for (let rest = openPlaces(board.lines[line]); rest !== 0; rest = withoutLowest(rest))
      this.cross(board.lines[across + lowest(rest)], line & 7)
  }

  private cross(state: number, place: number): void {
    this.put(state, -CHANGED)
    this.put(state ^ (1 << place), CHANGED)
  }

  private put(state: number, value: number): void {
    this.net.put(this.first + this.kinds[state], value)
  }

  private useGrid(first: number, { grid }: Board): void {
    this.first = first
    if (grid === this.grid) return
    this.grid = grid
    this.kinds = kindsOn(grid)
  }
}
