import type { Match } from '../game.ts'
import type { Fields } from './content.ts'
import type { PlainMove } from './definition.ts'
import { PENDING } from './pending.ts'
import { PileInView, SecretInView } from './pile-in-view.ts'
import { partsOf, pathText } from './state.ts'

/** Whether a field of a move holds a seat, which people count from 1. */
export function isSeatField(key: string): boolean {
  return key === 'seat' || key === 'player' || key === 'target' || key.endsWith('Seat')
}
/** A number is taken for a card only in a field of such a name. */
export const CARD_FIELD = /^(card|tile|play|discard)s?$/

const LONGEST_RUN = 3

type Labels = Pick<Match, 'players' | 'seatLabel'>

/** A card goes by its name, if it has one. */
export function valueText(value: unknown): string {
  if (typeof value !== 'object' || value === null) return value === null || value === undefined ? 'none' : String(value)
  if (value instanceof PileInView) return pileText(value.cards)
  if (value instanceof SecretInView) return value.value === null ? 'hidden' : valueText(value.value)
  if (Object.isFrozen(value) && typeof (value as Fields).name === 'string') return (value as Fields).name as string
  const inner = (part: unknown): string => {
    const text = valueText(part)
    return typeof part === 'object' && text.includes(', ') ? `(${text})` : text
  }
  const parts = partsOf(value).map(([key, part]) => (typeof key === 'number' ? inner(part) : `${key} ${inner(part)}`))
  return parts.join(', ') || 'none'
}

/** "3 hidden, Guard, 8 × Copper", from the bottom up. */
function pileText(cards: readonly unknown[]): string {
  const parts: string[] = []
  for (let at = 0; at < cards.length; ) {
    const from = at++
    while (at < cards.length && cards[at] === cards[from]) at++
    if (cards[from] === null) parts.push(`${at - from} hidden`)
    else if (at - from > LONGEST_RUN) parts.push(`${at - from} × ${valueText(cards[from])}`)
    else parts.push(...cards.slice(from, at).map(valueText))
  }
  return parts.join(', ') || 'empty'
}

/** A move's kind, and its other fields. With no `kind`, its first field's name is that. */
export function moveParts(move: PlainMove): { kind: string; fields: [string, unknown][] } {
  if (typeof move === 'string') return { kind: move, fields: [] }
  if (Array.isArray(move)) return { kind: 'move', fields: [['move', move]] }
  const fields = Object.entries(move).filter(([, value]) => value !== undefined)
  const named = fields.find(([key, value]) => (key === 'kind' || key === 'type') && typeof value === 'string')
  return { kind: named?.[1] ?? fields[0]?.[0] ?? 'move', fields: fields.filter((field) => field !== named) }
}

/** `{ play: 'Guard', target: 1 }` is "play Guard, target seat 2". */
export function moveText(move: PlainMove, labels: Labels): string {
  const { kind, fields } = moveParts(move)
  const parts = fields.map(([key, value], index) => {
    const isSeat = isSeatField(key) && Number.isInteger(value) && (value as number) < labels.players
    const text = isSeat && (value as number) >= 0 ? labels.seatLabel?.(value as number) : valueText(value)
    if (value === true) return key === kind ? '' : key
    return index === 0 && (key === kind || isSeat || typeof value !== 'number') ? text : `${key} ${text}`
  })
  return `${kind} ${parts.filter(Boolean).join(', ')}`.trim()
}

/** A state as a seat knows it, a field to a line, and a list of piles or records an item to a line. */
export function stateText(state: unknown): string {
  const isLong = (value: unknown): value is object[] =>
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((item) => typeof item === 'object' && !Object.isFrozen(item))
  return partsOf(state as object)
    .filter(([key]) => key !== PENDING)
    .flatMap(([key, value]) =>
      isLong(value)
        ? value.map((item, index) => `${pathText([key, index])}: ${valueText(item)}`)
        : `${key}: ${valueText(value)}`,
    )
    .join('\n')
}
