/** The wording of mistakes that both `townsim check` and a run can find. */

import type { Game } from '../game.ts'
import { isPlain } from '../plain/define.ts'

export const STATE_OUTSIDE =
  'Make every list and record of the state afresh in setup(), and change nothing but the state that the rules are given'
export const MOVES_PEEK =
  "a seat's moves depend on what it cannot see. moves() must not read a hidden card, another seat's secret, or anything outside the state"
export const NO_GUESS = 'the match has no guess(), by which a search looks ahead'
export const GUESS_SHARES =
  'playing a guess changed the real game. guess() must copy every array and object of the view, as copyInto does and Object.assign does not, and each match needs state of its own'

/** How to make a game play the same way twice. */
export function cureForLeftovers(game: Game<object>): string {
  return isPlain(game)
    ? `${STATE_OUTSIDE}. Draw luck only from the table`
    : 'Reset everything in start(), keep all that changes in the match, and draw luck only from the stream that start() is given'
}
