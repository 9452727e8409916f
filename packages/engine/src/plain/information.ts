/**
 * Turns the real piles into what one seat knows of them, and that back into piles for a guess (determinization). A
 * guess is dealt from the seat's information alone, so it cannot leak a hidden card.
 */

import type { Random } from '../random.ts'
import type { Lot } from './card-counts.ts'
import { LivePile, LiveSecret, type Pieces } from './pieces.ts'
import { ALL_SEEING, PileInView, SecretInView } from './pile-in-view.ts'
import { KNOWN, SeatKnowledge } from './seat-knowledge.ts'
import type { PieceMapper } from './state.ts'

/**
 * All that a seat knows of the piles. Slots, zones and groups are renumbered in the order met, so positions that look
 * alike to the seat give equal values. It is part of a view, which saved bots hash: do not rename its fields.
 */
export interface Information {
  /** By pile: its size, audience and owner. */
  readonly piles: number[]
  /** By slot: its card, or null; its zone; who has seen it; and its group. */
  readonly cards: unknown[]
  readonly zones: number[]
  readonly seen: number[]
  readonly groups: number[]
  readonly lots: Lot[]
}

/** Renumbers 0, 1, 2… in order of first appearance. */
function renumbered(met: number[], number: number): number {
  if (number === KNOWN) return KNOWN
  const place = met.indexOf(number)
  return place < 0 ? met.push(number) - 1 : place
}

function byZones(a: Lot, b: Lot): number {
  const at = a.zones.findIndex((zone, i) => zone !== b.zones[i])
  return at < 0 || at === b.zones.length ? a.zones.length - b.zones.length : a.zones[at] - b.zones[at]
}

export function informationOf(pieces: Pieces, seat: number): Information {
  const memory: Information = { piles: [], cards: [], zones: [], seen: [], groups: [], lots: [] }
  const knowledge = seat === ALL_SEEING || pieces.piles.length === 0 ? null : pieces.knowledgeOf(seat)
  const { lots } = memory
  const zonesMet: number[] = []
  const groupsMet: number[] = []
  for (const { cards, slots, audience, owner } of pieces.piles) {
    memory.piles.push(slots.length, audience, owner)
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]
      const zone = knowledge === null ? KNOWN : renumbered(zonesMet, knowledge.zoneOf[slot])
      memory.cards.push(zone === KNOWN ? cards[i] : null)
      memory.zones.push(zone)
      memory.seen.push(pieces.seen[slot])
      memory.groups.push(renumbered(groupsMet, pieces.groups[slot]))
    }
  }
  for (const { zones, cards } of knowledge?.lots ?? [])
    lots.push({ zones: zones.map((zone) => zonesMet.indexOf(zone)).sort((a, b) => a - b), cards: cards.slice() })
  if (lots.length > 1) lots.sort(byZones)
  return memory
}

/**
 * Deals piles that agree with a seat's information. It returns the mapping from the view's piles and secrets to live
 * ones.
 */
export function determinize(pieces: Pieces, memory: Information, seat: number, random: Random): PieceMapper {
  const { interner, players } = pieces
  const lots = memory.lots.map(({ zones, cards }) => ({ zones: zones.slice(), cards: cards.slice() }))
  const knowledge = new SeatKnowledge(interner.compare, memory.zones.slice(), lots)
  const dealt = knowledge.deal(random)
  pieces.isInUse = true
  pieces.piles = []
  pieces.seen = memory.seen.slice()
  pieces.groups = memory.groups.slice()
  pieces.lastGroup = memory.groups.length
  pieces.journal.restart(Array.from({ length: players }, (_, each) => (each === seat ? knowledge : null)))
  for (let at = 0, slot = 0; at < memory.piles.length; at += 3) {
    const pile = new LivePile<unknown>(pieces, [], [], memory.piles[at + 1], memory.piles[at + 2])
    for (; pile.size < memory.piles[at]; slot++) {
      pile.cards.push(memory.cards[slot] ?? dealt[memory.zones[slot]].pop())
      pile.slots.push(slot)
    }
  }
  return (piece) => {
    if (piece instanceof PileInView) return pieces.piles[piece.index]
    if (!(piece instanceof SecretInView)) return undefined
    const { value, among, seen } = piece
    return new LiveSecret(pieces, value ?? among[random.below(among.length)], among, seen)
  }
}

/** Copies another match's piles exactly. It returns the mapping from that match's piles and secrets to these. */
export function copyPieces(pieces: Pieces, from: Pieces): PieceMapper {
  pieces.isInUse = from.isInUse
  pieces.piles = []
  pieces.seen = from.seen.slice()
  pieces.groups = from.groups.slice()
  pieces.lastGroup = from.lastGroup
  const seats = from.piles.length > 0 ? [...Array(from.players).keys()] : []
  pieces.journal.restart(seats.map((seat) => from.journal.knowledgeOf(seat, from.seen.length)?.copy() ?? null))
  for (const { cards, slots, audience, owner } of from.piles)
    new LivePile(pieces, cards.slice(), slots.slice(), audience, owner)
  return (piece) => {
    if (piece instanceof LivePile) return pieces.piles[piece.index]
    return piece instanceof LiveSecret ? new LiveSecret(pieces, piece.value, piece.among, piece.seen) : undefined
  }
}
