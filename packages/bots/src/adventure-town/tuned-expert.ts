import type { Actions } from '@townsim/engine/actions'
import { NO_QUESTION } from '@townsim/engine/adventure-town/agenda'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import { DRAFTING, SPENDING } from '@townsim/engine/adventure-town/table'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import { COIN } from './lines.ts'
import { Lookahead } from './lookahead.ts'
import { OpponentModel } from './opponent-model.ts'
import { Planner } from './planner.ts'
import type { Terms } from './race.ts'
import { Race } from './race.ts'
import { TUNED } from './weights.ts'

const TERMS: Terms = { starters: 4, margin: 6, point: 0.1, trust: 40, drop: 0.22 }

/** The expert without a net: it rates actions by tuned weights and by what they deny to rivals. */
export class TunedExpert implements Player<SeatView> {
  private readonly planner: Planner
  private readonly opponents = new OpponentModel()
  private readonly race: Race

  constructor(rules: Rules, iterations: number) {
    this.planner = new Planner(rules, TUNED)
    this.race = new Race(TERMS, new Lookahead(rules, this.opponents), iterations)
  }

  choose(view: SeatView, legal: Actions, random: Random): number {
    const { rules, board } = view
    const { phase, agenda } = view.table
    const { worth, lines } = this.planner
    const { ratings } = this.race.shortlist
    const favourite = this.planner.choose(view, legal, random)
    if (agenda.question !== NO_QUESTION) return favourite
    this.opponents.observe(view)
    // Spending is a close choice only where a line could be taken now or kept for more.
    if (phase < DRAFTING || (phase === SPENDING && (rules.unspentOnly || board.finishable() === 0))) return favourite
    for (let i = 0; i < legal.count; i++) {
      const action = legal.at(i)
      ratings[i] = phase === SPENDING ? lines.gain(board, action) / COIN : worth[i]
      if (phase === DRAFTING) ratings[i] += this.opponents.denial(view, action)
    }
    return this.race.winner(view, legal, random)
  }

  reset(): void {
    this.opponents.forget()
  }
}
