/** Estimates how long the phases that are known of will take, from the pace of those that have been seen at work. */

import type { Phase } from '../study/study.ts'
import { count } from '../text/words.ts'

/** A pace is trusted once it has been measured for this many seconds. */
const SHORTEST_MEASURE = 1.5
/** Until a game is done, a declared cost is believed only if it explains the wait, to within this factor. */
const SLACK = 2

/** The pace of one kind of phase, on all threads together. Work is games, each weighed by any cost that it declares. */
class Pace {
  /** Seconds for which some phase of the kind has been playing. */
  seconds = 0
  private readonly marks: { seconds: number; work: number }[] = [{ seconds: 0, work: 0 }]

  add(work: number): void {
    const { marks, seconds } = this
    marks.push({ seconds, work: marks[marks.length - 1].work + work })
    // The first games are slow, until threads have started and code is compiled, so the earlier part is forgotten.
    while (marks[1].seconds < seconds / 2) marks.shift()
  }

  get secondsForWork(): number | undefined {
    const [first, last] = [this.marks[0], this.marks[this.marks.length - 1]]
    if (this.seconds < SHORTEST_MEASURE || last.work === first.work) return undefined
    // Games end in batches, so a pause is a slower pace only once it is long.
    const span = last.seconds - first.seconds
    return Math.max(span, this.seconds - last.seconds) / (last.work - first.work)
  }
}

export class TimeLeft {
  /** The phases that are not over, with their games as last counted. */
  private readonly counted = new Map<Phase, number>()
  private readonly playing = new Set<Phase>()
  private readonly paces = new Map<string, Pace>()
  /** By kind, the games of the latest phase, for those whose number is not known yet. */
  private readonly totals = new Map<string, number>()
  /** Seconds for a microsecond of declared cost: as last measured, or else as if the declaration were right. */
  private scale: number
  private last = 0

  constructor(threads: number) {
    this.scale = 1e-6 / threads
  }

  /** Takes in a change to a phase, at a time in seconds. */
  note(phase: Phase, now: number): void {
    this.passTo(now)
    const { kind, done, total, cost, state } = phase
    const before = this.counted.get(phase) ?? 0
    // The games that a phase starts with come from a checkpoint, and so say nothing of the pace.
    if (done > before && this.playing.has(phase)) this.paceOf(kind).add((done - before) * (cost || 1))
    if (cost > 0) this.scale = this.paces.get(kind)?.secondsForWork ?? this.scale
    if (total > 0) this.totals.set(kind, total)
    if (state === 'playing') this.playing.add(phase)
    else this.playing.delete(phase)
    if (state === 'over') this.counted.delete(phase)
    else this.counted.set(phase, done)
  }

  /** The seconds still needed, or undefined if it is too early to say. */
  at(now: number): number | undefined {
    this.passTo(now)
    const isTooEarly = ({ kind, cost }: Phase): boolean => {
      const { secondsForWork, seconds } = this.paceOf(kind)
      return secondsForWork === undefined && (seconds < SHORTEST_MEASURE || seconds > (SLACK * cost) / 1e6)
    }
    if (this.playing.size === 0 || [...this.playing].some(isTooEarly)) return undefined
    return [...this.counted.keys()].reduce((sum, phase) => sum + this.secondsFor(phase), 0)
  }

  private secondsFor({ kind, done, total, cost }: Phase): number {
    const games = (total || (this.totals.get(kind) ?? 0)) - done
    const measured = this.paces.get(kind)?.secondsForWork
    return measured === undefined ? games * cost * this.scale : games * (cost || 1) * measured
  }

  private passTo(now: number): void {
    for (const kind of new Set([...this.playing].map((phase) => phase.kind)))
      this.paceOf(kind).seconds += now - this.last
    this.last = now
  }

  private paceOf(kind: string): Pace {
    const pace = this.paces.get(kind) ?? new Pace()
    this.paces.set(kind, pace)
    return pace
  }
}

/** As a person would say it: "20 seconds", "a minute", "15 minutes", "3 hours". */
export function roundTime(seconds: number): string {
  const units = [
    ['second', 1, 52.5],
    ['minute', 60, 52.5],
    ['hour', 3600, 36],
    ['day', 86_400, Number.POSITIVE_INFINITY],
  ] as const
  const [unit, size] = units.find(([, each, most]) => seconds / each < most) ?? units[3]
  const step = unit === 'second' || seconds / size > 12 ? 5 : 1
  const number = step * Math.max(1, Math.round(seconds / size / step))
  if (number > 1) return `${count(number)} ${unit}s`
  return unit === 'hour' ? 'an hour' : `a ${unit}`
}
