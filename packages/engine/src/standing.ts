import type { Match } from './game.ts'
import { RuleError } from './plain/content.ts'

/** A seat's standing, checked; or `otherwise`, in a game that has none. */
export function standingOf(match: Match, seat: number, otherwise = 0): number {
  if (match.standing === undefined) return otherwise
  const standing = match.standing(seat)
  if (Number.isFinite(standing)) return standing
  throw new RuleError(`standing() gave ${standing} for seat ${seat + 1}; it must give a number from 0 to 1`)
}
