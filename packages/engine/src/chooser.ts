import type { Actions } from './actions.ts'
import type { Match } from './game.ts'

/** What a chooser answers to stop play at a decision, which stays open. */
export const LATER = -1

/** Answers for a seat while a match plays on by itself, which is quicker than being advanced move by move. */
export interface Chooser<View = unknown> {
  /** One of the legal actions, of which there are at least two, or `LATER`. */
  choose(view: View, legal: Actions): number
}

/** Seats these choosers at a match. The function returned plays it on, to its end or to a `LATER`. */
export type Autoplay = (match: Match, seats: readonly Chooser[]) => () => void

/** Gives the one action that it holds, to whichever seat asks first, and after that `LATER`. */
export class OneAnswer implements Chooser {
  action = LATER

  choose(): number {
    const { action } = this
    this.action = LATER
    return action
  }
}
