import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import { endingOf, listed } from '../text/words.ts'
import { LIMITS } from './limits.ts'
import type { Spreadsheet } from './spreadsheet.ts'
import { Problems } from './spreadsheet.ts'
import { decode } from './text.ts'

const STRUCTURED = ['.json', '.yaml', '.yml']

/** A file as it was found, and what it was given for. */
export interface SheetFile {
  /** The option that names it. */
  readonly key: string
  readonly name: string
  readonly bytes: Uint8Array
  readonly worksheet?: string
}

/** What turns a file's cells into an option's value. */
export interface SheetReader<Sheet> {
  /** How much of a spreadsheet looks like one of these, or 0 if it is something else. It picks worksheets and separators. */
  fit(sheet: Spreadsheet): number
  /** Tells `problems` of all that is wrong. If there is anything, the file is refused and the value is not used. */
  read(sheet: Spreadsheet, problems: Problems): Sheet
}

/** A sheet that no kit reads reaches its game as rows of text. */
export const ROWS_OF_TEXT: SheetReader<string[][]> = {
  fit: (sheet) => sheet.rows.reduce((cells, row) => cells + row.filter(Boolean).length, 0),
  read: (sheet, problems) =>
    sheet.rows.map((cells, row) =>
      cells.map((cell, column) => {
        if (typeof cell !== 'string') problems.at(row, column, cell.fault)
        return String(cell)
      }),
    ),
}

export function mostBytesOf(name: string): number {
  if (/^\.xls[xm]$/.test(endingOf(name))) return LIMITS.workbookBytes
  return STRUCTURED.includes(endingOf(name)) ? LIMITS.structuredBytes : LIMITS.textBytes
}

async function pickWorksheet(
  { key, name: file, bytes, worksheet: wanted }: SheetFile,
  fit: (sheet: Spreadsheet) => number,
): Promise<Spreadsheet> {
  const { readWorkbook } = await import('./workbook.ts')
  const sheets = readWorkbook(bytes, file)
  const names = sheets.map((sheet) => sheet.name)
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase())
    if (!sheet) throw unknownName(file, 'sheet', wanted, names)
    return sheet.read()
  }
  const visible = sheets.filter((sheet) => !sheet.hidden).map((sheet) => ({ name: sheet.name, table: sheet.read() }))
  const filled = visible.filter(({ table }) => table.rows.length > 0)
  const fitting = filled.length === 1 ? filled : filled.filter(({ table }) => fit(table) > 0)
  if (fitting.length === 1) return fitting[0].table
  const problem =
    fitting.length > 1
      ? `the sheets ${listed(fitting.map(({ name }) => name))} could each be the ${key}`
      : `none of its sheets (${names.join(', ')}) looks like a ${key}`
  throw new InputError(`${file}: ${problem}. Pick one, as in ${key}=${file}#${fitting[0]?.name ?? names[0]}.`)
}

async function spreadsheetIn(file: SheetFile, fit: (sheet: Spreadsheet) => number): Promise<Spreadsheet> {
  const { key, name, bytes, worksheet } = file
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    throw new InputError(`${name}: it is an old .xls workbook, or has a password. Save it as a plain .xlsx.`)
  if (endingOf(name) === '.xlsx' || (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3))
    return pickWorksheet(file, fit)
  if (worksheet !== undefined)
    throw new InputError(`${name}: only an xlsx workbook has sheets. Leave out #${worksheet}.`)
  const text = decode(bytes, name)
  if (!STRUCTURED.includes(endingOf(name))) return (await import('./delimited.ts')).readDelimited(text, name, fit)
  const { readData, spreadsheetOf } = await import('./structured.ts')
  return spreadsheetOf(readData(text, name), key, name)
}

/** An option's value from the bytes of a file, in any format. */
export async function parseSheet<Sheet>(reader: SheetReader<Sheet>, file: SheetFile): Promise<Sheet> {
  const sheet = await spreadsheetIn(file, (each) => reader.fit(each))
  const problems = new Problems(sheet)
  const value = reader.read(sheet, problems)
  problems.throwIfAny()
  return value
}
