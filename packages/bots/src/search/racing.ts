// Racing (Maron and Moore, "Hoeffding Races", 1993): sample a few candidates side by side, and drop each one as soon as
// it cannot catch the leader. The bound here is a normal one on paired differences, since the candidates share their
// random numbers, and each estimate starts from a prior.

import type { Actions } from '@townsim/engine/actions'
import type { Random } from '@townsim/engine/random'
import { argmax } from '../argmax.ts'

const MOST_CANDIDATES = 4
/** The estimate of an action that has been dropped. */
const OUT = Number.NEGATIVE_INFINITY
/** How many samples `noise` counts for in the variance. The first few real samples often show none. */
const NOISE_COUNT = 4

/** Figures are in wins, except `margin`, which is in points of rating. */
export interface RacingSettings {
  /** An action rated further than this behind the best is never sampled. */
  readonly margin: number
  /** An action's prior is `pointValue` × its rating + `criticWeight` × its mean static value. */
  readonly pointValue: number
  readonly criticWeight: number
  /** How many samples the prior counts for. */
  readonly priorCount: number
  /** The usual standard deviation of the difference between two actions in one sample. */
  readonly noise: number
  /** An action is dropped once it would not beat the leader by `epsilon` even at `zScore` standard errors better. */
  readonly zScore: number
  readonly epsilon: number
}

/** Tells a flat search which actions are still worth sampling. Its arrays are by place in `actions`. */
export class Racing {
  /** The shortlist, best-rated first. */
  readonly actions = new Int32Array(MOST_CANDIDATES)
  leader = 0
  private count = 0
  private running = 0
  private readonly ratingGaps = new Float64Array(MOST_CANDIDATES)
  private readonly latest = new Float64Array(MOST_CANDIDATES)
  private readonly staticTotals = new Float64Array(MOST_CANDIDATES)
  private readonly estimates = new Float64Array(MOST_CANDIDATES)
  /** By pair of places, the sum of their squared differences. */
  private readonly squares = new Float64Array(MOST_CANDIDATES * MOST_CANDIDATES)

  constructor(private readonly settings: RacingSettings) {}

  get isSettled(): boolean {
    return this.running < 2
  }

  /** Shortlists the best-rated actions and returns how many. It overwrites `ratings`, which is in `legal`'s order. */
  start(legal: Actions, ratings: Float64Array, random: Random): number {
    let top = 0
    let count = 0
    for (; count < Math.min(MOST_CANDIDATES, legal.count); count++) {
      const next = argmax(ratings, legal.count, random)
      if (count === 0) top = ratings[next]
      if (ratings[next] < top - this.settings.margin) break
      this.actions[count] = legal.at(next)
      this.ratingGaps[count] = ratings[next] - top
      ratings[next] = OUT
    }
    this.count = this.running = count
    this.leader = 0
    this.staticTotals.fill(0)
    this.estimates.fill(0)
    this.squares.fill(0)
    return count
  }

  isOut(place: number): boolean {
    return this.estimates[place] === OUT
  }

  record(place: number, value: number, staticValue: number): void {
    this.latest[place] = value
    this.staticTotals[place] += staticValue
  }

  /** Called whenever every running action has one more sample. `totals` holds the sums of their values. */
  eliminate(totals: Float64Array, samples: number, random: Random): void {
    const { count, estimates, squares, latest } = this
    const { pointValue, criticWeight, priorCount, noise, zScore, epsilon } = this.settings
    for (let i = 0; i < count; i++) {
      if (this.isOut(i)) continue
      const prior = pointValue * this.ratingGaps[i] + (criticWeight * this.staticTotals[i]) / samples
      estimates[i] = (priorCount * prior + totals[i]) / (priorCount + samples)
      for (let other = 0; other < count; other++) {
        const gap = latest[i] - latest[other]
        squares[MOST_CANDIDATES * i + other] += gap * gap
      }
    }
    const leader = argmax(estimates, count, random)
    for (let i = 0; i < count; i++) {
      if (i === leader || this.isOut(i)) continue
      const variance = (squares[MOST_CANDIDATES * leader + i] + NOISE_COUNT * noise * noise) / (samples + NOISE_COUNT)
      if (estimates[i] + zScore * Math.sqrt(variance / (samples + priorCount)) > estimates[leader] + epsilon) continue
      estimates[i] = OUT
      this.running--
    }
    this.leader = leader
  }
}
