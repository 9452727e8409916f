import { botLabels, lineUp, type Variant } from '../plan/plan.ts'
import type { Histogram, Moments, Recorder } from '../plan/recorder.ts'
import { GoalCounting } from './goal-counting.ts'
import { AT_LIMIT, DRAWN, type Outcome } from './outcome.ts'

/** What follows this in a counter's name is the cause of a stall, and the counter holds those games' lengths. */
export const STALLS = 'stalls/'

/** What every run counts of a variant's games. */
export class Counting {
  private readonly endings: Histogram
  private readonly winners: Histogram
  private readonly lengths: Histogram
  /** The lengths of the games that reached a limit. */
  private readonly cutOff: Histogram
  private readonly stalls = new Map<string, Histogram>()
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
    private readonly recorder: Recorder,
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

  addStall(cause = ''): void {
    const lengths = this.stalls.get(cause) ?? this.recorder.histogram(STALLS + cause)
    this.stalls.set(cause, lengths)
    lengths.add(this.outcome.length)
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
