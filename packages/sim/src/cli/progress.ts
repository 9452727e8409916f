import type { Writable } from 'node:stream'
import type { GenericFormatter, SingleBar } from 'cli-progress'
import type { Phase } from '../study/study.ts'
import { count, printable } from '../text/words.ts'
import { roundTime, TimeLeft } from './time-left.ts'

const TICK_MS = 200
/** Seconds: before a bar is first drawn; and of silence, before a line is written where there is no bar. */
const BAR_AFTER = 0.5
const LINE_AFTER = 4
/** Less than this many seconds is no wait to warn of. */
const LONG = 5
/** An estimate is given again if it is out by this factor and by this many seconds. */
const FAR_OFF = 2
const FAR_OFF_SECONDS = 15
/** An estimate is given once it has moved by less than this part in so many seconds, or has been moving for too long. */
const STEADY = { part: 0.2, seconds: 1.5, longestWait: 8 }
const BAR_CELLS = 16

export type Screen = Writable & { readonly isTTY?: boolean; readonly columns?: number }

export interface MeterSettings {
  readonly threads: number
  /** Whether there may be phases that cannot be foreseen, since they depend on what the earlier ones find. */
  readonly isOpenEnded: boolean
}

/** The `seconds` that were still needed `at` some time. */
interface Estimate {
  readonly at: number
  readonly seconds: number
}

interface Status extends Pick<Phase, 'name' | 'done' | 'total'> {
  /** Empty for a phase that counts no games. */
  readonly figures: string
}

async function barOn(stream: Screen): Promise<SingleBar> {
  const { SingleBar, Format, Presets } = (await import('cli-progress')).default
  const format: GenericFormatter = (options, { progress }, { name, figures }: Status) =>
    figures ? `${name} ${Format.BarFormat(progress, options)} ${figures}` : `${name}…`
  return new SingleBar(
    { format, stream, barsize: BAR_CELLS, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  )
}

function now(): number {
  return performance.now() / 1000
}

/**
 * Shows what a command is doing, and how long it will take: a bar on a terminal, and otherwise a line now and then. A
 * quick command shows neither.
 */
export class ProgressMeter {
  private readonly timer = setInterval(() => void this.tick(), TICK_MS).unref()
  private readonly timeLeft: TimeLeft
  /** The phases in hand, the latest last. */
  private readonly running = new Set<Phase>()
  private between = 'Loading the game'
  private lastOutput = now()
  private bar: SingleBar | undefined
  private announced: Estimate | undefined
  /** The estimates since there was first something new to say. */
  private news: Estimate[] = []

  constructor(
    private readonly screen: Screen,
    private readonly settings: MeterSettings,
  ) {
    this.timeLeft = new TimeLeft(settings.threads)
  }

  note(phase: Phase): void {
    this.timeLeft.note(phase, now())
    if (phase.state === 'over') this.running.delete(phase)
    else if (phase.state !== 'planned') this.running.add(phase)
    if (phase.state === 'playing') this.between = 'Working out the answer'
  }

  /** Call it before anything else is written. */
  makeWay(): void {
    this.bar?.stop()
    this.lastOutput = now()
  }

  stop(): void {
    clearInterval(this.timer)
    this.makeWay()
  }

  private async tick(): Promise<void> {
    const left = this.timeLeft.at(now())
    if (left === undefined || !this.isNews(left)) this.news = []
    else if (this.isSteady(left)) this.announce(left)
    const { isTTY } = this.screen
    if (now() - this.lastOutput < (isTTY ? BAR_AFTER : LINE_AFTER)) return
    const { name, done, total, figures } = this.status(this.announced && left)
    if (!isTTY) this.say(figures ? `${name}: ${figures}` : `${name}…`)
    else if (!this.bar) this.bar = await barOn(this.screen)
    else if (!this.bar.isActive) this.bar.start(total, done, { name, figures })
    else {
      this.bar.setTotal(total)
      this.bar.update(done, { name, figures })
    }
  }

  private isNews(left: number): boolean {
    if (this.announced === undefined) return left >= LONG
    const { at, seconds } = this.announced
    const passed = now() - at
    const [less, more] = [seconds, passed + left].sort((a, b) => a - b)
    return more > FAR_OFF * less && more - less > FAR_OFF_SECONDS && left >= LONG
  }

  /** A run speeds up for its first seconds, so the first estimates are too high. */
  private isSteady(seconds: number): boolean {
    const at = now()
    this.news.push({ at, seconds })
    const earlier = this.news.findLast((each) => at - each.at >= STEADY.seconds)
    if (!earlier) return false
    const moved = Math.abs(at + seconds - earlier.at - earlier.seconds)
    return moved <= STEADY.seconds + STEADY.part * seconds || at - this.news[0].at > STEADY.longestWait
  }

  private announce(seconds: number): void {
    const time = roundTime(seconds)
    // What follows a training, such as its trial, depends on how it turns out.
    const isOpen = this.settings.isOpenEnded || [...this.running].some(({ kind }) => kind === 'training')
    const rest = isOpen ? ', and longer if what it finds calls for more games' : ''
    this.say(
      this.announced ? `It now looks like about ${time} from here${rest}.` : `This will take about ${time}${rest}.`,
    )
    this.announced = { at: now(), seconds }
  }

  private status(left: number | undefined): Status {
    const phases = [...this.running]
    const phase = phases.findLast(({ state }) => state === 'playing') ?? phases.at(-1)
    const name = printable(phase?.name ?? this.between)
    if (phase?.state !== 'playing') return { name, done: 0, total: 1, figures: '' }
    const { done, total } = phase
    const time = left === undefined ? '' : `, about ${roundTime(left)} left`
    return { name, done, total, figures: `${count(done)} of ${count(total)} games${time}` }
  }

  private say(line: string): void {
    this.makeWay()
    this.screen.write(`${line}\n`)
  }
}
