import { commonest } from '@townsim/engine/commonest'
import { quoted } from '../text/words.ts'
import type { Alphabet, Glyph, PictureRow } from './alphabet.ts'
import { checkLayout } from './layout.ts'
import { LIMITS } from './limits.ts'
import { type Cell, checkSize, type Problems, type Spreadsheet, textOf } from './spreadsheet.ts'

/** Finds a rectangle of glyphs, such as a dice grid or a map, anywhere on a sheet and among any titles and notes. */

/** Longer text cannot be a row of a picture, so it is not split. */
const LONGEST_SPLIT = 4 * LIMITS.columns

function glyphsOf(cells: readonly Cell[], alphabet: Alphabet): Glyph[] {
  const filled = cells.map((cell, column) => ({ cell, column })).filter(({ cell }) => cell !== '')
  const parts = filled.map(({ cell }) =>
    typeof cell === 'string' && cell.length <= LONGEST_SPLIT ? alphabet.split(cell, filled.length === 1) : undefined,
  )
  if (parts.every((each) => each === undefined)) return filled
  return filled.flatMap(({ cell }, index): Cell[] => parts[index] ?? [cell]).map((cell, column) => ({ cell, column }))
}

/** Each glyph counts as a cell against the limits. */
function glyphRows(sheet: Spreadsheet, alphabet: Alphabet): PictureRow[] {
  let total = 0
  return sheet.rows.map((cells, row) => {
    const glyphs = glyphsOf(cells, alphabet)
    total += glyphs.length
    checkSize(sheet.name, 0, 0, total)
    return { row, glyphs }
  })
}

function countKnown(glyphs: Glyph[], alphabet: Alphabet): number {
  return glyphs.filter(({ cell }) => (typeof cell === 'string' ? alphabet.isGlyph(cell) : !cell.isDate)).length
}

function isMostlyGlyphs({ glyphs }: PictureRow, alphabet: Alphabet): boolean {
  return 2 * countKnown(glyphs, alphabet) > glyphs.length
}

/** The number of glyphs on a sheet, or 0 if most of what is on it is something else. */
export function pictureFit(sheet: Spreadsheet, alphabet: Alphabet): number {
  const rows = glyphRows(sheet, alphabet).filter((row) => isMostlyGlyphs(row, alphabet))
  const total = rows.reduce((sum, { glyphs }) => sum + countKnown(glyphs, alphabet), 0)
  return total > 1 && 2 * total >= sheet.rows.reduce((sum, cells) => sum + cells.filter(Boolean).length, 0) ? total : 0
}

/** The picture's rows, without titles, labels, notes, and empty rows and columns. Gaps and ragged rows are problems. */
export function findPicture(sheet: Spreadsheet, alphabet: Alphabet, problems: Problems): PictureRow[] {
  const all = glyphRows(sheet, alphabet).filter(({ glyphs }) => glyphs.length > 0)
  const usual = commonest(all.filter((row) => isMostlyGlyphs(row, alphabet)).map(({ glyphs }) => glyphs.length))
  // A row as wide as the picture, with any glyph in it, is a mistyped row and not a title.
  const belongs = (each: PictureRow): boolean =>
    isMostlyGlyphs(each, alphabet) || (each.glyphs.length === usual && countKnown(each.glyphs, alphabet) > 0)
  for (const { line, text } of sheet.comments ?? []) {
    const glyphs = glyphsOf([text], alphabet)
    if (glyphs.length > 1 && countKnown(glyphs, alphabet) === glyphs.length && (usual === 0 || glyphs.length === usual))
      problems.add(
        `line ${line}`,
        `YAML takes ${quoted(text)} for a comment; put each row in quotes, or delete it if it is no row`,
      )
  }
  if (usual === 0) return []
  const [first, last] = [all.findIndex(belongs), all.findLastIndex(belongs)]
  const framed = all.slice(first, last + 1)
  const rows = withoutLabels(framed, alphabet)
  const width = commonest(rows.map(({ glyphs }) => glyphs.length))
  checkLayout(sheet, rows, width, alphabet, problems)
  reportEdges([...all.slice(0, first), ...all.slice(last + 1)], width, alphabet, problems)
  if (rows.length === framed.length) reportLabels(framed, rows, problems)
  return rows
}

/** Reports a line above or below the picture that looks like a row of unknown glyphs. Titles and notes pass in silence. */
function reportEdges(outside: PictureRow[], width: number, alphabet: Alphabet, problems: Problems): void {
  for (const { row, glyphs } of outside) {
    const text = glyphs.map(({ cell }) => textOf(cell)).join(' ')
    const letters = [...text.replaceAll(' ', '')]
    const isWords = /\p{L}{2}/u.test(text) && new Set(letters).size > 2
    if (
      glyphs.length === width ||
      (letters.length > 1 && !isWords) ||
      (letters.length === width && !text.includes(' '))
    )
      problems.notPlayed(
        problems.row(row),
        `${quoted(text)} is not played, since it holds no ${alphabet.name} that are known`,
      )
  }
}

function reportLabels(framed: PictureRow[], rows: PictureRow[], problems: Problems): void {
  const labels = framed.flatMap(({ glyphs }, index) =>
    glyphs.length === rows[index].glyphs.length ? [] : glyphs.filter((glyph) => !rows[index].glyphs.includes(glyph)),
  )
  for (const [column, { cell }] of new Map(labels.toReversed().map((glyph) => [glyph.column, glyph])))
    problems.notPlayed(
      problems.place(undefined, column),
      `it is taken for labels, such as ${quoted(textOf(cell))}, and is not played`,
    )
}

/** Drops numbered headings around an empty corner, and columns of words on either side. */
function withoutLabels(rows: PictureRow[], alphabet: Alphabet): PictureRow[] {
  const [top, ...body] = rows
  const countsUp = (glyphs: Glyph[]): boolean => glyphs.every(({ cell }, index) => cell === String(index + 1))
  const cornered =
    body.length > 1 &&
    body.every(({ glyphs }) => glyphs.length === top.glyphs.length + 1 && glyphs[0].column < top.glyphs[0].column)
  if (cornered && countsUp(top.glyphs) && countsUp(body.map(({ glyphs }) => glyphs[0]))) {
    return body.map(({ row, glyphs }) => ({ row, glyphs: glyphs.slice(1) }))
  }
  const used = rows.flatMap(({ glyphs }) =>
    glyphs.filter((glyph) => countKnown([glyph], alphabet) > 0).map(({ column }) => column),
  )
  const first = used.reduce((a, b) => Math.min(a, b))
  const last = used.reduce((a, b) => Math.max(a, b))
  // One letter beside the picture is more likely a slip than a label, unless the letters run A, B, C.
  const isLabel = ({ cell, column }: Glyph, index: number): boolean =>
    (column < first || column > last) &&
    (String(cell).length > 1 || (rows.length > 1 && String(cell).toUpperCase() === String.fromCharCode(65 + index)))
  return rows.map(({ row, glyphs }, index) => ({ row, glyphs: glyphs.filter((glyph) => !isLabel(glyph, index)) }))
}
