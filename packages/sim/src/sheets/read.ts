import { extname, resolve } from 'node:path'
import type { SheetKind } from '../kit/kit.ts'
import { isFile, readInput } from '../node/files.ts'
import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import { didYouMean, listed } from '../text/words.ts'
import { readDelimited } from './delimited.ts'
import { LIMITS } from './limits.ts'
import { Problems, type Spreadsheet } from './spreadsheet.ts'
import { decode } from './text.ts'

const STRUCTURED = ['.json', '.yaml', '.yml']

/** A sheet of a user's own game reaches it as rows of text. */
const ANY_SHEET: Pick<SheetKind<string[][]>, 'fit' | 'read'> = {
  fit: (table) => table.rows.reduce((cells, row) => cells + row.filter(Boolean).length, 0),
  read(table) {
    const problems = new Problems(table)
    const rows = table.rows.map((cells, row) =>
      cells.map((cell, column) => {
        if (typeof cell !== 'string') problems.at(row, column, cell.fault)
        return String(cell)
      }),
    )
    problems.throwIfAny()
    return rows
  },
}

async function pickWorksheet(
  bytes: Uint8Array,
  file: string,
  wanted: string | undefined,
  key: string,
  fit: (table: Spreadsheet) => number,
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

/** A sheet from the bytes of a file, in any format. */
export async function parseSheet<Sheet>(
  key: string,
  kind: Pick<SheetKind<Sheet>, 'fit' | 'read'>,
  bytes: Uint8Array,
  file: string,
  worksheet?: string,
): Promise<Sheet> {
  const ending = extname(file).toLowerCase()
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    throw new InputError(`${file}: it is an old .xls workbook, or has a password. Save it as a plain .xlsx.`)
  if (ending === '.xlsx' || (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3)) {
    return kind.read(await pickWorksheet(bytes, file, worksheet, key, kind.fit))
  }
  if (worksheet !== undefined)
    throw new InputError(`${file}: only an xlsx workbook has sheets. Leave out #${worksheet}.`)
  const text = decode(bytes, file)
  if (!STRUCTURED.includes(ending)) return kind.read(readDelimited(text, file, kind.fit))
  const { readData, spreadsheetOf } = await import('./structured.ts')
  return kind.read(spreadsheetOf(readData(text, file), key, file))
}

/** `typed` is a built-in sheet's name, a path, or `workbook.xlsx#Sheet`. */
export async function readSheet(
  key: string,
  kind: SheetKind<unknown> | undefined,
  typed: string,
  folder: string,
): Promise<unknown> {
  const named = kind?.named ?? {}
  if (Object.hasOwn(named, typed)) return named[typed]
  const mark = isFile(resolve(folder, typed)) ? -1 : typed.search(/(?<=\.[a-z]{3,4})#/i)
  const file = mark < 0 ? typed : typed.slice(0, mark)
  if (file === '') throw new InputError(`${key}: it is empty; give the path of a file.`)
  if (kind?.named && !isFile(resolve(folder, file))) {
    const names = Object.keys(named)
    throw new InputError(
      `${key}: ${typed} is neither a file nor one of ${names.join(', ')}.${didYouMean(typed, names)}`,
    )
  }
  const ending = extname(file).toLowerCase()
  const most = /^\.xls[xm]$/.test(ending)
    ? LIMITS.workbookBytes
    : STRUCTURED.includes(ending)
      ? LIMITS.structuredBytes
      : LIMITS.textBytes
  return parseSheet<unknown>(
    key,
    kind ?? ANY_SHEET,
    readInput(file, folder, most),
    file,
    mark < 0 ? undefined : typed.slice(mark + 1),
  )
}
