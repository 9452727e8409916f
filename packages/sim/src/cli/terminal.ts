import type { Readable } from 'node:stream'
import { DiskFiles } from '../node/files.ts'
import { terminalText } from '../report/terminal.ts'
import type { Document } from '../schema/document.ts'
import type { SessionSettings } from '../study/study.ts'
import { printableLines } from '../text/words.ts'
import { type MeterSettings, ProgressMeter, type Screen } from './progress.ts'

export const EXIT = { done: 0, failed: 1, badInput: 2, missed: 3, interrupted: 130 } as const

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
  /** What a session needs, for its progress and its notices to be shown. */
  readonly listeners: Pick<SessionSettings, 'onPhase' | 'onNotice'> = {
    onPhase: (phase) => this.meter?.note(phase),
    onNotice: (text) => this.warn(text),
  }
  private meter: ProgressMeter | undefined

  constructor(readonly around: Surroundings) {
    this.files = new DiskFiles(around.folder)
  }

  /** Shows progress for as long as some work takes. */
  async showingProgress<T>(
    work: () => Promise<T>,
    settings: MeterSettings = { threads: 1, isOpenEnded: false },
  ): Promise<T> {
    this.meter = new ProgressMeter(this.around.stderr, settings)
    try {
      return await work()
    } finally {
      this.meter.stop()
      this.meter = undefined
    }
  }

  write(text: string): void {
    this.meter?.makeWay()
    this.around.stdout.write(text)
  }

  warn(text: string): void {
    this.meter?.makeWay()
    this.around.stderr.write(`${printableLines(text)}\n`)
  }

  print(document: Document): void {
    const { isTTY = false, columns = 0 } = this.around.stdout
    const colour = isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    this.write(terminalText(document, { width: isTTY && columns > 20 ? Math.min(columns, 120) : 110, colour }))
  }
}
