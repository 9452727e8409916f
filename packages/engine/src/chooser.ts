import type { Actions } from './actions.ts'
import type { Match } from './game.ts'

/** What a chooser answers to stop play at a decision, which stays open. */
export const LATER = -1

/** Chooses for a seat while a match runs its own loop, which is quicker than calling `advance` for each move. */
export interface Chooser<View = unknown> {
  /** One of the legal actions, of which there are at least two, or `LATER`. */
  choose(view: View, legal: Actions): number
}

/** Gives each seat of a match a chooser. The function returned plays until the game ends or one answers `LATER`. */
export type Autoplay = (match: Match, seats: readonly Chooser[]) => () => void

/** Answers once with the action that it holds, and then with `LATER`. This lets `advance` reuse the same loop. */
export class OneAnswer implements Chooser {
  action = LATER

  choose(): number {
    const { action } = this
    this.action = LATER
    return action
  }
}
