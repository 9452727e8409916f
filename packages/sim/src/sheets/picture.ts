import { commonest } from '@townsim/engine/commonest'
import { LIMITS } from './limits.ts'
import { type Cell, checkSize, type Problems, type Spreadsheet } from './spreadsheet.ts'

/** Finds a rectangle of marks, such as a dice grid or a map, anywhere on a sheet and among any titles and notes. */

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
}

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
  return marks.filter(({ cell }) => typeof cell !== 'string' || alphabet.isLike(cell)).length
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
  if (usual === 0) return []
  const rows = withoutLabels(all.slice(all.findIndex(belongs), all.findLastIndex(belongs) + 1), alphabet)

  const width = commonest(rows.map(({ marks }) => marks.length))
  const starts = new Map<string, number>()
  const layout = (marks: Mark[]): string => marks.map(({ column }) => column).join()
  for (const { marks } of rows)
    if (marks.length === width) starts.set(layout(marks), (starts.get(layout(marks)) ?? 0) + 1)
  const [[usualLayout]] = [...starts].sort((a, b) => b[1] - a[1])
  const columns = usualLayout.split(',').map(Number)
  for (const { row, marks } of rows) {
    if (layout(marks) === usualLayout) continue
    const held = new Set(marks.map(({ column }) => column))
    const gap = columns.find((column) => !held.has(column) && column < sheet.rows[row].length)
    if (gap !== undefined && sheet.rows[row].length > 1) problems.at(row, gap, 'it is empty; fill it in')
    else if (marks.length !== width)
      problems.at(row, undefined, `${marks.length} ${alphabet.name} where the other rows have ${width}`)
  }
  return rows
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
