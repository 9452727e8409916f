// Reads house rules in English: from a text file, or from a workbook's Rules tab.

import type { House } from '../plan/plan.ts'
import { isWorkbook, mostBytesOf, ROWS_OF_TEXT, spreadsheetIn } from '../sheets/read.ts'
import { Problems, type SheetFile } from '../sheets/spreadsheet.ts'
import { InputError } from '../text/errors.ts'
import { endingOf } from '../text/words.ts'
import type { Files } from './files.ts'

const LONGEST = 60_000
const TAB = /^\s*(house )?rules\s*$/i
/** A first row that only names the column. */
const HEADING = /^((house )?rules?|text)$/i

function partsOf(name: string): { path: string; tab?: string } {
  const mark = name.search(/(?<=\.(xlsx|xlsm|ods))#/i)
  return mark < 0 ? { path: name } : { path: name.slice(0, mark), tab: name.slice(mark + 1) }
}

export function isHouseText(name: string): boolean {
  const { path } = partsOf(name)
  return isWorkbook(path) || ['.txt', '.md'].includes(endingOf(path))
}

function fileAt(name: string, folder: string, files: Files): SheetFile {
  const { path, tab } = partsOf(name)
  return { key: 'house', name: path, worksheet: tab, bytes: files.read(path, folder, mostBytesOf(path)) }
}

/** The name of a workbook's Rules tab, with the workbook's, if it is a workbook and has one. */
export async function rulesTabOf(name: string, folder: string, files: Files): Promise<string | undefined> {
  const { path } = partsOf(name)
  if (!isWorkbook(path) || !files.isFile(path, folder)) return undefined
  const tab = (await import('../sheets/workbook.ts'))
    .visibleWorksheets(fileAt(path, folder, files))
    .find((each) => TAB.test(each))
  return tab && `${path}#${tab}`
}

/** A rule is a row, so that a line's number is its row's. */
async function textOfTab(file: SheetFile): Promise<string> {
  const sheet = await spreadsheetIn(file, ROWS_OF_TEXT.fit)
  const problems = new Problems(sheet)
  const rows = ROWS_OF_TEXT.read(sheet, problems)
  problems.throwIfAny()
  const lines = Array.from(rows, (cells = []) =>
    cells
      .filter(Boolean)
      .join('. ')
      .replace(/\s+/g, ' ')
      .replace(/^\d+\. /, ''),
  )
  const first = lines.findIndex(Boolean)
  return lines.map((line, row) => (row === first && HEADING.test(line) ? '' : line)).join('\n')
}

export async function readHouseText(name: string, key: string, folder: string, files: Files): Promise<House> {
  const { path, tab } = partsOf(name)
  const whole = !isWorkbook(path) || tab ? name : await rulesTabOf(name, folder, files)
  const file = fileAt(whole ?? name, folder, files)
  if (!whole)
    throw new InputError(`${name}: it has no tab named Rules. Add one, or name another, as in ${key}=${name}#Sheet2.`)
  const text = isWorkbook(path)
    ? await textOfTab(file)
    : (await import('../sheets/decode.ts')).decode(file.bytes, path).replace(/\r\n?/g, '\n')
  if (text.length > LONGEST) throw new InputError(`${name}: it is longer than ${LONGEST} characters; shorten it.`)
  return { key, name, typed: files.typed(path, folder) + (tab ? `#${tab}` : ''), text }
}
