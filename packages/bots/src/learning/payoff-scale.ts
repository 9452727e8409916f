import { goalOf } from '@townsim/engine/game'
import type { Arena, Rulebook } from './learner.ts'
import { isRecord } from './model.ts'

/** How a game's payoffs are put on one scale, for learners that know nothing else of it. */
export interface PayoffScale {
  readonly middle: number
  readonly spread: number
  /** What is left of a win after each unit of length: less than 1 only in a race. */
  readonly patience: number
}

export function isPayoffScale(value: unknown): value is PayoffScale {
  return isRecord(value) && [value.middle, value.spread, value.patience].every(Number.isFinite)
}

/** Gathers the scale from games played at random. */
export class PayoffScaleFinder {
  private games = 0
  private lengths = 0
  private count = 0
  private sum = 0
  private squares = 0
  private first = Number.NaN

  add(arena: Arena, game: number): void {
    this.games++
    this.lengths += arena.length
    for (const seat of arena.learners(game)) {
      // Measuring from the first payoff keeps a large offset from swallowing the spread.
      if (Number.isNaN(this.first)) this.first = arena.payoffs[seat]
      const payoff = arena.payoffs[seat] - this.first
      this.count++
      this.sum += payoff
      this.squares += payoff * payoff
    }
  }

  scale({ game, options }: Rulebook): PayoffScale {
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

/** What is left of a win after so long. It multiplies, since a power may differ between engines. */
export function discount({ patience }: PayoffScale, length: number): number {
  let left = 1
  for (let base = patience, rest = patience < 1 ? length : 0; rest > 0; rest >>= 1, base *= base)
    if (rest & 1) left *= base
  return left
}

export function normalized({ middle, spread }: PayoffScale, payoff: number): number {
  return (payoff - middle) / spread
}
