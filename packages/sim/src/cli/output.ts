import { FILE_FORMATS } from '../report/render.ts'
import { InputError, messageOf } from '../text/errors.ts'
import { endingOf } from '../text/words.ts'
import type { Terminal } from './terminal.ts'

/** The files that a command will write. They are checked before any work, and written after it. */
export class Outputs<Format extends string> {
  constructor(
    private readonly terminal: Terminal,
    private paths: readonly string[],
    formats: readonly Format[],
    private readonly checkpoint?: string,
    private readonly flag = '--out',
  ) {
    const { files } = terminal
    for (const path of paths) {
      if (!formats.includes(this.formatOf(path)))
        throw new InputError(
          `${this.flag} ${path}: the name must end in ${formats.map((format) => `.${format}`).join(', ')}.`,
        )
      this.spare(path)
      files.checkWritable(this.flag, path)
    }
  }

  has(format: Format): boolean {
    return this.paths.some((path) => this.formatOf(path) === format)
  }

  /** To be called once every input has been read. */
  spareInputs(): void {
    for (const path of this.paths) this.spare(path)
  }

  /** Refuses each file that holds something, unless `isOurs` says that townsim wrote it and nobody has changed it. */
  spareUnless(isOurs: (text: string, format: Format, path: string) => boolean, what: string): void {
    for (const path of this.paths) {
      const text = this.terminal.files.peek(path).replaceAll('\r\n', '\n')
      if (text.trim() !== '' && !isOurs(text, this.formatOf(path), path))
        throw new InputError(`${this.flag} ${path}: that file exists and ${what}. Name another, or delete it first.`)
    }
  }

  /** What is only part of an answer goes beside any file that exists, as NAME.partial.json does. */
  spareExisting(): void {
    this.paths = this.paths.map((path) =>
      this.terminal.files.isFile(path) ? path.replace(/\.[^.]*$/, '.partial$&') : path,
    )
  }

  /** Writes all that it can, and returns whether that was all. */
  async write(content: (format: Format, path: string) => Promise<string> | string): Promise<boolean> {
    const { terminal } = this
    let whole = true
    for (const path of this.paths) {
      try {
        // A module may have read it, or the checkpoint have been made, only while the games were played.
        this.spare(path)
        terminal.files.write(path, await content(this.formatOf(path), path))
        terminal.warn(`Wrote ${path}`)
      } catch (error) {
        terminal.warn(messageOf(error))
        whole = false
      }
    }
    return whole
  }

  private spare(path: string): void {
    const { files } = this.terminal
    if (this.checkpoint !== undefined && files.isSame(path, this.checkpoint))
      throw new InputError(`${this.flag} ${path}: that is the checkpoint; name another file.`)
    files.refuseIfInput(this.flag, path)
  }

  private formatOf(path: string): Format {
    return endingOf(path).slice(1) as Format
  }
}

/** The files of a result or a replay. A newer one replaces an older, and never a spreadsheet of the designer's. */
export function resultOutputs(
  terminal: Terminal,
  paths: readonly string[],
  checkpoint?: string,
): Outputs<(typeof FILE_FORMATS)[number]> {
  const outputs = new Outputs(terminal, paths, FILE_FORMATS, checkpoint)
  const isOurs = (text: string): boolean =>
    /^"?(table\W+row\W+measure|line\W+text)\b/.test(text) || !text.trim().includes('\n')
  outputs.spareUnless((text, format) => format !== 'csv' || isOurs(text), 'is a spreadsheet that townsim did not write')
  outputs.spareUnless((text) => !holdsBot(text), 'is a saved bot')
  return outputs
}

function holdsBot(text: string): boolean {
  return /"townsim"\s*:\s*"bot"/.test(text.slice(0, 200))
}

/** What `--save` may write. A newer bot replaces an older. A sheet replaces nothing, which may be the designer's only copy. */
const SAVED = {
  bot: { format: 'json', isOurs: holdsBot, otherwise: 'is not a saved bot' },
  sheet: { format: 'csv', isOurs: () => false, otherwise: 'may be a sheet of yours' },
}

export function savedOutput(
  terminal: Terminal,
  kind: keyof typeof SAVED,
  path: string,
  results: readonly string[],
  checkpoint?: string,
): Outputs<string> {
  const { format, isOurs, otherwise } = SAVED[kind]
  if (results.some((result) => terminal.files.isSame(result, path)))
    throw new InputError(`--save ${path}: --out names that file too; name another.`)
  const output = new Outputs(terminal, [path], [format], checkpoint, '--save')
  output.spareUnless(isOurs, otherwise)
  return output
}
