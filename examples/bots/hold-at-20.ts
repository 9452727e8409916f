import type { Player } from 'townsim/bots'
import { HOLD, type PigView, ROLL } from '../games/pig.ts'

/** Pig's rule of thumb: hold at 20, or as soon as that wins. */
export default {
  choose: ({ pot, scores, seat, goal }) => (pot >= 20 || scores[seat] + pot >= goal ? HOLD : ROLL),
} satisfies Player<PigView>
