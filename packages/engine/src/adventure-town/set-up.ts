import { lowest, sizeOf } from '../bits.ts'
import { LATER } from '../chooser.ts'
import { ALL_HEROES } from './cards.ts'
import type { Chairs } from './chair.ts'
import type { AdventureTownMatch } from './match.ts'
import { CELL, HERO, NUMBER } from './moves.ts'
import type { Offer } from './offer.ts'
import { CROSSING, NUMBERING, PICKING } from './table.ts'
import type { SeatView } from './view.ts'

/** Each seat in turn crosses cells, picks heroes and numbers them. Returns false when a seat will answer later. */
export function setUp(match: AdventureTownMatch, chairs: Chairs): boolean {
  const { table, rules, offer } = match
  for (; table.turn < rules.players; table.turn++) {
    const chair = chairs[table.turn]
    const { view } = chair
    const { board, quest } = view
    while (offerStep(view, offer)) {
      const action = offer.count === 1 ? offer.at(0) : chair.chooser.choose(view, offer)
      if (action === LATER) return match.waitFor(view.seat)
      if (action >= CELL) board.cross(rules, action - CELL)
      else if (action >= HERO) quest.wanted |= 1 << (action - HERO)
      else quest.write(lowest(quest.wanted & ~quest.numbered), action - NUMBER)
      match.watcher?.acted?.(view.seat, action, 0)
    }
  }
  return true
}

/** Offers the next thing that the seat has to do, or returns false if it is ready. */
function offerStep({ rules, table, board, quest }: SeatView, offer: Offer): boolean {
  if (sizeOf(board.openLow) + sizeOf(board.openHigh) > rules.openAtStart) {
    table.phase = CROSSING
    offer.oneOf(CELL, board.openLow, board.openHigh)
  } else if (sizeOf(quest.wanted) < rules.questLength) {
    table.phase = PICKING
    offer.oneOf(HERO, ALL_HEROES & ~quest.wanted, 0)
  } else if (quest.numbered !== quest.wanted) {
    table.phase = NUMBERING
    offer.oneOf(NUMBER, quest.freeNumbers(rules), 0)
  } else return false
  return true
}
