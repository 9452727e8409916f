import { goalOf } from '@townsim/engine/game'
import type { ConfiguredGame, TrainingEnvironment } from './learner.ts'
import { isRecord } from './model.ts'

/** Normalizes the payoffs of a game that a learner knows nothing else about. Saved bots hold these fields. */
export interface PayoffScale {
  readonly middle: number
  readonly spread: number
  /** The discount factor for each unit of length. It is below 1 only where the goal is `shortest`. */
  readonly patience: number
}

export function isPayoffScale(value: unknown): value is PayoffScale {
  return isRecord(value) && [value.middle, value.spread, value.patience].every(Number.isFinite)
}

/** Estimates the scale from games played at random. */
export class PayoffScaleFinder {
  private games = 0
  private lengths = 0
  private count = 0
  private sum = 0
  private squares = 0
  private first = Number.NaN

  add(environment: TrainingEnvironment, game: number): void {
    this.games++
    this.lengths += environment.length
    for (const seat of environment.learners(game)) {
      // Measuring from the first payoff keeps a large offset from costing the variance its precision.
      if (Number.isNaN(this.first)) this.first = environment.payoffs[seat]
      const payoff = environment.payoffs[seat] - this.first
      this.count++
      this.sum += payoff
      this.squares += payoff * payoff
    }
  }

  scale({ game, options }: ConfiguredGame): PayoffScale {
    const goal = goalOf(game, options)
    const mean = this.sum / this.count
    if (goal === 'score')
      return {
        middle: this.first + mean,
        spread: Math.sqrt(Math.max(0, this.squares / this.count - mean * mean)) || 1,
        patience: 1,
      }
    const patience = goal === 'shortest' ? 1 - 1 / (1 + this.lengths / this.games) : 1
    return { middle: goal === 'shortest' ? 0 : this.first + mean, spread: 0.5, patience }
  }
}

/** The discount over `length` units, by repeated squaring, since `**` may differ between JavaScript engines. */
export function discount({ patience }: PayoffScale, length: number): number {
  let left = 1
  for (let base = patience, rest = patience < 1 ? length : 0; rest > 0; rest >>= 1, base *= base)
    if (rest & 1) left *= base
  return left
}

export function normalized({ middle, spread }: PayoffScale, payoff: number): number {
  return (payoff - middle) / spread
}
