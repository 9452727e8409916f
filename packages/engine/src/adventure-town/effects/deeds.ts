import { sizeOf } from '../../bits.ts'
import type { Random } from '../../random.ts'
import type { SeatView } from '../view.ts'
import { type Amount, amountText, rolled } from './amount.ts'
import { marksText, type Terms, type Wording } from './clause.ts'
import type { Effect } from './effects.ts'

interface DeedKind extends Wording {
  /** Does it for the owner, and returns the coins gained. */
  perform(owner: SeatView, effect: Effect, luck: Random): number
}

export type DeedName = keyof typeof DEEDS

/** Every deed: how it is worded, and what it does. A new one is an entry here. */
export const DEEDS = {
  gain: {
    reads: [
      '(?:(?:gain|get|earn|receive|collect|take)s? \\+?|\\+ ?|(?:it )?pays (?:you )?){coins}(?: from the (?:bank|supply))?(?: {per})?',
    ],
    write: (terms) => `gain ${coinsText(terms.amount)}${perText(terms)}`,
    perform(owner, effect, luck) {
      const coins = rolled(effect.clause.amount, luck) * timesOver(owner, effect)
      owner.board.coins += coins
      return coins
    },
  },
  take: {
    reads: [
      '(?:take|steal|collect)s? {coins} from (?:each|every) (?:rival|opponent|other player|other seat)',
      '(?:each|every) (?:rival|opponent|other player) (?:pays|gives) you {coins}',
    ],
    write: ({ amount }) => `take ${coinsText(amount)} from each rival`,
    perform({ table: { boards }, seat }, { clause }, luck) {
      const due = rolled(clause.amount, luck)
      let coins = 0
      for (let rival = 0; rival < boards.length; rival++) {
        const taken = rival === seat ? 0 : Math.min(due, boards[rival].coins)
        boards[rival].coins -= taken
        coins += taken
      }
      boards[seat].coins += coins
      return coins
    },
  },
  cross: {
    reads: [
      '(?:cross (?:off|out)|mark off|cross) (?:any(?: {count})?|{count}) (?:open |free )?(?:cell|square|box|space)(?:e?s)?(?: (?:on|of|in|from) your (?:dice )?grid| of your choice)?',
    ],
    write: ({ amount: { plus } }) => `cross off any ${plus === 1 ? 'cell' : `${plus} cells`}`,
    perform({ table, seat }, { clause }) {
      table.agenda.offerCrosses(seat, clause.amount.plus)
      return 0
    },
  },
} as const satisfies Record<string, DeedKind>

function coinsText(amount: Amount): string {
  return `${amountText(amount)} ${amountText(amount) === '1' ? 'coin' : 'coins'}`
}

function perText({ per, marks }: Terms): string {
  return per === null ? '' : ` per ${per.replace('building', marks.length > 0 ? `${marksText(marks)} building` : '$&')}`
}

/** How many of what a deed is paid `per` the seat has. */
function timesOver({ board, own }: SeatView, { clause, countedLow, countedHigh }: Effect): number {
  if (clause.per === null) return 1
  if (clause.per === 'claim') return sizeOf(own.claimed)
  return sizeOf(board.ownedLow & countedLow) + sizeOf(board.ownedHigh & countedHigh)
}
