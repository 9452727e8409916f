import type { Actions } from '@townsim/engine/actions'
import type { Random } from '@townsim/engine/random'
import { placeOfBest } from './rating.ts'

/** The best-rated actions of a choice, best first. */
export class Shortlist {
  /** To be filled, by place in the legal list. */
  readonly ratings = new Float64Array(1024)
  readonly actions: Int32Array
  /** Each one's rating less the best. */
  readonly behind: Float64Array

  constructor(most: number) {
    this.actions = new Int32Array(most)
    this.behind = new Float64Array(most)
  }

  /** Takes those that are rated within a margin of the best, and returns how many. */
  fill(legal: Actions, margin: number, random: Random): number {
    const { ratings, actions } = this
    let top = 0
    let count = 0
    for (; count < Math.min(actions.length, legal.count); count++) {
      const next = placeOfBest(ratings, legal.count, random)
      if (count === 0) top = ratings[next]
      if (ratings[next] < top - margin) break
      actions[count] = legal.at(next)
      this.behind[count] = ratings[next] - top
      ratings[next] = Number.NEGATIVE_INFINITY
    }
    return count
  }
}
