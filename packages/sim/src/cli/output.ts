import { InputError, messageOf } from '../text/errors.ts'
import { endingOf } from '../text/words.ts'
import type { Terminal } from './terminal.ts'

/** The files that a command will write. They are checked before any work, and written after it. */
export class Outputs<Format extends string> {
  constructor(
    private readonly terminal: Terminal,
    private readonly paths: readonly string[],
    formats: readonly Format[],
    checkpoint?: string,
  ) {
    const { files } = terminal
    for (const path of paths) {
      if (!formats.includes(this.formatOf(path)))
        throw new InputError(`--out ${path}: the name must end in ${formats.map((format) => `.${format}`).join(', ')}.`)
      if (checkpoint !== undefined && files.realPath(path) === files.realPath(checkpoint))
        throw new InputError(`--out ${path}: that is the checkpoint; name another file.`)
      files.checkWritable('--out', path)
    }
  }

  has(format: Format): boolean {
    return this.paths.some((path) => this.formatOf(path) === format)
  }

  /** To be called once every input has been read. */
  spareInputs(): void {
    for (const path of this.paths) this.terminal.files.refuseIfInput('--out', path)
  }

  /** Writes all that it can, and returns whether that was all. */
  async write(content: (format: Format, path: string) => Promise<string> | string): Promise<boolean> {
    const { terminal } = this
    let whole = true
    for (const path of this.paths) {
      try {
        terminal.files.write(path, await content(this.formatOf(path), path))
        terminal.warn(`Wrote ${path}`)
      } catch (error) {
        terminal.warn(messageOf(error))
        whole = false
      }
    }
    return whole
  }

  private formatOf(path: string): Format {
    return endingOf(path).slice(1) as Format
  }
}
