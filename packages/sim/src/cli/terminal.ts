import type { Readable, Writable } from 'node:stream'
import { DiskFiles } from '../node/files.ts'
import { terminalText } from '../report/terminal.ts'
import type { Document } from '../schema/document.ts'
import { printableLines } from '../text/words.ts'

export const EXIT = { done: 0, failed: 1, badInput: 2, missed: 3, interrupted: 130 } as const

type Screen = Writable & { readonly isTTY?: boolean; readonly columns?: number }

/** Where a command runs. */
export interface Surroundings {
  readonly folder: string
  readonly stdin: Readable
  readonly stdout: Screen
  readonly stderr: Screen
  /** Starts listening for a request to stop. Until then, one ends the process. */
  stopSignal(): AbortSignal
}

/** How a command talks to its user. The answer alone goes to stdout. */
export class Terminal {
  readonly files: DiskFiles

  constructor(readonly around: Surroundings) {
    this.files = new DiskFiles(around.folder)
  }

  write(text: string): void {
    this.around.stdout.write(text)
  }

  warn(text: string): void {
    this.around.stderr.write(`${printableLines(text)}\n`)
  }

  print(document: Document): void {
    const { isTTY = false, columns = 0 } = this.around.stdout
    const colour = isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    this.write(terminalText(document, { width: isTTY && columns > 20 ? Math.min(columns, 120) : 110, colour }))
  }
}
