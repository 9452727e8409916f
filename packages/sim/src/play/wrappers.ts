import type { Player } from '@townsim/bots/bot'
import { Actions } from '@townsim/engine/actions'
import { illegal, type Match } from '@townsim/engine/game'
import type { Random } from '@townsim/engine/random'
import { refuseIfPromise } from '../kit/bots.ts'
import type { Steer } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'

/** Gives a user's bot its own list of the actions, and refuses any other answer. */
export class Checked implements Player {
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

/** What makes a seat play otherwise than its bot would, at some decisions only. */
export interface Restraint {
  /** Whether it would stop the seat from taking this action. */
  stops(action: number, legal: Actions): boolean
}

/** Has a player choose again, among fewer actions, whenever its choice breaks a steer that can be obeyed. */
export class Steered implements Player, Restraint {
  private readonly offered = new Actions()
  player: Player | undefined = undefined

  constructor(private readonly steer: Steer) {}

  stops(action: number, legal: Actions): boolean {
    const { actions, rule } = this.steer
    const isForced = rule === 'force'
    if (actions.includes(action) === isForced) return false
    if (isForced) {
      for (let i = 0; i < actions.length; i++) if (legal.has(actions[i])) return true
    } else for (let i = 0; i < legal.count; i++) if (!actions.includes(legal.at(i))) return true
    return false
  }

  choose(view: unknown, legal: Actions, random: Random): number {
    const { offered, steer } = this
    const player = this.player as Player
    const action = player.choose(view, legal, random)
    if (!this.stops(action, legal)) return action
    offered.clear()
    for (const each of legal) if (steer.actions.includes(each) === (steer.rule === 'force')) offered.add(each)
    return offered.count === 1 ? offered.at(0) : player.choose(view, offered, random)
  }
}

/** Plays as the seat's own player does, and notes which restraints would have changed its game. */
export class Witness implements Player {
  player!: Player

  constructor(
    private readonly restraints: readonly Restraint[],
    private readonly changed: Uint8Array,
  ) {}

  choose(view: unknown, legal: Actions, random: Random): number {
    const { restraints, changed } = this
    const action = this.player.choose(view, legal, random)
    for (let i = 0; i < restraints.length; i++)
      if (changed[i] === 0 && restraints[i].stops(action, legal)) changed[i] = 1
    return action
  }
}
