import { commonest } from '@townsim/engine/commonest'
import { someOf } from '../text/words.ts'
import type { Alphabet, PictureRow } from './alphabet.ts'
import { LIMITS } from './limits.ts'
import type { Problems, Spreadsheet } from './spreadsheet.ts'

function commonestOf(texts: readonly string[]): string {
  const distinct = [...new Set(texts)]
  const places = new Map(distinct.map((text, place) => [text, place]))
  return distinct[commonest(texts.map((text) => places.get(text) ?? 0))]
}

/** The place after each gap that is wider than the narrowest. Equal gaps are just spacing, and are ignored. */
function afterWideGaps(places: readonly number[]): number[] {
  const gaps = places.slice(1).map((place, index) => place - places[index])
  const narrowest = gaps.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY)
  return places.slice(1).filter((_, index) => gaps[index] > narrowest)
}

/** How far along its line each glyph of a row stands, where one cell holds them all. */
function placesInLine(sheet: Spreadsheet, row: number): number[] | undefined {
  const line = sheet.written?.[row]?.replace(/^'|[\u200b\u200e\u200f\u2060\ufeff]/g, '').replaceAll('…', '...')
  const column = LIMITS.columns * sheet.rows[row].findIndex(Boolean)
  return line === undefined
    ? undefined
    : [...line].flatMap((letter, place) => (/\s/.test(letter) ? [] : [column + place]))
}

/** Refuses a picture whose glyphs do not line up, or that has a gap. */
export function checkLayout(
  sheet: Spreadsheet,
  rows: readonly PictureRow[],
  width: number,
  alphabet: Alphabet,
  problems: Problems,
): void {
  const { name, inPlaceOfSpaces } = alphabet
  const layouts = rows.map(({ row, glyphs }) => {
    const inLine = inPlaceOfSpaces && glyphs.length > 1 ? placesInLine(sheet, row) : undefined
    return (inLine ?? glyphs.map(({ column }) => column)).join()
  })
  const usual = commonestOf(layouts.filter((_, index) => rows[index].glyphs.length === width))
  const columns = usual.split(',').map(Number)
  for (const [index, { row, glyphs }] of rows.entries()) {
    if (layouts[index] === usual) continue
    const cells = sheet.rows[row]
    const held = new Set(glyphs.map(({ column }) => column))
    const isCells = cells.filter(Boolean).length > 1 || glyphs.length === 1
    const gap = columns.find((column) => !held.has(column) && column < cells.length)
    if (gap !== undefined && cells.length > 1 && isCells) problems.at(row, gap, 'it is empty; fill it in')
    else if (glyphs.length !== width)
      problems.at(row, undefined, `${glyphs.length} ${name} where the other rows have ${width}`)
    else
      problems.at(
        row,
        undefined,
        `its ${name} do not line up with those of the other rows; line them up${inPlaceOfSpaces ? `, with ${inPlaceOfSpaces} in place of any indent or gap` : ''}`,
      )
  }
  // A blank row or column is ambiguous: it may be missing glyphs, the border between two pictures, or decoration.
  const refuseBlanks = (places: readonly number[], way: string): void => {
    const after = afterWideGaps(places).map((place) => String(places.indexOf(place)))
    if (after.length > 0)
      problems.add('', `there is a blank after ${way} ${someOf(after)} of the ${name}; fill it in, or close it up`)
  }
  if (layouts.some((layout) => layout !== usual)) return
  refuseBlanks(columns, 'column')
  // Exports often end rows with empty cells. They are suspicious only if filling them would make the picture square.
  if (width === rows.length - 1 && rows.every(({ row }) => sheet.rows[row].length === rows.length))
    problems.add('', `one of its ${rows.length} columns is blank; fill it in, or delete it`)
  const rowNumbers = rows.map(({ row }) => row)
  refuseBlanks(rowNumbers, 'row')
  for (const column of sheet.hidden?.column ?? [])
    if (rows.some(({ row }) => sheet.rows[row][column])) problems.hidden(undefined, column)
}
