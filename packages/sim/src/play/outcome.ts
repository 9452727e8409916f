import type { Metric } from '@townsim/engine/game'
import { Winners } from '@townsim/engine/teams'
import { DEFAULT_SCALE } from '../plan/tally.ts'
import { RunError } from '../text/errors.ts'
import type { SeatedMatch } from './seated-match.ts'

export const ENDINGS = ['won', 'drawn', 'stalled', 'limit'] as const
const WON = 0
export const DRAWN = 1
export const STALLED = 2
export const AT_LIMIT = 3

/** How a game ended, as whole numbers. */
export class Outcome {
  /** A place in ENDINGS. */
  ending = WON
  length = 0
  /** The winning teams. Where a game has no teams, each seat is one. */
  winners = 0
  readonly sides: Winners
  /** By seat, 1 for a winner. */
  readonly won: Uint8Array
  /** Fixed-point: by seat, if the game has scores, and by metric. */
  readonly scores: Float64Array
  readonly metrics: Float64Array
  readonly metricNames: string[]
  private readonly scales: number[]

  constructor(
    private readonly seated: SeatedMatch,
    metrics: Readonly<Record<string, Metric>>,
  ) {
    const { match } = seated
    this.sides = new Winners(match.players)
    this.won = this.sides.won
    this.scores = new Float64Array(match.score ? match.players : 0)
    this.metricNames = Object.keys(metrics)
    this.scales = Object.values(metrics).map((metric) => metric.scale ?? DEFAULT_SCALE)
    this.metrics = new Float64Array(this.scales.length)
  }

  get finished(): boolean {
    return this.ending <= DRAWN
  }

  /** Whether the game was lost: it ended with no winner, and had only one seat or one team. */
  get isLost(): boolean {
    return this.ending === DRAWN && this.sides.teams === 1
  }

  /** Reads the game that has just ended, from this match or from another that played the same game. */
  read(seated = this.seated): void {
    const { sides, scores, metrics } = this
    const { match } = seated
    const unfinished = match.unfinished?.()
    sides.read(match, !unfinished)
    this.winners = sides.winningTeams
    this.ending = unfinished ? ENDINGS.indexOf(unfinished) : this.winners > 0 ? WON : DRAWN
    this.length = seated.length
    if (unfinished && this.finished)
      throw new RunError(`unfinished() gave ${unfinished}; it must give 'stalled', 'limit' or undefined`)
    if (!Number.isInteger(this.length) || this.length < 0)
      throw new RunError(`its length is ${this.length}; it must be a whole number from 0`)
    for (let seat = 0; seat < scores.length; seat++) scores[seat] = fixed(match.score?.(seat), DEFAULT_SCALE, 'a score')
    // The first metric is the harness's own.
    metrics[0] = seated.decisions
    for (let i = 1; i < metrics.length; i++)
      metrics[i] = fixed(match.metric?.(this.metricNames[i]), this.scales[i], this.metricNames[i])
  }
}

function fixed(value: number | undefined, scale: number, name: string): number {
  if (typeof value === 'number' && Math.abs(value * scale) < 2 ** 52) return Math.round(value * scale)
  throw new RunError(`${name} is ${value}; it must be a number smaller than 2^52 / ${scale}`)
}
