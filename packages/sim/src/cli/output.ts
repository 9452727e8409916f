import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { writeAtomically } from '../node/write-whole.ts'
import { FILE_FORMATS } from '../report/render.ts'
import { MOST_SAVED_BYTES } from '../schema/packing.ts'
import { InputError, messageOf } from '../text/errors.ts'
import { endingOf } from '../text/words.ts'
import { type Objection, unlessResult } from './replaceable.ts'
import type { Terminal } from './terminal.ts'

/** `result.json` with the tag `2` is `result.2.json`. */
function tagged(path: string, tag: string | number): string {
  return path.replace(/\.[^.]*$/, `.${tag}$&`)
}

/** The first of this name and its numbered ones under which the text would replace nothing else. */
export function freeName(path: string, text: string, { files }: Terminal): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? path : tagged(path, number)
    if (!existsSync(files.path(name)) || files.peek(name, MOST_SAVED_BYTES) === text) return name
  }
}

/** Writes beside the file that was meant, or failing that in the temporary folder, and says where. */
function rescue(path: string, text: string, terminal: Terminal): void {
  let name = freeName(tagged(path, 'new'), text, terminal)
  try {
    terminal.files.write(name, text)
  } catch {
    name = join(tmpdir(), `townsim-${randomUUID().slice(0, 8)}-${basename(path)}`)
    try {
      writeAtomically(name, text, 0o600)
    } catch {
      return
    }
  }
  terminal.warn(`Wrote ${name} instead.`)
}

/** Returns whether finished work went to this path. If `check` throws or the disk refuses, it goes elsewhere. */
export function writeOrRescue(path: string, text: string, terminal: Terminal, check = (): void => {}): boolean {
  try {
    check()
    terminal.files.write(path, text)
    terminal.warn(`Wrote ${path}`)
    return true
  } catch (error) {
    terminal.warn(messageOf(error))
    rescue(path, text, terminal)
    return false
  }
}

/** The files that a command will write. They are checked before any work, and again as they are written. */
export class Outputs<Format extends string> {
  constructor(
    private readonly terminal: Terminal,
    private paths: readonly string[],
    formats: readonly Format[],
    private readonly objection: Objection,
    private readonly checkpoint?: string,
    private readonly flag = '--out',
  ) {
    for (const path of paths) {
      if (!formats.includes(this.formatOf(path)))
        throw new InputError(
          `${flag} ${path}: the name must end in ${formats.map((format) => `.${format}`).join(', ')}.`,
        )
      terminal.files.checkWritable(flag, path)
      this.checkReplaceable(path)
    }
  }

  has(format: Format): boolean {
    return this.paths.some((path) => this.formatOf(path) === format)
  }

  /** To be called once every input has been read, and before the work. */
  spareInputs(): void {
    for (const path of this.paths) this.checkReplaceable(path)
  }

  /** For a partial answer: where a file exists, it is left alone and NAME.partial.json or the like is written. */
  spareExisting(): void {
    this.paths = this.paths.map((path) => (this.terminal.files.isFile(path) ? tagged(path, 'partial') : path))
  }

  /** Writes all that it can, and returns whether each file is where it was asked for. */
  async write(content: (format: Format, path: string) => Promise<string> | string): Promise<boolean> {
    let whole = true
    for (const path of this.paths) {
      try {
        const text = await content(this.formatOf(path), path)
        whole = writeOrRescue(path, text, this.terminal, () => this.checkReplaceable(path)) && whole
      } catch (error) {
        this.terminal.warn(messageOf(error))
        whole = false
      }
    }
    return whole
  }

  private checkReplaceable(path: string): void {
    const { files } = this.terminal
    if (this.checkpoint !== undefined && files.isSame(path, this.checkpoint))
      throw new InputError(`${this.flag} ${path}: that is the checkpoint; name another file.`)
    files.refuseIfInput(this.flag, path)
    const text = files.peek(path, MOST_SAVED_BYTES)?.replace(/^\ufeff|\r(?=\n)/g, '')
    const why = text === undefined ? 'cannot be read' : text.trim() && this.objection(text, this.formatOf(path), path)
    if (why)
      throw new InputError(`${this.flag} ${path}: that file exists and ${why}. Name another, or move it away first.`)
  }

  private formatOf(path: string): Format {
    return endingOf(path).slice(1) as Format
  }
}

/** The files of a result or a replay. */
export function resultOutputs(
  terminal: Terminal,
  paths: readonly string[],
  checkpoint?: string,
): Outputs<(typeof FILE_FORMATS)[number]> {
  return new Outputs(terminal, paths, FILE_FORMATS, unlessResult, checkpoint)
}
