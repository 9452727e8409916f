import type { Player } from '#bots/bot.ts'
import type { Actions } from '#engine/actions.ts'
import type { Chooser } from '#engine/chooser.ts'
import { Random } from '#engine/random.ts'

/** A seat of a sitting: its random stream, and the player who holds it for this game. */
export class Seat implements Chooser {
  readonly stream = new Random()
  player!: Player
  decisions = 0

  choose(view: unknown, legal: Actions): number {
    this.decisions++
    return this.player.choose(view, legal, this.stream)
  }
}
