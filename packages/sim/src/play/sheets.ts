import { houseTextOf } from '@townsim/engine/house-text'
import type { Declarations, Options } from '@townsim/engine/options'
import type { Kit } from '../kit/kit.ts'
import { type CardText, type SheetBlock, textBlocks } from '../kit/sheet-kind.ts'
import { csvText } from '../sheets/csv.ts'
import type { ReadSheet } from '../sheets/read.ts'
import { parseSheet, ROWS_OF_TEXT, spreadsheetIn } from '../sheets/read.ts'
import type { SheetFile } from '../sheets/spreadsheet.ts'
import { RunError } from '../text/errors.ts'
import { parseValue, unknownName } from '../text/values.ts'
import { slugOf } from '../text/words.ts'
import type { Context } from './loader.ts'

/** One figure of the sheet that the option `sheet` holds, set to a value. */
export interface FigureSetting {
  readonly sheet: string
  readonly key: string
  readonly text: string
}

export interface SheetDescription {
  readonly key: string
  readonly blocks: SheetBlock[]
  readonly texts: CardText[]
  readonly warnings: string[]
  readonly figures: Declarations
  readonly file?: { readonly ending: string; readonly content: string }
}

export function readSheet({ file }: { file: SheetFile }, { kit }: Context): Promise<ReadSheet> {
  return parseSheet<unknown>(kit.sheets?.[file.key] ?? ROWS_OF_TEXT, file)
}

function sheetIn(kit: Kit, options: Options, key: string): unknown {
  return options[key] ?? kit.game.options?.[key].default
}

/** The single figures of all the sheets in these options, each with its present value as its default. */
export function declareFigures({ options }: { options: Options }, { kit }: Context): Declarations {
  const declared = Object.entries(kit.sheets ?? {}).map(([key, kind]) =>
    kind.figures?.declare(sheetIn(kit, options, key)),
  )
  return Object.assign({}, ...declared)
}

export function withFigures(kit: Kit, given: Options, figures: readonly FigureSetting[]): Options {
  const options = { ...given }
  for (const { sheet, key, text } of figures) {
    const hooks = kit.sheets?.[sheet].figures
    const declared = hooks?.declare(sheetIn(kit, options, sheet)) ?? {}
    const name = slugOf(key)
    if (!Object.hasOwn(declared, name)) throw unknownName(key, 'figure', key, Object.keys(declared))
    options[sheet] = hooks?.set(sheetIn(kit, options, sheet), name, parseValue(key, declared[name], text) as number)
  }
  return options
}

function describeHouse(options: Options, { kit, houses }: Context): SheetDescription[] {
  const { lines, numbers } = houseTextOf(kit.game, houses.inPlay(options))
  const texts = lines.map(({ name, written, text }) => ({
    subject: `house ${name.replace('-', ' ')}`,
    written,
    understood: text,
  }))
  const settings = Object.keys(numbers).map((key) => `${key}=${options[key]}`)
  return lines.length > 0
    ? [{ key: 'house rules', blocks: textBlocks('rule', texts, settings).slice(1), texts, warnings: [], figures: {} }]
    : []
}

export function describeSheets({ options }: { options: Options }, context: Context): SheetDescription[] {
  const sheets = Object.entries(context.kit.sheets ?? {}).map(([key, kind]) => ({
    key,
    blocks: kind.show?.(options) ?? [],
    texts: kind.texts?.(options) ?? [],
    warnings: kind.warnings?.(options) ?? [],
    figures: kind.figures?.declare(options[key]) ?? {},
    file: kind.write && { ending: kind.ending ?? '.csv', content: kind.write(options[key]) },
  }))
  return [...sheets, ...describeHouse(options, context)]
}

/** A sheet as CSV: the designer's own file with the changes made in it, if there is one. */
export async function rewriteSheet(
  { key, file, sheet }: { key: string; file?: SheetFile; sheet: unknown },
  { kit }: Context,
): Promise<string> {
  const kind = kit.sheets?.[key]
  if (!kind?.write) throw new RunError(`a question saves the ${key}, so that kind of sheet needs a write()`)
  return file && kind.rewrite
    ? csvText(kind.rewrite(await spreadsheetIn(file, (each) => kind.fit(each)), sheet))
    : kind.write(sheet)
}
