import type { Actions } from '@townsim/engine/actions'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { Random } from '@townsim/engine/random'
import type { Playout } from './playout.ts'
import { placeOfBest } from './rating.ts'

/** How ratings and playouts are weighed together. */
export interface Terms {
  /** The most actions that are played out, and how far behind the best one may be rated. */
  readonly starters: number
  readonly margin: number
  /** What a point of rating counts for, in wins; and how many playouts a rating is as sure as. */
  readonly point: number
  readonly trust: number
  /** An action drops out once it is behind by about this standard error of a playout. */
  readonly drop: number
}

/** Shortlists actions by their ratings, and lets playouts on the same luck choose among them. */
export class Race {
  /** To be filled, by place in the legal list. */
  readonly ratings = new Float64Array(1024)
  private readonly shortlist: Int32Array
  private readonly totals: Float64Array
  private readonly luck = new Random()
  private readonly sameLuck = new Random()

  constructor(
    private readonly terms: Terms,
    private readonly playout: Playout,
    private readonly iterations: number,
  ) {
    this.shortlist = new Int32Array(terms.starters)
    this.totals = new Float64Array(terms.starters)
  }

  winner(view: SeatView, legal: Actions, random: Random): number {
    const { shortlist, totals, luck, sameLuck, terms } = this
    let count = this.makeShortlist(legal, random)
    for (let round = 1; round <= this.iterations && count > 1; round++) {
      luck.seedFrom(random)
      for (let i = 0; i < count; i++) {
        sameLuck.copy(luck)
        totals[i] += this.playout.chanceAfter(view, shortlist[i], sameLuck)
      }
      const least = totals[placeOfBest(totals, count, random)] - terms.drop * Math.sqrt(terms.trust + round)
      for (let i = count - 1; i >= 0; i--) {
        if (totals[i] >= least) continue
        totals[i] = totals[--count]
        shortlist[i] = shortlist[count]
      }
    }
    return shortlist[placeOfBest(totals, count, random)]
  }

  /** Takes the best-rated actions, and starts each one's total at its rating. */
  private makeShortlist(legal: Actions, random: Random): number {
    const { ratings, terms } = this
    let top = 0
    let count = 0
    for (; count < Math.min(terms.starters, legal.count); count++) {
      const next = placeOfBest(ratings, legal.count, random)
      if (count === 0) top = ratings[next]
      if (ratings[next] < top - terms.margin) break
      this.shortlist[count] = legal.at(next)
      this.totals[count] = terms.point * (ratings[next] - top)
      ratings[next] = Number.NEGATIVE_INFINITY
    }
    return count
  }
}
