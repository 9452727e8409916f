import type { Actions } from '#engine/actions.ts'
import { BUILDING, CLAIMING } from '#engine/adventure-town/table.ts'
import type { SeatView } from '#engine/adventure-town/view.ts'
import type { Random } from '#engine/random.ts'
import type { Player } from '../bot.ts'
import type { Trials } from '../search/flat.ts'
import type { Planner } from './planner.ts'

const SHORTLIST = 4
/** The win share that a playout must show to overrule one point of the planner's judgement. */
export const K = { prior: 0.01, margin: 6 }

/** Shortlists buildings by a tuned planner's ratings, and lets playouts decide between them. */
export class Expert implements Player<SeatView> {
  private readonly shortlist = new Int32Array(SHORTLIST)
  private readonly ratings = new Float64Array(SHORTLIST)

  constructor(
    private readonly planner: Planner,
    private readonly trials: Trials<SeatView>,
    private readonly iterations: number,
  ) {}

  choose(view: SeatView, legal: Actions, random: Random): number {
    const { shortlist, ratings, trials } = this
    const favourite = this.planner.choose(view, legal, random)
    if (view.table.phase !== BUILDING && view.table.phase !== CLAIMING) return favourite
    const count = this.makeShortlist(legal)
    const rounds = Math.floor(this.iterations / count)
    if (count === 1 || rounds === 0) return favourite
    trials.begin(count)
    trials.run(view, shortlist, count, rounds, random)
    let best = 0
    for (let i = 1; i < count; i++) {
      if ((trials.totals[i] - trials.totals[best]) / rounds > K.prior * (ratings[best] - ratings[i])) best = i
    }
    return shortlist[best]
  }

  reset(): void {}

  private makeShortlist(legal: Actions): number {
    const { worth } = this.planner
    let count = 0
    for (; count < Math.min(SHORTLIST, legal.count); count++) {
      let next = 0
      for (let i = 1; i < legal.count; i++) if (worth[i] > worth[next]) next = i
      if (count > 0 && worth[next] < this.ratings[0] - K.margin) break
      this.shortlist[count] = legal.at(next)
      this.ratings[count] = worth[next]
      worth[next] = Number.NEGATIVE_INFINITY
    }
    return count
  }
}
