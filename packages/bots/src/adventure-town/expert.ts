import type { Actions } from '@townsim/engine/actions'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import { DRAFTING, SPENDING } from '@townsim/engine/adventure-town/table'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import { COIN } from './lines.ts'
import { Lookahead } from './lookahead.ts'
import { Planner } from './planner.ts'
import { placeOfBest } from './rating.ts'
import { Rivals } from './rivals.ts'
import { TUNED } from './weights.ts'

const SHORTLIST = 4
/** Actions rated within this of the best are worth playing out. */
const MARGIN = 6
/** A rating counts as this many playouts, and a point of it as this much win share. */
const TRUST = 40
const POINT = 0.0025
/** An action drops out once it is behind by about this standard error of a playout. */
const DROP = 0.22

/** Shortlists actions by a tuned planner's ratings and by what they deny to rivals, and lets playouts choose. */
export class Expert implements Player<SeatView> {
  private readonly planner: Planner
  private readonly lookahead: Lookahead
  private readonly rivals = new Rivals()
  private readonly shortlist = new Int32Array(SHORTLIST)
  private readonly totals = new Float64Array(SHORTLIST)
  private readonly luck = new Random()
  private readonly sameLuck = new Random()

  constructor(
    rules: Rules,
    private readonly iterations: number,
  ) {
    this.planner = new Planner(rules, TUNED)
    this.lookahead = new Lookahead(rules, this.rivals)
  }

  choose(view: SeatView, legal: Actions, random: Random): number {
    const { rules, board } = view
    const { phase } = view.table
    const { worth, lines } = this.planner
    const favourite = this.planner.choose(view, legal, random)
    this.rivals.observe(view)
    // Spending is a close choice only where a line could be taken now or kept for more.
    if (phase < DRAFTING || (phase === SPENDING && (rules.unspentOnly || board.finishable() === 0))) return favourite
    for (let i = 0; i < legal.count; i++) {
      if (phase === DRAFTING) worth[i] += this.rivals.denial(view, legal.at(i))
      if (phase === SPENDING) worth[i] = lines.gain(board, legal.at(i)) / COIN
    }
    return this.race(view, this.makeShortlist(legal, random), random)
  }

  reset(): void {
    this.rivals.forget()
  }

  /** Takes the best-rated actions, and starts each one's total at its rating, as if from so many playouts. */
  private makeShortlist(legal: Actions, random: Random): number {
    const { worth } = this.planner
    let top = 0
    let count = 0
    for (; count < Math.min(SHORTLIST, legal.count); count++) {
      const next = placeOfBest(worth, legal.count, random)
      if (count === 0) top = worth[next]
      if (worth[next] < top - MARGIN) break
      this.shortlist[count] = legal.at(next)
      this.totals[count] = TRUST * POINT * (worth[next] - top)
      worth[next] = Number.NEGATIVE_INFINITY
    }
    return count
  }

  /** Plays all that are still in the race on the same luck, dropping any that falls clearly behind. */
  private race(view: SeatView, starters: number, random: Random): number {
    const { shortlist, totals, luck, sameLuck } = this
    let count = starters
    for (let round = 1; round <= this.iterations && count > 1; round++) {
      luck.seedFrom(random)
      for (let i = 0; i < count; i++) {
        sameLuck.copy(luck)
        totals[i] += this.lookahead.chanceAfter(view, shortlist[i], sameLuck)
      }
      const least = totals[placeOfBest(totals, count, random)] - DROP * Math.sqrt(TRUST + round)
      for (let i = count - 1; i >= 0; i--) {
        if (totals[i] >= least) continue
        totals[i] = totals[--count]
        shortlist[i] = shortlist[count]
      }
    }
    return shortlist[placeOfBest(totals, count, random)]
  }
}
