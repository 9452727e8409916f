import type { Archive, Visitor } from './archive.ts'
import { LIMITS } from './limits.ts'
import type { Cell, Spreadsheet } from './spreadsheet.ts'
import { cellOf, dateCell, errorCell, TooLarge } from './spreadsheet.ts'
import type { Worksheet } from './worksheet.ts'
import { checkSheetCount, isoSeconds, numberText, timeCell, UNSAVED_FORMULA, WorksheetBuilder } from './worksheet.ts'

type Attributes = Record<string, string | undefined>

/** Comments and shapes that are anchored to a cell. Their text is not its value. */
const ANNOTATIONS = ['annotation', 'frame', 'custom-shape']

function repeats(count: string | undefined): number {
  return Math.max(1, Math.floor(Number(count)) || 1)
}

/** The time comes from `time-value`. The displayed text only says whether the cell's format starts with hours. */
function timeOf(value: string, shown: string): Cell {
  const seconds = isoSeconds(value)
  if (Number.isNaN(seconds)) return { fault: 'its time is missing from the workbook; type it again' }
  const first = Number(/\d+/.exec(shown)?.[0] ?? Math.floor(seconds / 3600))
  return timeCell(seconds, (first - Math.floor(seconds / 3600)) % 12 === 0 && first <= Math.max(12, seconds / 3600))
}

/** A cell's value is in its attributes, and its text is only how that is shown (OpenDocument 1.3, part 3, 19.389). */
function contentOf(cell: Attributes, shown: string): Cell {
  const type = cell['value-type']
  if (type === 'error') return errorCell(shown)
  if (type === 'time') return timeOf(cell['time-value'] ?? '', shown)
  if (type === 'date') return dateCell(cell['date-value']?.replace(/T00:00:00.*/, '') ?? shown)
  if (type === 'boolean') return cell['boolean-value'] === 'true' ? 'TRUE' : 'FALSE'
  // Some writers save an error as the value 0, with the error only in the displayed text.
  if (typeof cellOf(shown) !== 'string') return shown
  if (type !== 'string' && cell.value !== undefined) return numberText(cell.value)
  return cell.formula && type === undefined && shown === '' ? UNSAVED_FORMULA : cell['string-value'] || shown
}

/** Reads one `table:table`, whose rows and cells have repeat counts and no addresses. */
class OdsSheet implements Visitor {
  private row = 0
  private rowRepeats = 1
  private column = 0
  private columnsDeclared = 0
  private cell: Attributes = {}
  private paragraphs: string[] = []
  private inParagraph = false
  private annotationDepth = 0
  private readonly merges: [top: number, bottom: number, column: number][] = []
  private result: Spreadsheet | TooLarge | undefined

  constructor(private readonly sheet: WorksheetBuilder) {}

  open(tag: string, attributes: Attributes): void {
    if (ANNOTATIONS.includes(tag)) this.annotationDepth++
    if (this.annotationDepth > 0) return
    const isHidden = (attributes.visibility ?? 'visible') !== 'visible'
    if (tag === 'table-column') {
      const first = this.columnsDeclared
      this.columnsDeclared += repeats(attributes['number-columns-repeated'])
      if (isHidden) this.sheet.hide('column', first, this.columnsDeclared - 1)
    } else if (tag === 'table-row') {
      this.rowRepeats = repeats(attributes['number-rows-repeated'])
      this.column = 0
      if (isHidden) this.sheet.hide('row', this.row, this.row + this.rowRepeats - 1)
    } else if (tag.endsWith('table-cell')) {
      this.cell = attributes
      this.paragraphs = []
    } else if (tag === 'p') {
      this.paragraphs.push('')
      this.inParagraph = true
    } else if (['s', 'tab', 'line-break'].includes(tag))
      this.text(' '.repeat(Math.min(LIMITS.columns, repeats(attributes.c))))
  }

  text(text: string): void {
    if (this.inParagraph && this.annotationDepth === 0) this.paragraphs[this.paragraphs.length - 1] += text
  }

  close(tag: string): void {
    if (ANNOTATIONS.includes(tag)) this.annotationDepth--
    if (this.annotationDepth > 0) return
    if (tag === 'p') this.inParagraph = false
    if (tag === 'table-row') this.row += this.rowRepeats
    try {
      if (tag === 'table-cell' && !this.result) this.putCell()
      if (tag === 'table' && !this.result) {
        for (const merge of this.merges) this.sheet.merge(...merge)
        this.result = this.sheet.build()
      }
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error
      this.result = error
    }
    if (tag.endsWith('table-cell')) this.column += repeats(this.cell['number-columns-repeated'])
  }

  read(): Spreadsheet {
    if (this.result instanceof TooLarge) throw this.result
    return this.result as Spreadsheet
  }

  private putCell(): void {
    const { cell, row, column } = this
    const content = contentOf(cell, this.paragraphs.join('\n'))
    if (typeof content === 'string' && cellOf(content) === '') return
    for (let down = 0; down < this.rowRepeats; down++)
      for (let across = 0; across < repeats(cell['number-columns-repeated']); across++)
        this.sheet.put(row + down, column + across, content)
    if (cell['number-rows-spanned']) this.merges.push([row, row + repeats(cell['number-rows-spanned']) - 1, column])
  }
}

/** The sheets of an OpenDocument spreadsheet; none, if the archive is not one. */
export function odsSheets(archive: Archive): Worksheet[] {
  const sheets: Worksheet[] = []
  const kept = { cells: 0 }
  const hiddenStyles = new Set<string | undefined>()
  let style: string | undefined
  let current: OdsSheet | undefined
  archive.visit('content.xml', {
    open(tag, attributes) {
      const { name = '' } = attributes
      if (tag === 'style') style = name
      if (tag === 'table-properties' && attributes.display === 'false') hiddenStyles.add(style)
      if (tag === 'table' && !current) {
        const sheet = new OdsSheet(new WorksheetBuilder(`${archive.name}, sheet ${name}`, kept))
        const hidden = hiddenStyles.has(attributes['style-name'])
        checkSheetCount(archive.name, sheets.push({ name, hidden, read: () => sheet.read() }))
        current = sheet
      }
      current?.open(tag, attributes)
    },
    text: (text) => current?.text(text),
    close(tag) {
      current?.close(tag)
      if (tag === 'table') current = undefined
    },
  })
  return sheets
}
