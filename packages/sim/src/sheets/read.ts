import { InputError } from '../text/errors.ts'
import { endingOf } from '../text/words.ts'
import { LIMITS } from './limits.ts'
import type { Remarks, SheetFile, Spreadsheet } from './spreadsheet.ts'
import { Problems } from './spreadsheet.ts'

const WORKBOOK = /^\.(xlsx|xlsm|ods)$/
export const STRUCTURED = ['.json', '.yaml', '.yml']

/** What turns a file's cells into an option's value. */
export interface SheetReader<Sheet> {
  /** How much of a spreadsheet looks like one of these, or 0 if it is something else. It picks worksheets and separators. */
  fit(sheet: Spreadsheet): number
  /** Reports every error to `problems`. If there is any, the file is refused and the value is not used. */
  read(sheet: Spreadsheet, problems: Problems): Sheet
}

/** A sheet that no kit reads reaches its game as rows of text. */
export const ROWS_OF_TEXT: SheetReader<string[][]> = {
  fit: (sheet) => Number(sheet.rows.some((cells) => cells.some(Boolean))),
  read: (sheet, problems) =>
    sheet.rows.map((cells, row) =>
      cells.map((cell, column) => {
        if (typeof cell === 'string') return cell
        problems.at(row, column, cell.fault)
        return ''
      }),
    ),
}

export function isWorkbook(name: string): boolean {
  return WORKBOOK.test(endingOf(name))
}

export function mostBytesOf(name: string): number {
  if (isWorkbook(name)) return LIMITS.workbookBytes
  return STRUCTURED.includes(endingOf(name)) ? LIMITS.structuredBytes : LIMITS.textBytes
}

export async function spreadsheetIn(file: SheetFile, fit: (sheet: Spreadsheet) => number): Promise<Spreadsheet> {
  const { key, name, bytes, worksheet } = file
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    throw new InputError(`${name}: it is an old .xls workbook, or has a password. Save it as a plain .xlsx.`)
  if (isWorkbook(name) || (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3))
    return (await import('./workbook.ts')).pickWorksheet(file, fit)
  if (worksheet !== undefined)
    throw new InputError(`${name}: only an xlsx or ods workbook has sheets. Leave out #${worksheet}.`)
  const text = (await import('./decode.ts')).decode(bytes, name)
  if (!STRUCTURED.includes(endingOf(name))) return (await import('./delimited.ts')).readDelimited(text, name, fit)
  const { commentsIn, readData, spreadsheetOf } = await import('./structured.ts')
  return { ...spreadsheetOf(readData(text, name), key, name), comments: commentsIn(text) }
}

export interface ReadSheet<Sheet = unknown> extends Remarks {
  readonly value: Sheet
}

/** An option's value from the bytes of a file, in any format. */
export async function parseSheet<Sheet>(reader: SheetReader<Sheet>, file: SheetFile): Promise<ReadSheet<Sheet>> {
  const sheet = await spreadsheetIn(file, (each) => reader.fit(each))
  const problems = new Problems(sheet)
  const value = reader.read(sheet, problems)
  problems.throwIfAny()
  return { value, ...problems.remarks() }
}
