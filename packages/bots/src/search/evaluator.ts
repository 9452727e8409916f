import type { Actions } from '@townsim/engine/actions'
import type { Match } from '@townsim/engine/game'
import type { Random } from '@townsim/engine/random'

/** How a search values a position at which it stops. The default is a rollout. */
export interface Evaluator<View = unknown> {
  /**
   * Judges an imagined game that is still going, by filling `values` by seat: the chance of winning, or for a game that
   * is played for score the score to be expected. It may play the match on, and need fill nothing if that ends it. It
   * returns the number of moves that it played.
   */
  evaluate(match: Match<View>, values: Float64Array, random: Random): number
  /** Fills `weights`, in the order of `legal`, with how promising each action is: from 0, and 1 in all. */
  prior?(view: View, legal: Actions, weights: Float64Array): void
}
