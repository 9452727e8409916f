import type { PlainMove } from './definition.ts'
import type { PlainMatch } from './match.ts'
import { moveParts } from './words.ts'

/** A number is taken for a card only in a field of such a name. */
const CARD_FIELD = /^(card|tile|play|discard)s?$/

/**
 * The cards that a move uses. They are taken from its first field that names a card which the mover can see in a pile.
 */
export function cardsUsedBy(move: PlainMove, { pieces, table }: PlainMatch): unknown[] {
  const isInSight = (card: unknown): boolean =>
    pieces.piles.some(({ cards, slots }) =>
      cards.some((each, index) => each === card && ((pieces.seen[slots[index]] >> table.seat) & 1) === 1),
    )
  for (const [key, value] of pieces.piles.length > 0 ? moveParts(move).fields : []) {
    const cards = [value].flat().filter((card) => (typeof card !== 'number' || CARD_FIELD.test(key)) && isInSight(card))
    if (cards.length > 0) return cards
  }
  return []
}
