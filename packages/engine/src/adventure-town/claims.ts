import { has, lowest, withoutLowest } from '../bits.ts'
import type { ActionSet } from './action-set.ts'
import { CLAIM, PASS } from './moves.ts'
import type { SeatView } from './view.ts'

/** The heroes that the seat both wants and has a building for. */
export function awaitedBy({ quest, own }: SeatView): number {
  return quest.wanted & own.hosted
}

/** The heroes for whom the seat has a die, or a die that it may nudge. */
export function reachedBy({ rules, table, board, quest, own }: SeatView): number {
  if (board.extras !== null && (board.extras.claimedIn === table.round || board.coins < board.extras.claimPrice))
    return 0
  const mayNudge = board.canPayNudge() && own.nudgesLeft > 0
  return quest.matched(rules, board) | (mayNudge ? quest.nudgeable(rules, board) : 0)
}

/** Offers a pass, or any of these heroes at any unused building that it visits. */
export function offerClaims({ rules, unusedLow, unusedHigh }: SeatView, heroes: number, choices: ActionSet): void {
  choices.clear()
  choices.add(PASS)
  for (let rest = heroes; rest !== 0; rest = withoutLowest(rest)) {
    const hero = lowest(rest)
    choices.addEach(CLAIM + 64 * hero, rules.visitedLow[hero] & unusedLow)
    choices.addEach(CLAIM + 64 * hero + 32, rules.visitedHigh[hero] & unusedHigh)
  }
}

/** Pays any price of a claim; and for a nudge, unless a die matches the hero's number. */
export function payForClaim({ rules, board, quest, own }: SeatView, hero: number): void {
  if (board.extras !== null) board.coins -= board.extras.claimPrice
  if (has(quest.matched(rules, board), hero)) return
  board.coins -= board.nudgePrice
  own.nudgesLeft--
}
