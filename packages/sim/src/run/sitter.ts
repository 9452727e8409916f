import type { Player } from '#bots/bot.ts'
import type { Actions } from '#engine/actions.ts'
import type { Chooser } from '#engine/chooser.ts'
import { Random } from '#engine/random.ts'

/** Answers for one seat: the player who holds it in this game, with the seat's own stream. */
export class Sitter implements Chooser {
  readonly stream = new Random()
  player!: Player
  decisions = 0

  choose(view: unknown, legal: Actions): number {
    this.decisions++
    return this.player.choose(view, legal, this.stream)
  }
}
