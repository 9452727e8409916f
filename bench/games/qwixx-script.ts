// A Qwixx player who skips at most one number, or up to three to lock a row or to escape a penalty.
import { defineBot } from 'townsim/bots'
import { best } from './best.ts'
import qwixx from './qwixx.ts'

export default defineBot(qwixx, ({ seat, state: { people, isWhite, hasCrossed } }, moves) =>
  best(moves, (move) => {
    if (move === 'pass') return isWhite || hasCrossed ? -1.5 : -3.5
    const skipped = move.place - people[seat].rows[move.colour].last - 1
    return (move.place === 11 ? 2 : 0) - skipped
  }),
)
