import type { Actions } from '@townsim/engine/actions'
import { NO_QUESTION } from '@townsim/engine/adventure-town/agenda'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import { DRAFTING, SPENDING } from '@townsim/engine/adventure-town/table'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Watcher } from '@townsim/engine/adventure-town/watcher'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import type { Net } from '../learning/net.ts'
import { BUILT, Critic } from './critic.ts'
import { NetPlayer } from './learner.ts'
import { Playout } from './playout.ts'
import type { Terms } from './race.ts'
import { Race } from './race.ts'
import type { Rivals } from './rivals.ts'

const TERMS: Terms = { starters: 4, margin: 6, point: 0.02, trust: 4, drop: 0.015 }

/** Lets the net play the seat on until just before the next flip, and then asks the critic. */
class Foresight extends Playout implements Watcher {
  private readonly critic: Critic
  private judged = -1

  constructor(
    rules: Rules,
    rivals: Rivals,
    private readonly net: Net,
    private readonly player = new NetPlayer(rules, net),
  ) {
    super(rules, rivals, player)
    this.match.watcher = this
    this.critic = new Critic(this.match, net)
  }

  flipping(): void {
    if (this.isFarEnough()) return
    this.net.clear()
    this.judged = this.net.chances[this.critic.judge(BUILT) + this.seat]
  }

  protected begin(): void {
    this.player.describer.rivals.copy(this.rivals)
    this.judged = -1
  }

  protected isFarEnough(): boolean {
    return this.judged >= 0
  }

  protected chance(): number {
    const { match } = this
    if (this.isFarEnough()) return this.judged
    let winners = 0
    for (let seat = 0; seat < match.players; seat++) winners += Number(match.wins(seat))
    return match.wins(this.seat) ? 1 / winners : 0
  }
}

/** The net names the actions worth a thought, and playouts that end in its critic's judgement choose among them. */
export class Expert implements Player<SeatView> {
  private readonly player: NetPlayer
  private readonly race: Race

  constructor(
    rules: Rules,
    private readonly net: Net,
    iterations: number,
  ) {
    this.player = new NetPlayer(rules, net)
    this.race = new Race(TERMS, new Foresight(rules, this.player.describer.rivals, net), iterations)
  }

  choose(view: SeatView, legal: Actions, random: Random): number {
    const { phase, agenda } = view.table
    // Spending is a close choice only where a line could be taken now or kept for more.
    if (phase < DRAFTING || agenda.question !== NO_QUESTION || (phase === SPENDING && view.board.finishable() === 0))
      return this.player.choose(view, legal, random)
    const row = this.player.weigh(view, legal, 1)
    for (let i = 0; i < legal.count; i++) this.race.ratings[i] = this.net.scores[row + i]
    return this.race.winner(view, legal, random)
  }

  reset(): void {
    this.player.reset()
  }
}
