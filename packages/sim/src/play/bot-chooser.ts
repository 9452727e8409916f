import type { Player } from '@townsim/bots/bot'
import type { Actions } from '@townsim/engine/actions'
import type { Chooser } from '@townsim/engine/chooser'
import { Random } from '@townsim/engine/random'
import { type Heartbeat, MOVE, SEAT, THINKING } from './heartbeat.ts'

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

/** What a table keeps of a game as it goes. */
interface Progress {
  readonly heartbeat: Heartbeat
  readonly record: number[]
  readonly isRecording: boolean
  moves: number
}

/** Keeps the heartbeat and the record while a match plays on by itself, at a table with a user's code. */
export class WatchedChooser implements Chooser {
  constructor(
    private readonly chooser: BotChooser,
    private readonly seat: number,
    private readonly table: Progress,
    private readonly mostMoves: number,
    private readonly onEndless: () => never,
  ) {}

  choose(view: unknown, legal: Actions): number {
    const { table } = this
    const { heartbeat } = table
    if (table.moves === this.mostMoves) this.onEndless()
    heartbeat[SEAT] = this.seat + 1
    heartbeat[THINKING] = 1
    const action = this.chooser.choose(view, legal)
    heartbeat[THINKING] = 0
    heartbeat[MOVE] = ++table.moves
    if (table.isRecording) table.record.push(action)
    return action
  }
}
