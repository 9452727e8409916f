import { type Match, OVER } from '../game.ts'
import { PlainMatch } from '../plain/match.ts'
import { LivePile, LiveSecret } from '../plain/pieces.ts'
import { copyState, problemWithState } from '../plain/state.ts'
import { standingOf } from '../standing.ts'
import { digestOf } from './digest.ts'
import { ConformanceError, demand } from './error.ts'

/** All that the rules can change: the state, who has seen what, the luck and the turn. */
function snapshot({ state, pieces, table }: PlainMatch): string {
  const flat = copyState(state, (piece) => {
    if (piece instanceof LivePile) return piece.cards
    return piece instanceof LiveSecret ? [piece.value, piece.seen] : undefined
  })
  return `${digestOf([flat, pieces.seen]).hash} ${pieces.random.mark()} ${table.next}`
}

export function readStandings(match: Match): void {
  for (let seat = 0; seat < match.players; seat++) standingOf(match, seat)
}

/** Throws if a plain game's state holds something that a copy would lose. */
export function demandCopyable(match: Match): void {
  const problem = match instanceof PlainMatch && problemWithState(match.state)
  if (problem) throw new ConformanceError(problem)
}

/**
 * Throws if a plain game's position cannot be copied, or if reading it changes it. Call it before the match lists its
 * moves: if `moves()` sorts a list in place, only the first call shows a change.
 */
export function demandReadable(match: Match): void {
  if (!(match instanceof PlainMatch) || match.seat === OVER) return
  const { rules, state, table } = match
  demandCopyable(match)
  const before = snapshot(match)
  const readers = {
    moves: () => rules.moves(state, table),
    standing: rules.standing && (() => readStandings(match)),
    show: rules.show && (() => rules.show?.(match.view(match.seat))),
  }
  for (const [hook, read] of Object.entries(readers)) {
    if (read === undefined) continue
    read()
    demand(
      snapshot(match) === before,
      `${hook}() changed the state or drew luck. It must only read: make changes in play(), and sort or reverse a copy of a list`,
    )
  }
}
