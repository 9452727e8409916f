import type { Player } from '@townsim/bots/bot'
import { Actions } from '@townsim/engine/actions'
import { illegal, type Match } from '@townsim/engine/game'
import type { Random } from '@townsim/engine/random'
import { refuseIfPromise } from '../kit/bots.ts'
import { RunError } from '../text/errors.ts'

/** Gives a user's bot its own list of the actions, and refuses any other answer. */
export class CheckedPlayer implements Player {
  private offered = new Actions()
  private lender: Actions | null = null
  player!: Player

  constructor(private readonly match: Match) {}

  choose(view: unknown, legal: Actions, random: Random): number {
    if (legal !== this.lender) this.borrowFrom(legal)
    this.offered.copy(legal)
    const action = this.player.choose(view, this.offered, random)
    return legal.has(action) ? action : this.refuse(action, legal)
  }

  /** A game may keep its actions in a class of its own, which is quickest to copy into the same. */
  private borrowFrom(legal: Actions): void {
    this.lender = legal
    if (legal.constructor !== this.offered.constructor) this.offered = new (legal.constructor as typeof Actions)()
  }

  private refuse(action: number, legal: Actions): never {
    refuseIfPromise(action, 'choose')
    throw new RunError(illegal(this.match, action, legal))
  }
}
