import { commonest } from '@townsim/engine/commonest'
import { quoted } from '../text/words.ts'
import { checkLayout } from './layout.ts'
import { LIMITS } from './limits.ts'
import type { Alphabet, Mark, PictureRow } from './marks.ts'
import { type Cell, checkSize, type Problems, type Spreadsheet, textOf } from './spreadsheet.ts'

/** Finds a rectangle of marks, such as a dice grid or a map, anywhere on a sheet and among any titles and notes. */

/** Longer text is no row of any picture, and is left whole. */
const LONGEST_SPLIT = 4 * LIMITS.columns

function marksOf(cells: readonly Cell[], alphabet: Alphabet): Mark[] {
  const filled = cells.map((cell, column) => ({ cell, column })).filter(({ cell }) => cell !== '')
  const parts = filled.map(({ cell }) =>
    typeof cell === 'string' && cell.length <= LONGEST_SPLIT ? alphabet.split(cell, filled.length === 1) : undefined,
  )
  if (parts.every((each) => each === undefined)) return filled
  return filled.flatMap(({ cell }, index): Cell[] => parts[index] ?? [cell]).map((cell, column) => ({ cell, column }))
}

/** Each mark counts as a cell against the limits. */
function markedRows(sheet: Spreadsheet, alphabet: Alphabet): PictureRow[] {
  let total = 0
  return sheet.rows.map((cells, row) => {
    const marks = marksOf(cells, alphabet)
    total += marks.length
    checkSize(sheet.name, 0, 0, total)
    return { row, marks }
  })
}

function likeness(marks: Mark[], alphabet: Alphabet): number {
  return marks.filter(({ cell }) => (typeof cell === 'string' ? alphabet.isLike(cell) : !cell.isDate)).length
}

/** The number of marks on a sheet, or 0 if most of what is on it is something else. */
export function pictureFit(sheet: Spreadsheet, alphabet: Alphabet): number {
  const rows = markedRows(sheet, alphabet).map(({ marks }) => marks)
  const inRows = rows.map((marks) => (2 * likeness(marks, alphabet) > marks.length ? likeness(marks, alphabet) : 0))
  const total = inRows.reduce((sum, each) => sum + each, 0)
  return total > 1 && 2 * total >= sheet.rows.reduce((sum, cells) => sum + cells.filter(Boolean).length, 0) ? total : 0
}

/** The picture's rows, without titles, labels, notes, and empty rows and columns. Gaps and ragged rows are problems. */
export function findPicture(sheet: Spreadsheet, alphabet: Alphabet, problems: Problems): PictureRow[] {
  const all = markedRows(sheet, alphabet).filter(({ marks }) => marks.length > 0)
  const isSure = ({ marks }: PictureRow): boolean => 2 * likeness(marks, alphabet) > marks.length
  const usual = commonest(all.filter(isSure).map(({ marks }) => marks.length))
  // A row as wide as the picture, with any mark in it, is a mistyped row and not a title.
  const belongs = (each: PictureRow): boolean =>
    isSure(each) || (each.marks.length === usual && likeness(each.marks, alphabet) > 0)
  for (const { line, text } of sheet.comments ?? []) {
    const marks = marksOf([text], alphabet)
    if (marks.length > 1 && likeness(marks, alphabet) === marks.length && (usual === 0 || marks.length === usual))
      problems.add(
        `line ${line}`,
        `YAML takes ${quoted(text)} for a comment; put each row in quotes, or delete it if it is no row`,
      )
  }
  if (usual === 0) return []
  const [first, last] = [all.findIndex(belongs), all.findLastIndex(belongs)]
  const framed = all.slice(first, last + 1)
  const rows = withoutLabels(framed, alphabet)
  const width = commonest(rows.map(({ marks }) => marks.length))
  checkLayout(sheet, rows, width, alphabet, problems)
  remarkOnEdges([...all.slice(0, first), ...all.slice(last + 1)], width, alphabet, problems)
  if (rows.length === framed.length) remarkOnLabels(framed, rows, problems)
  return rows
}

/** What lies above or below the picture is a title or a note, unless it looks like a row in marks that are not known. */
function remarkOnEdges(outside: PictureRow[], width: number, alphabet: Alphabet, problems: Problems): void {
  for (const { row, marks } of outside) {
    const text = marks.map(({ cell }) => textOf(cell)).join(' ')
    const letters = [...text.replaceAll(' ', '')]
    const isWords = /\p{L}{2}/u.test(text) && new Set(letters).size > 2
    if (marks.length === width || (letters.length > 1 && !isWords) || (letters.length === width && !text.includes(' ')))
      problems.notPlayed(
        problems.row(row),
        `${quoted(text)} is not played, since it holds no ${alphabet.name} that are known`,
      )
  }
}

function remarkOnLabels(framed: PictureRow[], rows: PictureRow[], problems: Problems): void {
  const labels = framed.flatMap(({ marks }, index) =>
    marks.length === rows[index].marks.length ? [] : marks.filter((mark) => !rows[index].marks.includes(mark)),
  )
  for (const [column, { cell }] of new Map(labels.toReversed().map((mark) => [mark.column, mark])))
    problems.notPlayed(
      problems.place(undefined, column),
      `it is taken for labels, such as ${quoted(textOf(cell))}, and is not played`,
    )
}

/** Drops numbered headings around an empty corner, and columns of words on either side. */
function withoutLabels(rows: PictureRow[], alphabet: Alphabet): PictureRow[] {
  const [top, ...body] = rows
  const countsUp = (marks: Mark[]): boolean => marks.every(({ cell }, index) => cell === String(index + 1))
  const cornered =
    body.length > 1 &&
    body.every(({ marks }) => marks.length === top.marks.length + 1 && marks[0].column < top.marks[0].column)
  if (cornered && countsUp(top.marks) && countsUp(body.map(({ marks }) => marks[0]))) {
    return body.map(({ row, marks }) => ({ row, marks: marks.slice(1) }))
  }
  const used = rows.flatMap(({ marks }) =>
    marks.filter((mark) => likeness([mark], alphabet) > 0).map(({ column }) => column),
  )
  const first = used.reduce((a, b) => Math.min(a, b))
  const last = used.reduce((a, b) => Math.max(a, b))
  // One letter beside the picture is more likely a slip than a label, unless the letters run A, B, C.
  const isLabel = ({ cell, column }: Mark, index: number): boolean =>
    (column < first || column > last) &&
    (String(cell).length > 1 || (rows.length > 1 && String(cell).toUpperCase() === String.fromCharCode(65 + index)))
  return rows.map(({ row, marks }, index) => ({ row, marks: marks.filter((mark) => !isLabel(mark, index)) }))
}
