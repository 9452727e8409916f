import type { Player } from '@townsim/bots/bot'
import type { Actions } from '@townsim/engine/actions'
import type { Chooser } from '@townsim/engine/chooser'
import { Random } from '@townsim/engine/random'

/** Answers for one seat: the player who holds it in this game, with the seat's own stream. */
export class BotChooser implements Chooser {
  readonly stream = new Random()
  player!: Player
  decisions = 0

  choose(view: unknown, legal: Actions): number {
    this.decisions++
    return this.player.choose(view, legal, this.stream)
  }
}
