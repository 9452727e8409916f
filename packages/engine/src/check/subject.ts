import type { Match } from '../game.ts'
import type { Line } from './line.ts'

/** The game under test. */
export interface Subject {
  create(): Match
  /** One match that is used again and again, and so is full of other games' leftovers. */
  readonly used: Match
  readonly isPlain: boolean
}

/** Throws if a promise is broken in the position after a line, which is not the game's end. */
export type Test = (subject: Subject, line: Line) => void
