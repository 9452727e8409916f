import type { SingleBar } from 'cli-progress'
import { count } from '../text/words.ts'
import type { Terminal } from './terminal.ts'

const BAR_AFTER_MS = 300
const LINE_EVERY_MS = 5000

/** Progress on stderr: a bar on a terminal, and otherwise a line now and then. A quick run shows neither. */
export class ProgressMeter {
  private bar: SingleBar | undefined
  private done = 0
  private total = 0
  private phase = 'Playing'
  private stopped = false
  private readonly timer: NodeJS.Timeout

  constructor(private readonly terminal: Terminal) {
    this.timer = terminal.around.stderr.isTTY
      ? setTimeout(() => void this.showBar(), BAR_AFTER_MS)
      : setInterval(
          () => terminal.warn(`${this.phase}: ${count(this.done)} of ${count(this.total)} games`),
          LINE_EVERY_MS,
        )
  }

  update(done: number, total: number, phase: string): void {
    if (total !== this.total) this.bar?.setTotal(total)
    this.bar?.update(done, { phase })
    this.phase = phase
    this.done = done
    this.total = total
  }

  notice(text: string): void {
    if (this.bar) this.terminal.around.stderr.write('\r\x1b[K')
    this.terminal.warn(text)
  }

  stop(): void {
    this.stopped = true
    clearInterval(this.timer)
    this.bar?.stop()
  }

  private async showBar(): Promise<void> {
    const { default: progress } = await import('cli-progress')
    if (this.stopped) return
    const format = '{phase} {bar} {percentage}%  {value} of {total} games, {eta_formatted} left'
    this.bar = new progress.SingleBar(
      {
        format,
        stream: this.terminal.around.stderr,
        barsize: 24,
        clearOnComplete: true,
        linewrap: true,
        etaBuffer: 40,
      },
      progress.Presets.shades_classic,
    )
    this.bar.start(Math.max(1, this.total), this.done, { phase: this.phase })
  }
}
