import { has } from '../bits.ts'
import type { PlainMove } from './definition.ts'
import type { PlainMatch } from './match.ts'
import { CARD_FIELD, moveParts } from './words.ts'

/**
 * The cards that a move uses. They are taken from its first field that names a card which the mover can see in a pile.
 */
export function cardsUsedBy(move: PlainMove, { pieces, table }: PlainMatch): unknown[] {
  const isInSight = (card: unknown): boolean =>
    pieces.piles.some(({ cards, slots }) =>
      cards.some((each, index) => each === card && has(pieces.seen[slots[index]], table.seat)),
    )
  for (const [key, value] of pieces.piles.length > 0 ? moveParts(move).fields : []) {
    const cards = [value].flat().filter((card) => (typeof card !== 'number' || CARD_FIELD.test(key)) && isInSight(card))
    if (cards.length > 0) return cards
  }
  return []
}
