import type { Cell } from './spreadsheet.ts'

/** One square of a picture: a face of a dice grid, or a tile of a map. */
export interface Glyph {
  readonly cell: Cell
  /** The column of the file or, where one cell holds a whole row, the place along it. */
  readonly column: number
}

export interface PictureRow {
  readonly row: number
  readonly glyphs: Glyph[]
}

/** The glyphs that one kind of picture is drawn with. */
export interface Alphabet {
  /** What a glyph is called, in the plural. */
  readonly name: string
  /** The glyphs in a cell that holds several, or else undefined. `alone` says that it has its row to itself. */
  split(text: string, alone: boolean): string[] | undefined
  /** Whether it is, or was surely meant as, a glyph. */
  isGlyph(text: string): boolean
  /** Set if someone might draw with spaces. It names the glyphs that an error message suggests instead. */
  readonly inPlaceOfSpaces?: string
}
