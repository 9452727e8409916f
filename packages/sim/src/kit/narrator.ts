import type { Match } from '@townsim/engine/game'

/** Adds a line to a game's story. One with seats is known only to them. */
export type Say = (line: string, onlyFor?: readonly number[]) => void

/** Tells a game in its own words and pictures, for `replay` and `play`. */
export interface Narrator<M extends Match = Match> {
  /**
   * Called before the match starts. From then on it tells what happens, and calls `pause` wherever a picture is worth
   * taking. A game of the engine's is followed by setting `match.watcher`. A hand-written match has no such events, so
   * its narrator may return a function, which is called before each move. `viewer` is the one seat that the story is
   * told to, if it is not told whole.
   */
  narrate(match: M, say: Say, pause: () => void, viewer?: number): ((seat: number, action: number) => void) | undefined
  /** HTML for what never changes, and for the present position. Users' text in it must be escaped. */
  backdrop?(match: M): string
  picture?(match: M): string
  /** The same as one seat knows it. */
  pictureFor?(match: M, seat: number): string
  /** Whether the game proper has begun. A page opens at the first picture for which it has. */
  hasBegun?(match: M): boolean
}
