/**
 * The shape of the grid. A cell is 8 × row + column. Lines 0 to 7 are the rows and 8 to 15 the columns, and a *place*
 * is how far along its line a cell lies.
 */

export const FIRST_COLUMN = 8
export const LINES = 16

export function cellOf(line: number, place: number): number {
  return line < FIRST_COLUMN ? 8 * line + place : 8 * place + line - FIRST_COLUMN
}

/** A line and its set of open places as one number, whose low byte is that set. It indexes `GridTables`. */
export function lineState(line: number, open: number): number {
  return (line << 8) | open
}

export function openPlaces(state: number): number {
  return state & 0xff
}
