import { lowest, sizeOf } from '../bits.ts'
import { LATER } from '../chooser.ts'
import { ALL_HEROES } from './cards.ts'
import type { Chair, Chairs } from './chair.ts'
import type { AdventureTownMatch } from './match.ts'
import { CELL, HERO, NUMBER } from './moves.ts'
import type { Offer } from './offer.ts'
import { CROSSING, NUMBERING, PICKING } from './table.ts'

/** Each seat in turn crosses cells, picks heroes and numbers them. Returns false when a seat will answer later. */
export function setUp(match: AdventureTownMatch, chairs: Chairs): boolean {
  const { table, rules } = match
  for (; table.turn < rules.players; table.turn++) {
    const chair = chairs[table.turn]
    const ready = crossCells(match, chair) && pickHeroes(match, chair) && writeNumbers(match, chair)
    if (!ready) return match.waitFor(table.turn)
  }
  return true
}

function answer({ view, chooser }: Chair, offer: Offer): number {
  return offer.count === 1 ? offer.at(0) : chooser.choose(view, offer)
}

function crossCells({ table, rules, offer, watcher }: AdventureTownMatch, chair: Chair): boolean {
  const { seat, board } = chair.view
  table.phase = CROSSING
  for (let open = sizeOf(board.openLow) + sizeOf(board.openHigh); open > rules.openAtStart; open--) {
    offer.oneOf(CELL, board.openLow, board.openHigh)
    const action = answer(chair, offer)
    if (action === LATER) return false
    board.cross(rules, action - CELL)
    watcher?.acted?.(seat, action, 0)
  }
  return true
}

function pickHeroes({ table, rules, offer, watcher }: AdventureTownMatch, chair: Chair): boolean {
  const { seat, quest } = chair.view
  table.phase = PICKING
  for (let picked = sizeOf(quest.wanted); picked < rules.questLength; picked++) {
    offer.oneOf(HERO, ALL_HEROES & ~quest.wanted, 0)
    const action = answer(chair, offer)
    if (action === LATER) return false
    quest.wanted |= 1 << (action - HERO)
    watcher?.acted?.(seat, action, 0)
  }
  return true
}

/** A number goes to the first hero that has none. */
function writeNumbers({ table, rules, offer, watcher }: AdventureTownMatch, chair: Chair): boolean {
  const { seat, quest } = chair.view
  table.phase = NUMBERING
  while (quest.numbered !== quest.wanted) {
    offer.oneOf(NUMBER, quest.freeNumbers(rules), 0)
    const action = answer(chair, offer)
    if (action === LATER) return false
    quest.write(lowest(quest.wanted & ~quest.numbered), action - NUMBER)
    watcher?.acted?.(seat, action, 0)
  }
  return true
}
