import { contentOf, type Fields } from '../content.ts'
import type { PlainMove } from '../definition.ts'
import { CARD_FIELD } from '../words.ts'

const fieldsOf = (move: object): [string, unknown][] => Object.entries(move).filter(([, value]) => value !== undefined)

const isSameValue = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && contentOf(a) === contentOf(b))

/**
 * A test for the moves that look like this one to another seat. A card in a move may be one that only the mover sees, so
 * any card can stand in its place: if it was shown, the seat saw that in the piles.
 */
export function looksLike(move: PlainMove, cards: ReadonlySet<unknown>): (other: PlainMove) => boolean {
  const namesCard = (value: unknown, key: string): boolean =>
    typeof value === 'object' && value !== null && !cards.has(value)
      ? Object.entries(value).some(([inner, part]) => namesCard(part, Array.isArray(value) ? key : inner))
      : cards.has(value) && (typeof value !== 'number' || CARD_FIELD.test(key))
  if (cards.has(move) || (Array.isArray(move) && namesCard(move, 'cards'))) return () => true
  if (typeof move === 'string') return (other) => other === move
  const fields = fieldsOf(move)
  const open = fields.filter(([key, value]) => !namesCard(value, key))
  return (other) =>
    typeof other === 'object' &&
    open.every(([key, value]) => isSameValue((other as Fields)[key], value)) &&
    fields.every(([key]) => (other as Fields)[key] !== undefined) &&
    fieldsOf(other).length === fields.length
}
