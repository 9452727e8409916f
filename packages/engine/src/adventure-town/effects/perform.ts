import { sizeOf } from '../../bits.ts'
import type { Random } from '../../random.ts'
import type { SeatView } from '../view.ts'
import { rolled } from './amount.ts'
import type { Effect } from './effects.ts'

/** Carries out a triggered effect for its owner, and returns the coins gained. */
export function perform(owner: SeatView, effect: Effect, luck: Random): number {
  const { kind, amount } = effect.clause
  switch (kind) {
    case 'gain':
      return gain(owner, rolled(amount, luck) * multiplierOf(owner, effect))
    case 'take':
      return gain(owner, takeFromRivals(owner, rolled(amount, luck)))
    case 'cross':
      owner.table.agenda.offerCrosses(owner.seat, amount.plus)
      return 0
  }
}

function gain({ board }: SeatView, coins: number): number {
  board.coins += coins
  return coins
}

function takeFromRivals({ table: { boards }, seat }: SeatView, due: number): number {
  let coins = 0
  for (let rival = 0; rival < boards.length; rival++) {
    const taken = rival === seat ? 0 : Math.min(due, boards[rival].coins)
    boards[rival].coins -= taken
    coins += taken
  }
  return coins
}

/** How many the seat has of whatever the effect pays `per`. */
function multiplierOf({ board, own }: SeatView, { clause, countedLow, countedHigh }: Effect): number {
  if (clause.per === null) return 1
  if (clause.per === 'claim') return sizeOf(own.claimed)
  return sizeOf(board.ownedLow & countedLow) + sizeOf(board.ownedHigh & countedHigh)
}
