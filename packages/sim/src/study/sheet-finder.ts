import { declaredName } from '@townsim/engine/options'
import type { GameInfo, SheetInfo } from '../plan/plan.ts'
import type { ReadSheet } from '../sheets/read.ts'
import { mostBytesOf, parseSheet, ROWS_OF_TEXT } from '../sheets/read.ts'
import type { Remarks, SheetFile } from '../sheets/spreadsheet.ts'
import { InputError } from '../text/errors.ts'
import { COMMA_OR_SPACE, splitAround } from '../text/values.ts'
import { didYouMean } from '../text/words.ts'
import type { Files } from './files.ts'
import type { SessionSettings } from './study.ts'
import { folderOf } from './study.ts'

/** Finds and reads the sheets that a study names, each once. */
export class SheetFinder {
  private readonly sheets = new Map<string, Promise<ReadSheet>>()

  private readonly found = new Map<string, SheetFile>()

  constructor(
    private readonly info: GameInfo,
    private readonly files: Files,
    private readonly settings: SessionSettings,
    /** Has a file read by the game's kit. */
    private readonly readByKit: (file: SheetFile) => Promise<ReadSheet>,
  ) {}

  /** The option whose kind of sheet a key takes: its own, or for `seat.2.grid` that of `grid`. */
  private kindOf(key: string): string {
    const name = declaredName(this.info.options, key) ?? key
    return Object.hasOwn(this.info.sheets, name) ? name : name.replace(/^.*\.N\./, '')
  }

  /** Whether all this text, commas included, names one file. */
  private isFile(key: string, text: string): boolean {
    const folder = folderOf(this.settings, key)
    return this.files.isFile(text, folder) || this.files.isFile(text.replace(/#[^#,]*$/, ''), folder)
  }

  /** Sheets are parted by commas, or by the spaces that PowerShell makes of them. */
  split(key: string, text: string): string[] {
    const isSheet = (name: string): boolean =>
      Object.hasOwn(this.info.sheets[this.kindOf(key)]?.named ?? {}, name) || this.isFile(key, name)
    // A worksheet's name may have spaces, but not another file's name.
    const spaced = splitAround(
      text.trim(),
      COMMA_OR_SPACE,
      (name) => isSheet(name) && !/#.*(,| \S+\.\w{3,4}\b)/.test(name),
    )
    return spaced.every(isSheet) ? spaced : splitAround(text, /,/, isSheet)
  }

  /** The text as it must be typed from the working folder. */
  typed(key: string, text: string): string {
    return this.isFile(key, text) ? this.files.typed(text, folderOf(this.settings, key)) : text
  }

  /** `text` is a built-in sheet's name, a path, or `workbook.xlsx#Sheet`. */
  read(key: string, text: string): Promise<ReadSheet> {
    const id = JSON.stringify([key, text])
    const sheet = this.sheets.get(id) ?? this.readAfresh(key, text)
    this.sheets.set(id, sheet)
    return sheet
  }

  /** The file that was read for this text, unless it names a built-in sheet. */
  fileOf(key: string, text: string | undefined): SheetFile | undefined {
    return this.found.get(JSON.stringify([key, text]))
  }

  /** What must be said of all the files read so far. */
  async remarks(): Promise<Remarks> {
    const sheets = await Promise.all(this.sheets.values())
    const all = (kind: keyof Remarks): string[] => [...new Set(sheets.flatMap((sheet) => sheet[kind]))]
    return { notSimulated: all('notSimulated'), warnings: all('warnings') }
  }

  /** The file that a path, or `workbook.xlsx#Sheet`, names. */
  open(key: string, text: string): SheetFile {
    const { name, worksheet } = this.parts(key, text)
    const bytes = this.files.read(name, folderOf(this.settings, key), mostBytesOf(name))
    return { key: this.kindOf(key), name, worksheet, bytes }
  }

  private parts(key: string, text: string): { name: string; worksheet?: string } {
    const mark = this.files.isFile(text, folderOf(this.settings, key)) ? -1 : text.search(/(?<=\.[a-z]{3,4})#/i)
    return mark < 0 ? { name: text } : { name: text.slice(0, mark), worksheet: text.slice(mark + 1) }
  }

  private async readAfresh(key: string, text: string): Promise<ReadSheet> {
    const kind: SheetInfo | undefined = this.info.sheets[this.kindOf(key)]
    const folder = folderOf(this.settings, key)
    if (kind?.named && Object.hasOwn(kind.named, text))
      return { value: kind.named[text], notSimulated: [], warnings: [] }
    const { name } = this.parts(key, text)
    if (name === '') throw new InputError(`${key}: it is empty; give the path of a file.`)
    if (kind?.named && !this.files.isFile(name, folder)) {
      const names = Object.keys(kind.named)
      throw new InputError(
        `${key}: ${text} is neither a file nor one of ${names.join(', ')}.${didYouMean(text, names)}`,
      )
    }
    const file = this.open(key, text)
    this.found.set(JSON.stringify([key, text]), file)
    return kind ? this.readByKit(file) : parseSheet(ROWS_OF_TEXT, file)
  }
}
