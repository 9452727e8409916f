import type { Archive } from './archive.ts'
import type { Cell, Spreadsheet } from './spreadsheet.ts'
import { dateCell, errorCell } from './spreadsheet.ts'
import type { Worksheet } from './worksheet.ts'
import { checkSheetCount, isoSeconds, numberText, timeCell, UNSAVED_FORMULA, WorksheetBuilder } from './worksheet.ts'
import { type DateStyle, dateStyles, dateText } from './xlsx-dates.ts'

/**
 * The cells of an xlsx workbook. It reads the XML itself, because spreadsheet libraries give an error, a formula with
 * no saved value and an empty cell all as null, and only the last of these may be taken as "no suit".
 */

/** What a workbook's sheets have in common. */
interface Workbook {
  readonly strings: readonly string[]
  readonly dateStyles: readonly (DateStyle | undefined)[]
  readonly from1904: boolean
  /** It was saved without calculating its formulas, so their stored values cannot be trusted. */
  readonly uncalculated: boolean
}

interface StoredCell {
  readonly type: string
  readonly style: number
  value?: string
  inline?: string
  hasFormula?: boolean
}

/** The parts that a part refers to. Pass '' for the archive's root. */
function relationshipsOf(archive: Archive, part: string): { id?: string; type: string; path: string }[] {
  const found: ReturnType<typeof relationshipsOf> = []
  archive.visit(part.replace(/[^/]*$/, '_rels/$&.rels'), {
    open(tag, { Id, Target = '', Type = '', TargetMode }) {
      if (tag !== 'Relationship' || TargetMode === 'External') return
      const path = new URL(Target.replaceAll('\\', '/'), `file:///${part}`).pathname.slice(1)
      found.push({ id: Id, type: Type.slice(Type.lastIndexOf('/') + 1), path })
    },
  })
  return found
}

/** Gathers the runs of one string, without the phonetic guides that Japanese text has beside them. */
class Runs {
  private text = ''
  private phonetic = false

  open(tag: string): void {
    this.phonetic ||= tag === 'rPh'
  }

  close(tag: string, text: string): void {
    if (tag === 't' && !this.phonetic) this.text += text
    this.phonetic &&= tag !== 'rPh'
  }

  take(): string {
    const { text } = this
    this.text = ''
    return unescaped(text)
  }
}

/** Excel writes a control character as `_x001B_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
}

function sharedStrings(archive: Archive, path: string): string[] {
  const strings: string[] = []
  const runs = new Runs()
  archive.visit(path, {
    open: (tag) => runs.open(tag),
    close(tag, text) {
      runs.close(tag, text)
      if (tag === 'si') strings.push(runs.take())
    },
  })
  return strings
}

function isOn(flag: string | undefined): boolean {
  return flag === '1' || flag === 'true'
}

/** `C2` as row 1, column 2. */
function placeOf(reference: string): [number, number] {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(reference.toUpperCase()) as RegExpExecArray
  return [Number(digits) - 1, [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1]
}

const STALE_FORMULA: Cell = {
  fault:
    'it is a formula that was saved without being calculated; open the workbook and save it with automatic calculation, or type the value',
}

/** A Strict Open XML workbook stores dates as ISO 8601. A time with no date is bare, or dated 30 or 31 December 1899. */
function isoCell(value: string, style: DateStyle | undefined): Cell {
  const time = value.replace(/^(?:1899-12-3[01]T)?(\d+):(\d+):([\d.]+)Z?$/, 'PT$1H$2M$3S')
  return Number.isNaN(isoSeconds(time))
    ? dateCell(value.replace(/T00:00:00.*/, ''))
    : timeCell(isoSeconds(time), style !== 'minutes')
}

function contentOf({ type, style, value, inline, hasFormula }: StoredCell, book: Workbook): Cell {
  if (type === 'e') return errorCell(value ?? '')
  if (inline !== undefined) return inline
  // Programs that cannot calculate put a 0 or nothing in place of the value.
  const isPlaceholder = book.uncalculated
    ? Number(value ?? 0) === 0
    : value === undefined || (value === '' && type !== 'str')
  if (hasFormula && isPlaceholder) return UNSAVED_FORMULA
  if (hasFormula && book.uncalculated) return STALE_FORMULA
  if (!value) return ''
  if (type === 's')
    return book.strings[Number(value)] ?? { fault: 'its text is missing from the workbook; type it again' }
  if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE'
  const shown = book.dateStyles[style]
  if (type === 'd') return isoCell(value, shown)
  if (type !== 'n') return unescaped(value)
  if (!shown) return numberText(value)
  const days = Number(value)
  return shown === 'date' && days >= 1
    ? dateCell(dateText(days, book.from1904))
    : timeCell(86_400 * days, shown !== 'minutes')
}

function readCells(archive: Archive, path: string, book: Workbook, sheet: WorksheetBuilder): Spreadsheet {
  const runs = new Runs()
  let [row, column] = [-1, -1]
  let cell: StoredCell = { type: 'n', style: 0 }
  const isThere = archive.visit(path, {
    open(tag, { r, t = 'n', s = 0, ref = '', hidden, min, max }) {
      runs.open(tag)
      if (tag === 'row') [row, column] = [r ? Number(r) - 1 : row + 1, -1]
      if (tag === 'row' && isOn(hidden)) sheet.hide('row', row, row)
      if (tag === 'col' && isOn(hidden)) sheet.hide('column', Number(min) - 1, Number(max) - 1)
      if (tag === 'c') {
        ;[row, column] = r ? placeOf(r) : [row, column + 1]
        cell = { type: t, style: Number(s) }
      }
      if (tag !== 'mergeCell') return
      const corners = ref.split(':').map(placeOf)
      sheet.merge(corners[0][0], corners[corners.length - 1][0], corners[0][1])
    },
    close(tag, text) {
      runs.close(tag, text)
      if (tag === 'f') cell.hasFormula = true
      if (tag === 'v') cell.value = text
      if (tag === 'is') cell.inline = runs.take()
      if (tag === 'c') sheet.put(row, column, contentOf(cell, book))
    },
  })
  if (!isThere) throw archive.damaged()
  return sheet.build()
}

/** No sheets, if the archive is not an xlsx. */
export function xlsxSheets(archive: Archive): Worksheet[] {
  const main = relationshipsOf(archive, '').find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml'
  const parts = relationshipsOf(archive, main)
  const partOf = (type: string): string => parts.find((part) => part.type === type)?.path ?? `xl/${type}.xml`
  const book = {
    strings: sharedStrings(archive, partOf('sharedStrings')),
    dateStyles: dateStyles(archive, partOf('styles')),
    from1904: false,
    uncalculated: false,
  }
  const kept = { cells: 0 }
  const sheets: Worksheet[] = []
  archive.visit(main, {
    open(tag, { name = '', id, state = 'visible', date1904, fullCalcOnLoad, calcMode, calcOnSave = '1' }) {
      book.from1904 ||= tag === 'workbookPr' && isOn(date1904)
      book.uncalculated ||= tag === 'calcPr' && (isOn(fullCalcOnLoad) || (calcMode === 'manual' && !isOn(calcOnSave)))
      if (tag !== 'sheet') return
      const path = parts.find((part) => part.id === id)?.path ?? ''
      const read = (): Spreadsheet =>
        readCells(archive, path, book, new WorksheetBuilder(`${archive.name}, sheet ${name}`, kept))
      checkSheetCount(archive.name, sheets.push({ name, hidden: state !== 'visible', read }))
    },
  })
  return sheets
}
