import type { Cell } from './spreadsheet.ts'

export interface Mark {
  readonly cell: Cell
  /** The column of the file or, where one cell holds a whole row, the place along it. */
  readonly column: number
}

export interface PictureRow {
  readonly row: number
  readonly marks: Mark[]
}

export interface Alphabet {
  /** What a mark is called, in the plural. */
  readonly name: string
  /** The marks in a cell that holds several, or else undefined. `alone` says that it has its row to itself. */
  split(text: string, alone: boolean): string[] | undefined
  /** Whether it is, or was surely meant as, a mark. */
  isLike(text: string): boolean
  /** Where spaces might have been drawn as part of the picture: what to put in their place. */
  readonly inPlaceOfSpaces?: string
}
