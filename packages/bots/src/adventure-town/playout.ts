import type { Actions } from '@townsim/engine/actions'
import { AdventureTownMatch, autoplay } from '@townsim/engine/adventure-town/match'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Chooser } from '@townsim/engine/chooser'
import { LATER } from '@townsim/engine/chooser'
import { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import type { OpponentModel } from './opponent-model.ts'
import { Planner } from './planner.ts'
import { PRACTISED } from './weights.ts'

/** Plays on from a guess in which the rivals have the numbers that they seem to, and play as planners do. */
export abstract class Playout implements Chooser<SeatView> {
  protected readonly match: AdventureTownMatch
  private readonly playOn: () => void
  /** One for each seat, since each keeps what it last worked out. */
  private readonly planners: Planner[]
  private readonly ties = new Random()
  /** Of the playout under way: whose it is, and what settles its ties. */
  protected seat = 0
  private salt = 0

  constructor(
    protected readonly rules: Rules,
    protected readonly opponents: OpponentModel,
    private readonly self: Player<SeatView>,
  ) {
    this.match = new AdventureTownMatch(rules)
    this.playOn = autoplay(
      this.match,
      this.match.views.map(() => this),
    )
    this.planners = this.match.views.map(() => new Planner(rules, PRACTISED))
  }

  /** The seat's chance of winning after this action, under one guess. */
  chanceAfter(view: SeatView, action: number, random: Random): number {
    const { match } = this
    this.guess(view, random)
    this.seat = view.seat
    this.salt = random.next() >> 2
    this.begin()
    match.advance(action)
    this.playOn()
    return this.chance()
  }

  choose(view: SeatView, legal: Actions): number {
    const { table, seat } = view
    const { ties, salt } = this
    if (this.isFarEnough()) return LATER
    // A tie falls the same way at the same point of every playout of this guess, or ties would drown the comparison.
    ties.set(salt | 1, Math.imul(salt + 64 * table.round + 8 * table.phase + seat, 0x9e3779b1), salt | 1, salt | 1)
    return (seat === this.seat ? this.self : this.planners[seat]).choose(view, legal, ties)
  }

  protected guess(view: SeatView, random: Random): void {
    const { match } = this
    match.guess(view, random)
    for (let seat = 0; seat < match.players && this.rules.oneNumberServes; seat++) {
      if (seat !== view.seat) this.opponents.renumber(seat, match.quests[seat], random)
    }
  }

  protected abstract begin(): void
  protected abstract isFarEnough(): boolean
  /** The seat's chance, where play has stopped or ended. */
  protected abstract chance(): number
}
