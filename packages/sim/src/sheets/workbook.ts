import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import { listed } from '../text/words.ts'
import { Archive } from './archive.ts'
import { odsSheets } from './ods.ts'
import type { SheetFile, Spreadsheet } from './spreadsheet.ts'
import { TooLarge } from './spreadsheet.ts'
import type { Worksheet } from './worksheet.ts'
import { xlsxSheets } from './xlsx.ts'

function worksheetsIn({ bytes, name }: SheetFile): Worksheet[] {
  const archive = new Archive(bytes, name)
  return [...xlsxSheets(archive), ...odsSheets(archive)]
}

export function visibleWorksheets(file: SheetFile): string[] {
  return worksheetsIn(file).flatMap((sheet) => (sheet.hidden ? [] : sheet.name))
}

/** The worksheet that is named, or else the one visible sheet that fits. */
export function pickWorksheet(workbook: SheetFile, fit: (sheet: Spreadsheet) => number): Spreadsheet {
  const { key, name: file, worksheet: wanted } = workbook
  const sheets = worksheetsIn(workbook)
  if (sheets.length === 0) throw new InputError(`${file}: it has no worksheets. Save it as .xlsx, .ods or CSV.`)
  const names = sheets.map((sheet) => sheet.name)
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase())
    if (!sheet) throw unknownName(file, 'sheet', wanted, names)
    return sheet.read()
  }
  const filled = sheets.flatMap(({ name, hidden, read }) => {
    try {
      const sheet = hidden ? undefined : read()
      return sheet?.rows.length ? [{ name, sheet, tooLarge: undefined as TooLarge | undefined }] : []
    } catch (error) {
      if (!(error instanceof TooLarge && error.part)) throw error
      return [{ name, sheet: error.part, tooLarge: error }]
    }
  })
  const fitting = filled.length === 1 ? filled : filled.filter(({ sheet }) => fit(sheet) > 0)
  const tooLarge = (fitting.length === 0 ? filled : fitting).find((each) => each.tooLarge)?.tooLarge
  if (tooLarge && fitting.length < 2) throw tooLarge
  if (fitting.length === 1) return fitting[0].sheet
  const problem =
    fitting.length > 1
      ? `the sheets ${listed(fitting.map(({ name }) => name))} could each be the ${key}`
      : `none of its sheets (${names.join(', ')}) looks like a ${key}`
  throw new InputError(`${file}: ${problem}. Pick one, as in ${key}=${file}#${fitting[0]?.name ?? names[0]}.`)
}
