/** What one seat knows of the piles, as plain data from which a guess can be dealt. */

import type { Lot } from './card-counts.ts'
import { LivePile, LiveSecret, type Pieces } from './pieces.ts'
import { ALL_SEEING } from './pile-in-view.ts'
import { KNOWN } from './seat-knowledge.ts'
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
  for (const { held, slots, audience, owner } of pieces.piles) {
    memory.piles.push(slots.length, audience, owner)
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]
      const zone = knowledge === null ? KNOWN : renumbered(zonesMet, knowledge.zoneOf[slot])
      memory.cards.push(zone === KNOWN ? held[i] : null)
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

/** Copies another match's piles exactly. It returns the mapping from that match's piles and secrets to these. */
export function copyPieces(pieces: Pieces, from: Pieces): PieceMapper {
  pieces.isInUse = from.isInUse
  pieces.piles = []
  pieces.seen = from.seen.slice()
  pieces.groups = from.groups.slice()
  pieces.lastGroup = from.lastGroup
  pieces.journal.restartFrom(from.journal, from.players, from.seen.length)
  for (const { cards, slots, audience, owner } of from.piles)
    new LivePile(pieces, cards.slice(), slots.slice(), audience, owner)
  return (piece) => {
    if (piece instanceof LivePile) return pieces.piles[piece.index]
    return piece instanceof LiveSecret ? new LiveSecret(pieces, piece.value, piece.among, piece.seen) : undefined
  }
}
