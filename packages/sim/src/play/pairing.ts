import type { Variant } from '../plan/plan.ts'
import type { Histogram, Moments, Recorder } from '../plan/recorder.ts'
import { SHARE_SCALE } from '../plan/tally.ts'
import type { Outcome } from './outcome.ts'

/**
 * The baseline's outcomes in a batch. Every variant plays the same seeds (common random numbers), so each game can be
 * compared with its twin.
 */
export class Baseline {
  readonly rows: Float64Array
  readonly width: number
  /** By game, what any deviating seats got. */
  readonly payoffs: Float64Array

  constructor(
    readonly variant: Variant,
    readonly outcome: Outcome,
    games: number,
  ) {
    this.width = 2 + outcome.metrics.length + outcome.won.length + outcome.scores.length
    this.rows = new Float64Array(games * this.width)
    this.payoffs = new Float64Array(games)
  }

  keep(index: number, payoff: number): void {
    this.payoffs[index] = payoff
    writeRow(this.outcome, this.variant, this.rows, index * this.width)
  }
}

/** Length (−1 if unfinished), milliseconds at the table, metrics, win shares, scores. */
function writeRow(outcome: Outcome, { pace }: Variant, rows: Float64Array, start: number): void {
  const { metrics, won, scores, length } = outcome
  let at = start
  rows[at++] = outcome.finished ? length : -1
  rows[at++] = pace ? Math.round(1000 * (pace.setup + length * pace.perUnit)) : 0
  for (let i = 0; i < metrics.length; i++) rows[at++] = metrics[i]
  for (let seat = 0; seat < won.length; seat++)
    rows[at++] = won[seat] === 1 ? Math.round(SHARE_SCALE / outcome.winners) : 0
  for (let seat = 0; seat < scores.length; seat++) rows[at++] = scores[seat]
}

/** Tallies a variant's difference from the baseline, game by game. */
export class Pairing {
  private readonly row: Float64Array
  /** 2 if the variant finished, plus 1 if the baseline did. */
  private readonly finishes: Histogram
  /** One for each entry of a row. Seats are compared only between tables of one size. */
  private readonly differences: Moments[]
  private readonly focus: Moments | null
  private readonly gains: Moments | null

  constructor(
    recorder: Recorder,
    private readonly variant: Variant,
    private readonly outcome: Outcome,
    private readonly baseline: Baseline,
  ) {
    const { won, scores, metricNames } = outcome
    const sameSeats = won.length === baseline.outcome.won.length
    this.row = new Float64Array(2 + metricNames.length + won.length + scores.length)
    this.finishes = recorder.histogram('paired/finished')
    this.differences = [
      recorder.moments('paired/length'),
      recorder.moments('paired/milliseconds'),
      ...metricNames.map((name) => recorder.moments(`paired/metric/${name}`)),
      ...recorder.momentsEach('paired/seat', sameSeats ? won.length : 0),
      ...recorder.momentsEach('paired/score', sameSeats ? scores.length : 0),
    ]
    this.focus = variant.deviation?.actions ? recorder.moments('paired/focus') : null
    this.gains = variant.deviation && !this.focus ? recorder.moments('paired/deviation') : null
  }

  add(index: number, focus: number, payoff: number): void {
    const { row, differences } = this
    const { rows, width, payoffs } = this.baseline
    const start = index * width
    writeRow(this.outcome, this.variant, row, 0)
    const finishes = (row[0] >= 0 ? 2 : 0) + (rows[start] >= 0 ? 1 : 0)
    this.finishes.add(finishes)
    for (let i = finishes === 3 ? 0 : 2; i < differences.length; i++) differences[i].add(row[i] - rows[start + i])
    const at = 2 + this.outcome.metrics.length + focus
    this.focus?.add(row[at] - rows[start + at])
    this.gains?.add(payoff - payoffs[index])
  }
}
