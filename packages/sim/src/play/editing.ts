// The tasks that an editor of sheets needs: a file as cells, what is made of those cells, and what could be typed next.

import { houseLanguageOf } from '@townsim/engine/house-text'
import { houseNumbers, linesIn } from '@townsim/engine/language/house'
import { type Declarations, OptionError, type Options } from '@townsim/engine/options'
import type { CardText, SheetKind } from '../kit/sheet-kind.ts'
import { sheetText } from '../sheets/csv.ts'
import { parseSheet, ROWS_OF_TEXT, type SheetReader, spreadsheetIn } from '../sheets/read.ts'
import { type CellRemark, Problems, plainCells, type SheetFile } from '../sheets/spreadsheet.ts'
import { InputError } from '../text/errors.ts'
import { fileNameOf } from '../text/words.ts'
import type { Context } from './loader.ts'

export interface OpenedSheet {
  readonly name: string
  /** Those of a `.txt` are its lines. */
  readonly cells: string[][]
}

/** A text that is played or not, with the words at fault. */
export interface CheckedText extends CardText {
  readonly words?: string
}

export interface CheckedSheet {
  readonly remarks: CellRemark[]
  readonly texts: CheckedText[]
}

export interface CheckedWork {
  readonly sheets: Record<string, CheckedSheet>
  /** By line, from 1. Line 0 has what is wrong with the whole. */
  readonly house: (CheckedText & { readonly line: number })[]
  /** The sheets' figures and the house rules' numbers, which can be swept. */
  readonly figures: Declarations
}

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text)

function readerOf({ kit }: Context, key: string): SheetReader<unknown> & Partial<SheetKind<unknown>> {
  return kit.sheets?.[key] ?? ROWS_OF_TEXT
}

/** The refusal that some work ends in, if it does. */
async function refusalOf(work: Promise<unknown>): Promise<InputError | undefined> {
  try {
    await work
    return undefined
  } catch (error) {
    if (error instanceof InputError) return error
    throw error
  }
}

/** A file's cells; or, with no file, those of a sheet that is built in, by default the game's own. */
export async function openSheet(
  { key, file: given, named }: { key: string; file?: SheetFile; named?: string },
  context: Context,
): Promise<OpenedSheet> {
  const kind = readerOf(context, key)
  const own = named ? kind.named?.[named] : context.kit.game.options?.[key].default
  const ending = kind.ending ?? '.csv'
  const name = fileNameOf(given?.name ?? key, ending)
  const file = given ?? kind.file ?? { key, name, bytes: bytesOf(kind.write?.(own) ?? '') }
  if (ending !== '.csv' && kind.write) {
    const lines = kind.write((await parseSheet(kind, file)).value).trimEnd()
    return { name, cells: lines.split('\n').map((line) => [line]) }
  }
  if (file.bytes.length === 0 && !given) return { name, cells: Array.isArray(own) ? own : [] }
  const sheet = { name, cells: plainCells(await spreadsheetIn(file, (each) => kind.fit(each))) }
  // What only the file can show, such as a hidden row, would be lost in its cells and never be seen again.
  const refusal = await refusalOf(parseSheet(kind, file))
  if (refusal && !(await refusalOf(parseSheet(kind, { key, name, bytes: bytesOf(sheetText(sheet)) })))) throw refusal
  return sheet
}

/** The options as these files leave them, so far as they can be read. */
async function readAll(files: readonly SheetFile[], context: Context) {
  const declared = Object.entries(context.kit.game.options ?? {})
  const options: Record<string, unknown> = Object.fromEntries(declared.map(([key, each]) => [key, each.default]))
  const remarks: Record<string, CellRemark[]> = {}
  for (const file of files) {
    const kind = readerOf(context, file.key)
    const reading = spreadsheetIn(file, (each) => kind.fit(each)).then((sheet) => {
      const problems = new Problems(sheet)
      remarks[file.key] = problems.located
      const value = kind.read(sheet, problems)
      if (!problems.located.some(({ isError }) => isError)) options[file.key] = value
    })
    const refusal = await refusalOf(reading)
    if (refusal && !remarks[file.key]?.some(({ isError }) => isError))
      remarks[file.key] = [{ text: refusal.message, isError: true }]
  }
  return { options, remarks }
}

function checkHouse(text: string, options: Options, { kit }: Context): Omit<CheckedWork, 'sheets'> {
  if (text.trim() === '') return { house: [], figures: {} }
  try {
    const language = houseLanguageOf(kit.game, options)
    const lines = linesIn(language, text)
    const numbers = Object.entries(houseNumbers(lines.filter(({ problem }) => !problem)))
    return {
      house: lines.map(({ name, line, written, text, problem }) => ({
        subject: name,
        line,
        written,
        understood: problem ? null : text,
        problem,
        words: language.read(written).words,
      })),
      figures: Object.fromEntries(numbers.map(([key, declared]) => [`house.${key}`, declared])),
    }
  } catch (error) {
    if (!(error instanceof OptionError)) throw error
    return { house: [{ subject: '', line: 0, written: '', understood: null, problem: error.message }], figures: {} }
  }
}

export async function checkWork(
  { files, house: text }: { files: readonly SheetFile[]; house: string },
  context: Context,
): Promise<CheckedWork> {
  const { options, remarks } = await readAll(files, context)
  const { house, figures } = checkHouse(text, options, context)
  const sheets: CheckedWork['sheets'] = {}
  for (const [key, own] of Object.entries(remarks)) {
    const kind = readerOf(context, key)
    const isSound = !own.some(({ isError }) => isError)
    const texts = (isSound && kind.texts?.(options)) || []
    const wordsOf = ({ written }: CardText): string | undefined =>
      kind.language?.(written, options[key]).read(written).words
    sheets[key] = {
      remarks: own,
      texts: texts.map((each) => (each.problem ? { ...each, words: wordsOf(each) } : each)),
    }
    Object.assign(figures, isSound && kind.figures?.declare(options[key]))
  }
  return { sheets, house, figures }
}

/** The words that could follow the start of a card's text in the sheet `key`, or of a house rule. */
export async function completeText(
  { files, key, text }: { files: readonly SheetFile[]; key?: string; text: string },
  context: Context,
): Promise<string[]> {
  const { options } = await readAll(files, context)
  const language = key
    ? readerOf(context, key).language?.(text, options[key])
    : houseLanguageOf(context.kit.game, options)
  return language?.following(text) ?? []
}
