import type { Language } from '@townsim/engine/language/language'
import type { Declarations } from '@townsim/engine/options'
import type { SheetReader } from '../sheets/read.ts'
import type { Remarks, SheetFile, Spreadsheet } from '../sheets/spreadsheet.ts'

/** What `describe` shows of a sheet. */
export type SheetBlock =
  | { readonly kind: 'text' | 'pre' | 'heading'; readonly text: string }
  | { readonly kind: 'table'; readonly head: readonly string[]; readonly rows: readonly (readonly string[])[] }

/** The text of one card, and what is made of it. */
export interface CardText {
  /** The card's name. */
  readonly subject: string
  readonly written: string
  /** The plainest wording of what is played; or null if the text is not played, and then `problem` says why. */
  readonly understood: string | null
  readonly problem?: string
}

/** Texts beside what was understood of them, and the settings that give them their numbers. */
export function textBlocks(noun: string, texts: readonly CardText[], numbers: readonly string[]): SheetBlock[] {
  const rows = texts.map(({ subject, written, understood }) => [
    subject,
    written.replace(/\s+/g, ' '),
    understood === null ? 'NOT PLAYED' : understood || 'only flavour',
  ])
  const blocks: SheetBlock[] = [
    { kind: 'heading', text: 'Its effects' },
    { kind: 'table', head: [noun, 'effect as written', 'as understood'], rows },
    { kind: 'text', text: `The numbers in the effects can be set and swept: ${numbers.join(', ')}.` },
  ]
  return blocks.slice(0, rows.length === 0 ? 0 : numbers.length === 0 ? 2 : 3)
}

/** One kind of file that a game reads, such as a town or a map. */
export interface SheetKind<Sheet, O extends object = object> extends SheetReader<Sheet> {
  /** Built-in sheets, by name. */
  readonly named?: Readonly<Record<string, Sheet>>
  /** The file that `read` reads back the same. */
  write?(sheet: Sheet): string
  /** The cells of a file that was read, changed no more than it takes for them to read as this sheet. */
  rewrite?(cells: Spreadsheet, sheet: Sheet): string[][]
  /** That file's ending. Default `.csv`. */
  readonly ending?: string
  /** The sheet as it was understood. */
  show?(options: O): SheetBlock[]
  /** Its cards' texts. While any is not played, no verdict is given. */
  texts?(options: O): CardText[]
  /** What about it will not play. */
  warnings?(options: O): string[]
  /** @internal What must be said of the default sheet, where that came from a file. */
  readonly remarks?: Remarks
  /** @internal The file that the default sheet came from. */
  readonly file?: SheetFile
  /** @internal The language in which one of its cards' texts is read. */
  language?(text: string, sheet: Sheet): Language
  /** Single figures that are set and swept like options. Each is named `OPTION.THING.FIGURE`, in lower case. */
  readonly figures?: {
    /** By FIGURE, what it can be, where that is not a whole number from 0 to 999. */
    readonly types?: Declarations
    declare(sheet: Sheet): Declarations
    /** A copy of the sheet with one figure changed. */
    set(sheet: Sheet, key: string, value: number): Sheet
  }
}
