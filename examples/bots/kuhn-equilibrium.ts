import type { Player } from 'townsim/bots'
import { BET, type Hand, PASS } from '../games/kuhn-poker.ts'

/** By the betting so far, the chance of a bet or a call with a jack, a queen and a king (Kuhn, 1950). */
const CHANCES: Record<string, number[]> = { '': [0, 0, 0], pb: [0, 1 / 3, 1], p: [1 / 3, 0, 1], b: [0, 1 / 3, 1] }

export default {
  choose: ({ card, betting }, _legal, random) => (random.fraction() < CHANCES[betting][card] ? BET : PASS),
} satisfies Player<Hand>
