import type { Player } from '@townsim/bots/bot'
import { Actions } from '@townsim/engine/actions'
import { illegal, type Match } from '@townsim/engine/game'
import type { Random } from '@townsim/engine/random'
import { refuseIfPromise } from '../kit/bots.ts'
import type { Steer } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'

/** Gives a user's bot its own list of the actions, and refuses any other answer. */
export class Checked implements Player {
  private readonly offered = new Actions()
  player: Player | undefined = undefined

  constructor(private readonly match: Match) {}

  choose(view: unknown, legal: Actions, random: Random): number {
    this.offered.clear()
    for (let i = 0; i < legal.count; i++) this.offered.add(legal.at(i))
    const action = this.player?.choose(view, this.offered, random)
    refuseIfPromise(action, 'choose')
    if (action === undefined || !legal.has(action)) throw new RunError(illegal(this.match, action, legal))
    return action
  }
}

/** Narrows a player's choices to obey a steer, wherever that leaves it any. */
export class Steered implements Player {
  private readonly offered = new Actions()
  player: Player | undefined = undefined

  constructor(private readonly steer: Steer) {}

  choose(view: unknown, legal: Actions, random: Random): number {
    const { offered, steer } = this
    offered.clear()
    for (let i = 0; i < legal.count; i++) {
      if (steer.actions.includes(legal.at(i)) === (steer.rule === 'force')) offered.add(legal.at(i))
    }
    if (offered.count === 1) return offered.at(0)
    return (this.player as Player).choose(view, offered.count > 0 ? offered : legal, random)
  }
}
