import fc from 'fast-check'
import { legalActions, OVER } from '../src/game.ts'

/** Places among the legal actions. A failure shrinks to few and low ones. */
export const anyPicks = (most) => fc.array(fc.nat(255), { maxLength: most, size: 'max' })

/** Plays a started match by these picks, and after them by first actions. A failure lists the moves that led to it. */
export function playByPicks(match, picks, beforeMove) {
  const moves = []
  try {
    while (match.seat !== OVER) {
      const legal = legalActions(match)
      beforeMove(legal)
      const action = legal.at((picks[moves.length] ?? 0) % legal.count)
      moves.push(`seat ${match.seat + 1}: ${match.actionName(action)}`)
      match.advance(action)
    }
  } catch (error) {
    error.message += `\nAfter ${moves.length} moves: ${moves.join('; ')}`
    throw error
  }
}
