import { botLabels, lineUp, type Variant } from '../plan/plan.ts'
import type { Histogram, Moments, Recorder } from '../plan/recorder.ts'
import { SHARE_SCALE } from '../plan/tally.ts'
import { GoalCounting } from './goal-counting.ts'
import { AT_LIMIT, DRAWN, type Outcome } from './outcome.ts'

/** What every run counts of a variant's games. */
export class Counting {
  private readonly endings: Histogram
  private readonly winners: Histogram
  private readonly lengths: Histogram
  /** The lengths of the games that reached a limit. */
  private readonly cutOff: Histogram
  /** By seat, its wins by the number of winners. */
  private readonly seats: Histogram[]
  private readonly scores: Moments[]
  private readonly metrics: Moments[]
  /** Only in mixed runs, or with teams. By bot, 256 × its winners + all winners; by bot and seat, the winners, or 0 for a loss. */
  private readonly bots: Histogram[]
  private readonly botSeats: Histogram[][]
  private readonly botAt: number[]
  private readonly botWins: Uint8Array
  private readonly goals: GoalCounting | null

  constructor(
    recorder: Recorder,
    variant: Variant,
    private readonly outcome: Outcome,
  ) {
    const labels = botLabels(variant)
    const players = outcome.won.length
    const { hasTeams, goal } = variant.traits ?? {}
    this.goals = hasTeams || goal === 'score' ? new GoalCounting(recorder, variant, outcome) : null
    this.endings = recorder.histogram('endings')
    this.winners = recorder.histogram('winners')
    this.lengths = recorder.histogram('length')
    this.cutOff = recorder.histogram('cut-off')
    this.seats = recorder.histograms('seat', players)
    this.scores = recorder.momentsEach('score', outcome.scores.length)
    this.metrics = outcome.metricNames.map((name) => recorder.moments(`metric/${name}`))
    this.bots = recorder.histograms('bot', labels.length > 1 || hasTeams ? labels.length : 0)
    this.botSeats = this.bots.map((_, bot) => recorder.histograms(`bot/${bot}/seat`, players))
    this.botAt = lineUp(variant).map((bot) => labels.indexOf(bot.label))
    this.botWins = new Uint8Array(labels.length)
  }

  add(places: Uint8Array): void {
    const { won, winners, scores, metrics, ending, length } = this.outcome
    this.endings.add(ending)
    this.winners.add(winners)
    if (ending <= DRAWN) this.lengths.add(length)
    else if (ending === AT_LIMIT) this.cutOff.add(length)
    for (let seat = 0; seat < won.length; seat++) if (won[seat] === 1) this.seats[seat].add(winners)
    for (let seat = 0; seat < scores.length; seat++) this.scores[seat].add(scores[seat])
    for (let i = 0; i < metrics.length; i++) this.metrics[i].add(metrics[i])
    this.goals?.add(places)
    if (this.bots.length === 0) return
    for (let seat = 0; seat < won.length; seat++) {
      const bot = this.botAt[places[seat]]
      this.botWins[bot] += won[seat]
      this.botSeats[bot][seat].add(won[seat] * winners)
    }
    for (let bot = 0; bot < this.bots.length; bot++) {
      if (this.botWins[bot] > 0) this.bots[bot].add(256 * this.botWins[bot] + winners)
      this.botWins[bot] = 0
    }
  }
}

/** A batch's games under the baseline, kept so that each variant's can be set against them. */
export class Baseline {
  readonly rows: Float64Array
  readonly width: number

  constructor(
    readonly variant: Variant,
    readonly outcome: Outcome,
    games: number,
  ) {
    this.width = 2 + outcome.metrics.length + outcome.won.length + outcome.scores.length
    this.rows = new Float64Array(games * this.width)
  }

  keep(index: number): void {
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
    this.focus = variant.steer ? recorder.moments('paired/focus') : null
  }

  add(index: number, focus: number): void {
    const { row, differences } = this
    const { rows, width } = this.baseline
    const start = index * width
    writeRow(this.outcome, this.variant, row, 0)
    const finishes = (row[0] >= 0 ? 2 : 0) + (rows[start] >= 0 ? 1 : 0)
    this.finishes.add(finishes)
    for (let i = finishes === 3 ? 0 : 2; i < differences.length; i++) differences[i].add(row[i] - rows[start + i])
    const at = 2 + this.outcome.metrics.length + focus
    this.focus?.add(row[at] - rows[start + at])
  }
}
