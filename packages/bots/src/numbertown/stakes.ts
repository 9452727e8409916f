// What a meeting would win or lose a player, as far as its own tokens and memory tell.

import type { Actions } from '@townsim/engine/actions'
import { aimOf } from '@townsim/engine/numbertown/moves'
import type { SeatList } from '@townsim/engine/numbertown/seat-list'
import type { SeatView } from '@townsim/engine/numbertown/view'

/** The score to be had from beating a side while in one of `size`. */
export function gainFrom(view: SeatView, losers: SeatList, size: number): number {
  const { purse, rules } = view
  let gain = 0
  for (let i = 0; i < losers.size; i++) {
    const loser = losers.seats[i]
    if (view.tick < purse.coolUntil[loser] || (purse.holdsNumberOf(loser) && rules.grantsImmunity(size, losers.size)))
      continue
    const worth = rules.scoresSum ? rules.badges[loser] : 1
    gain += purse.foundEmpty[loser] === 1 ? worth / 8 : worth
  }
  return gain
}

/** How many tokens losing to a side would take. */
export function tokensAtRisk(view: SeatView, winners: SeatList): number {
  const { purse } = view
  let owed = 0
  for (let i = 0; i < winners.size; i++) {
    const winner = winners.seats[i]
    const barred = purse.gaveOwn[winner] === 1 && view.rules.grantsImmunity(winners.size, view.own.members.size)
    if (!barred && view.tick >= purse.coolUntil[winner]) owed++
  }
  return Math.min(owed, purse.count)
}

export function rebuffsFrom(view: SeatView, others: SeatList): number {
  let most = 0
  for (let i = 0; i < others.size; i++) most = Math.max(most, view.purse.rebuffs[others.seats[i]])
  return most
}

/**
 * The token that hurts least. The player's own number costs it no score and may bar the winner, but scores for the
 * winner; the winner's own number scores nothing for it.
 */
export function cheapestToken(view: SeatView, legal: Actions, winner: number): number {
  const { rules, seat, purse } = view
  let best = legal.at(0)
  let bestHarm = Number.POSITIVE_INFINITY
  for (let i = 0; i < legal.count; i++) {
    const kind = aimOf(legal.at(i))
    const barring = kind === rules.kinds[seat] && purse.gaveOwn[winner] === 0
    const harm = rules.worth(kind, seat) + (barring ? 0.2 : 0.4) * rules.worth(kind, winner)
    if (harm < bestHarm) {
      best = legal.at(i)
      bestHarm = harm
    }
  }
  return best
}
