import type { Actions } from '@townsim/engine/actions'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { Random } from '@townsim/engine/random'
import type { Playout } from './playout.ts'
import { placeOfBest } from './rating.ts'
import { Shortlist } from './shortlist.ts'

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
  readonly shortlist: Shortlist
  private readonly totals: Float64Array
  private readonly luck = new Random()
  private readonly sameLuck = new Random()

  constructor(
    private readonly terms: Terms,
    private readonly playout: Playout,
    private readonly iterations: number,
  ) {
    this.shortlist = new Shortlist(terms.starters)
    this.totals = new Float64Array(terms.starters)
  }

  winner(view: SeatView, legal: Actions, random: Random): number {
    const { totals, luck, sameLuck, terms } = this
    const { actions, behind } = this.shortlist
    let count = this.shortlist.fill(legal, terms.margin, random)
    for (let i = 0; i < count; i++) totals[i] = terms.point * behind[i]
    for (let round = 1; round <= this.iterations && count > 1; round++) {
      luck.seedFrom(random)
      for (let i = 0; i < count; i++) {
        sameLuck.copy(luck)
        totals[i] += this.playout.chanceAfter(view, actions[i], sameLuck)
      }
      const least = totals[placeOfBest(totals, count, random)] - terms.drop * Math.sqrt(terms.trust + round)
      for (let i = count - 1; i >= 0; i--) {
        if (totals[i] >= least) continue
        totals[i] = totals[--count]
        actions[i] = actions[count]
      }
    }
    return actions[placeOfBest(totals, count, random)]
  }
}
