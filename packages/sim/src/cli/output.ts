import { extname } from 'node:path'
import { checkWritable, realPath, refuseIfInput, writeWhole } from '../node/files.ts'
import { terminalText } from '../report/terminal.ts'
import type { Document } from '../schema/document.ts'
import { InputError, messageOf } from '../text/errors.ts'
import { printableLines } from '../text/words.ts'

export const EXIT = { done: 0, failed: 1, badInput: 2, missed: 3, interrupted: 130 } as const

export function warn(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`)
}

export function print(document: Document): void {
  const { isTTY, columns } = process.stdout
  const colour = isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
  process.stdout.write(terminalText(document, { width: isTTY && columns > 20 ? Math.min(columns, 120) : 110, colour }))
}

/** The files that a command will write. They are checked before any work, and written after it. */
export class Outputs<Format extends string> {
  constructor(
    private readonly paths: readonly string[],
    formats: readonly Format[],
    checkpoint?: string,
  ) {
    for (const path of paths) {
      if (!formats.includes(this.formatOf(path)))
        throw new InputError(`--out ${path}: the name must end in ${formats.map((format) => `.${format}`).join(', ')}.`)
      if (checkpoint !== undefined && realPath(path) === realPath(checkpoint))
        throw new InputError(`--out ${path}: that is the checkpoint; name another file.`)
      checkWritable('--out', path)
    }
  }

  has(format: Format): boolean {
    return this.paths.some((path) => this.formatOf(path) === format)
  }

  /** To be called once every input has been read. */
  spareInputs(): void {
    for (const path of this.paths) refuseIfInput('--out', path)
  }

  /** Writes all that it can, and returns whether that was all. */
  async write(content: (format: Format, path: string) => Promise<string> | string): Promise<boolean> {
    let whole = true
    for (const path of this.paths) {
      try {
        writeWhole(path, await content(this.formatOf(path), path))
        warn(`Wrote ${path}`)
      } catch (error) {
        warn(messageOf(error))
        whole = false
      }
    }
    return whole
  }

  private formatOf(path: string): Format {
    return extname(path).slice(1).toLowerCase() as Format
  }
}
