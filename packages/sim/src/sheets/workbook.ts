import { unzipSync } from 'fflate'
import { SaxesParser } from 'saxes'
import { InputError } from '../text/errors.ts'
import { LIMITS } from './limits.ts'
import { type Cell, cellOf, checkSize, errorCell, type Spreadsheet } from './spreadsheet.ts'

/**
 * The cells of an xlsx workbook. It reads the XML itself, because spreadsheet libraries give an error, a formula with
 * no saved value and an empty cell all as null, and only the last of these may be taken as "no suit".
 */

type Attributes = Record<string, string>

interface Visitor {
  open?(tag: string, attributes: Attributes): void
  /** `text` is what the element holds, if it holds no other. */
  close?(tag: string, text: string): void
}

export interface Worksheet {
  readonly name: string
  readonly hidden: boolean
  read(): Spreadsheet
}

function local(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

class Archive {
  private unpacked = 0

  constructor(
    private readonly bytes: Uint8Array,
    private readonly name: string,
  ) {}

  /** Walks one part's XML, if the part is there. */
  visit(path: string, visitor: Visitor): void {
    const parser = new SaxesParser({ position: false })
    let text = ''
    let depth = 0
    parser.on('opentag', (tag) => {
      if (++depth > 5 * LIMITS.nesting) throw new Error('nested too deep')
      text = ''
      visitor.open?.(local(tag.name), tag.attributes as Attributes)
    })
    for (const event of ['text', 'cdata'] as const)
      parser.on(event, (more: string) => {
        text += more
      })
    parser.on('closetag', (tag) => {
      depth--
      visitor.close?.(local(tag.name), text)
    })
    try {
      const part = this.unpack(path)
      if (part) parser.write(new TextDecoder().decode(part)).close()
    } catch (error) {
      if (error instanceof InputError) throw error
      throw new InputError(
        `${this.name}: it is damaged, or is not an xlsx workbook. Open it and save it again as .xlsx.`,
      )
    }
  }

  /** No more is unpacked than the archive declares, and no more may be declared than the limit. */
  private unpack(path: string): Uint8Array | undefined {
    let entries = 0
    return unzipSync(this.bytes, {
      filter: (file) => {
        if (++entries > LIMITS.rows) throw new Error('too many parts')
        if (file.name !== path) return false
        this.unpacked += Math.max(file.originalSize, file.size)
        if (this.unpacked <= LIMITS.unpackedBytes) return true
        throw new InputError(
          `${this.name}: unpacked, it is larger than the limit of ${LIMITS.unpackedBytes / 2 ** 20} MB. Pick one sheet with #Sheet, or copy it to a file of its own.`,
        )
      },
    })[path]
  }
}

/** Excel writes a control character as `_x001B_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
}

function sharedStrings(archive: Archive, path: string): Cell[] {
  const strings: Cell[] = []
  let pieces = ''
  let phonetic = false
  archive.visit(path, {
    open: (tag) => {
      phonetic ||= tag === 'rPh'
    },
    close(tag, text) {
      if (tag === 't' && !phonetic) pieces += text
      if (tag === 'rPh') phonetic = false
      if (tag !== 'si') return
      strings.push(cellOf(unescaped(pieces)))
      pieces = ''
    },
  })
  return strings
}

/** `C2` as row 1, column 2. */
function placeOf(reference: string): [number, number] {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(reference) as RegExpExecArray
  return [Number(digits) - 1, [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1]
}

function cellValue(type: string | undefined, value: string | undefined, hasFormula: boolean, strings: Cell[]): Cell {
  if (type === 'e') return errorCell(value ?? '')
  if (hasFormula && (value === undefined || (value === '' && type !== 'str'))) {
    return { fault: 'it is a formula with no saved value; open the workbook and save it again, or type the value' }
  }
  if (!value) return ''
  if (type === 's') return strings[Number(value)] ?? { fault: 'its text is missing from the workbook; type it again' }
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE'
  // A spreadsheet shows 15 digits, so 2.9999999999999996 is the 3 that its owner sees.
  return (type ?? 'n') === 'n' ? String(Number(Number(value).toPrecision(15))) : cellOf(unescaped(value))
}

function readCells(
  archive: Archive,
  path: string,
  name: string,
  strings: Cell[],
  spent: { cells: number },
): Spreadsheet {
  const rows: Cell[][] = []
  const put = (row: number, column: number, cell: Cell): void => {
    if (cell === '') return
    spent.cells += Math.max(1, column + 1 - (rows[row]?.length ?? 0)) + Math.max(0, row - rows.length)
    checkSize(name, row + 1, column + 1, spent.cells)
    while (rows.length <= row) rows.push([])
    while (rows[row].length < column) rows[row].push('')
    rows[row][column] = cell
  }
  let [row, column] = [-1, -1]
  let cell: { type?: string; value?: string; hasFormula: boolean } = { hasFormula: false }
  archive.visit(path, {
    open(tag, { r, t, ref }) {
      if (tag === 'row') [row, column] = [r ? Number(r) - 1 : row + 1, -1]
      if (tag === 'c') {
        ;[row, column] = r ? placeOf(r) : [row, column + 1]
        cell = { type: t, hasFormula: false }
      }
      if (tag !== 'mergeCell') return
      // A value merged down over several rows is what each of them shows.
      const corners = ref.split(':').map(placeOf)
      const [[top, left], [bottom]] = [corners[0], corners[corners.length - 1]]
      const shown = rows[top]?.[left] ?? ''
      for (let below = top + 1; shown !== '' && below <= Math.min(bottom, rows.length - 1); below++)
        put(below, left, shown)
    },
    close(tag, text) {
      if (tag === 'f') cell.hasFormula = true
      if (tag === 'v' || tag === 't') cell.value = (cell.value ?? '') + text
      if (tag === 'c') put(row, column, cellValue(cell.type, cell.value, cell.hasFormula, strings))
    },
  })
  return { name, rows, style: 'workbook' }
}

const MOST_SHEETS = 200

export function readWorkbook(bytes: Uint8Array, name: string): Worksheet[] {
  const archive = new Archive(bytes, name)
  const parts = new Map<string, string>()
  let stringsPath = 'xl/sharedStrings.xml'
  archive.visit('xl/_rels/workbook.xml.rels', {
    open(tag, { Id, Target, Type }) {
      if (tag !== 'Relationship') return
      parts.set(Id, decodeURIComponent(new URL(Target, 'file:///xl/').pathname.slice(1)))
      if (Type?.endsWith('/sharedStrings')) stringsPath = parts.get(Id) as string
    },
  })
  const strings = sharedStrings(archive, stringsPath)
  const spent = { cells: 0 }
  const sheets: Worksheet[] = []
  archive.visit('xl/workbook.xml', {
    open(tag, attributes) {
      if (tag !== 'sheet') return
      if (sheets.length === MOST_SHEETS)
        throw new InputError(
          `${name}: it has more than the limit of ${MOST_SHEETS} sheets. Copy the one that is needed to a file of its own.`,
        )
      const [, id] = Object.entries(attributes).find(([key]) => local(key) === 'id') ?? []
      sheets.push({
        name: attributes.name ?? '',
        hidden: (attributes.state ?? 'visible') !== 'visible',
        read: () => readCells(archive, parts.get(id ?? '') ?? '', `${name}, sheet ${attributes.name}`, strings, spent),
      })
    },
  })
  if (sheets.length === 0) throw new InputError(`${name}: it has no worksheets. Save it as .xlsx or CSV.`)
  return sheets
}
