import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { GRID_SIDE, type Grid } from '@townsim/engine/adventure-town/sheets'
import {
  type Alphabet,
  csvText,
  endingOf,
  findPicture,
  type Glyph,
  type PictureRow,
  type Problems,
  pictureFit,
  quoted,
  type SheetBlock,
  type SheetKind,
  type Spreadsheet,
  STRUCTURED,
  textOf,
} from '../../kit/index.ts'

const PIPS = '⚀⚁⚂⚃⚄⚅'
const NUMBER = /^'?[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i

function tidy(text: string): string {
  return text.normalize('NFKC').replace(/\ufe0f|\ufe0e/g, '')
}

const FACES: Alphabet = {
  name: 'cells',
  isGlyph: (text) => NUMBER.test(tidy(text)) || /^[⚀-⚅?]$/.test(tidy(text)),
  split(typed, alone) {
    const text = tidy(typed)
    const words = text.split(' ')
    if (words.length > 1 && 2 * words.filter(FACES.isGlyph).length > words.length) return words
    // A run such as 464435 is a row of faces, but only where it is all that its row holds.
    const isRun = /[⚀-⚅]/.test(text) || (alone && !/[.,]\d/.test(text))
    const letters = [...text.replaceAll(' ', '')]
    return isRun && letters.length > 1 && 3 * letters.filter(FACES.isGlyph).length > 2 * letters.length
      ? letters
      : undefined
  },
}

function faceOf(typed: string): number | undefined {
  const text = tidy(typed)
  if (text.length === 1 && PIPS.includes(text)) return PIPS.indexOf(text) + 1
  const face = NUMBER.test(text) ? Number(text.replace("'", '').replace(',', '.')) : 0
  return Number.isInteger(face) && face >= 1 && face <= 6 ? face : undefined
}

/** 1 2 3 4 comes up by chance once in 1,296, so it is suspect. A shorter run is suspect only if the rest is a square. */
function couldBeHeading(faces: readonly (number | undefined)[], lines: number): boolean {
  const isLong = faces.length > 3 || (faces.length > 1 && faces.length === lines - 1)
  return isLong && faces.every((face, index) => face === index + 1)
}

/** Digits that count up along the top or the left may be faces or a heading. Pips can only be faces. */
function refuseHeadings(rows: readonly PictureRow[], problems: Problems): void {
  const numbersIn = (glyphs: readonly Glyph[]): (number | undefined)[] =>
    glyphs.map((glyph) => (PIPS.includes(tidy(textOf(glyph?.cell))) ? undefined : faceOf(textOf(glyph.cell))))
  const left = rows.map(({ glyphs }) => glyphs[0])
  const edges: [place: string, glyphs: Glyph[], lines: number][] = [
    [problems.place(rows[0].row), rows[0].glyphs, rows.length],
    [problems.place(undefined, left[0]?.column), left, rows[0].glyphs.length],
  ]
  for (const [place, glyphs, lines] of edges)
    if (lines > 1 && couldBeHeading(numbersIn(glyphs), lines))
      problems.add(
        place,
        `${numbersIn(glyphs).join(' ')} could be a heading or faces; delete it if it is a heading, or else write its 1 as ${PIPS[0]}`,
      )
}

function read(sheet: Spreadsheet, problems: Problems): Grid {
  const rows = findPicture(sheet, FACES, problems)
  const limit = `a grid is at most ${GRID_SIDE} by ${GRID_SIDE}`
  if (rows.length === 0) problems.add('', `no grid was found; write rows of faces, as 1 to 6 or as ${PIPS}`)
  if (rows.length > GRID_SIDE) problems.at(rows[GRID_SIDE].row, undefined, `the grid has ${rows.length} rows; ${limit}`)
  const wide = rows.find(({ glyphs }) => glyphs.length > GRID_SIDE)
  if (wide) problems.at(wide.row, wide.glyphs[GRID_SIDE].column, `the row has ${wide.glyphs.length} cells; ${limit}`)
  if (rows.length > 0 && !STRUCTURED.includes(endingOf(sheet.name))) refuseHeadings(rows, problems)
  return rows.map(({ row, glyphs }) =>
    glyphs.map(({ cell, column }) => {
      const face = typeof cell === 'string' ? faceOf(cell) : undefined
      if (!face)
        problems.at(
          row,
          column,
          typeof cell === 'string' ? `${quoted(cell)} is not a face; use 1 to 6 or ${PIPS}` : cell.fault,
        )
      return face ?? 0
    }),
  )
}

/** Faces that would be refused as a heading are written as pips. */
function write(grid: Grid): string {
  const left = grid.map(([face]) => face)
  const needsPips = couldBeHeading(grid[0], grid.length) || couldBeHeading(left, grid[0].length)
  return csvText(needsPips ? grid.map((faces) => faces.map((face) => PIPS[face - 1])) : grid)
}

export function pipsOf(grid: Grid): string {
  return grid.map((faces) => faces.map((face) => PIPS[face - 1]).join(' ')).join('\n')
}

/** The table's grid, and then those of the seats that have their own. */
function gridsIn(options: AdventureTownOptions): [name: string, grid: Grid][] {
  const own = Array.from({ length: options.players }, (_, seat) => options[`seat.${seat + 1}.grid`])
  return [
    ['The grid', options.grid],
    ...own.flatMap((grid, seat): [string, Grid][] => (grid ? [[`Seat ${seat + 1}'s grid`, grid]] : [])),
  ]
}

export const gridSheet: SheetKind<Grid, AdventureTownOptions> = {
  fit: (sheet) => pictureFit(sheet, FACES),
  read,
  write,
  show: (options) =>
    gridsIn(options).flatMap(([name, grid], index): SheetBlock[] => [
      ...(index > 0 ? [{ kind: 'text' as const, text: `${name}:` }] : []),
      { kind: 'pre', text: grid.map((faces) => faces.join(' ')).join('\n') },
    ]),
}
