/**
 * Turns the real piles into what one seat knows of them, and that back into piles for a guess (determinization). A
 * guess is dealt from the seat's information alone, so it cannot leak a hidden card.
 */

import type { Random } from '../random.ts'
import { LivePile, LiveSecret, type Pieces } from './pieces.ts'
import { KNOWN, type Lot, SeatKnowledge } from './seat-knowledge.ts'
import type { PieceMapper } from './state.ts'
import type { SeenPile } from './table.ts'

/** The viewer who sees everything, for a story told afterwards. */
export const ALL_SEEING = -1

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

export class PileInView implements SeenPile<unknown> {
  constructor(
    readonly cards: readonly unknown[],
    readonly index: number,
  ) {}

  get size(): number {
    return this.cards.length
  }

  get top(): unknown {
    return this.cards.at(-1)
  }
}

export class SecretInView {
  constructor(
    readonly value: unknown,
    readonly among: readonly unknown[],
    readonly seen: number,
  ) {}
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
  const knowledge = seat === ALL_SEEING ? null : (pieces.knowledge[seat] ?? null)
  const { lots } = memory
  const zonesMet: number[] = []
  const groupsMet: number[] = []
  for (const { cards, slots, audience, owner } of pieces.piles) {
    memory.piles.push(slots.length, audience, owner)
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]
      const isKnown = seat === ALL_SEEING || ((pieces.seen[slot] >> seat) & 1) === 1
      const zone = isKnown
        ? KNOWN
        : renumbered(zonesMet, knowledge === null ? pieces.groups[slot] : knowledge.zoneOf[slot])
      memory.cards.push(isKnown ? cards[i] : null)
      memory.zones.push(zone)
      memory.seen.push(pieces.seen[slot])
      memory.groups.push(renumbered(groupsMet, pieces.groups[slot]))
      if (isKnown || knowledge !== null) continue
      if (zone === lots.length) lots.push({ zones: [zone], cards: [] })
      lots[zone].cards.push(cards[i])
    }
  }
  for (const { cards } of lots) cards.sort(pieces.interner.compare)
  for (const { zones, cards } of knowledge?.lots ?? [])
    lots.push({ zones: zones.map((zone) => zonesMet.indexOf(zone)).sort((a, b) => a - b), cards: cards.slice() })
  if (lots.length > 1) lots.sort(byZones)
  return memory
}

/** The only card that can be in a zone, or null. */
function soleCard({ lots }: Information, zone: number): unknown {
  let sole: unknown = null
  for (const { zones, cards } of lots) {
    if (!zones.includes(zone)) continue
    if (cards[0] !== cards[cards.length - 1] || (sole !== null && sole !== cards[0])) return null
    sole = cards[0]
  }
  return sole
}

/** Maps each real pile and secret to what a seat knows of it. */
export function masking(memory: Information, seat: number): PieceMapper {
  const piles: PileInView[] = []
  for (let at = 0, slot = 0; at < memory.piles.length; at += 3) {
    const cards: unknown[] = []
    for (; cards.length < memory.piles[at]; slot++)
      cards.push(memory.cards[slot] ?? soleCard(memory, memory.zones[slot]))
    piles.push(new PileInView(cards, piles.length))
  }
  return (piece) => {
    if (piece instanceof LivePile) return piles[piece.index]
    if (!(piece instanceof LiveSecret)) return undefined
    const isKnown = seat === ALL_SEEING || ((piece.seen >> seat) & 1) === 1
    return new SecretInView(isKnown ? piece.value : null, piece.among, piece.seen)
  }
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
  pieces.knowledge = []
  for (let each = 0; each < players; each++) pieces.knowledge.push(each === seat ? knowledge : null)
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
  pieces.knowledge = from.knowledge.map((knowledge) => {
    const lots = knowledge?.lots.map(({ zones, cards }) => ({ zones: zones.slice(), cards: cards.slice() }))
    return knowledge && new SeatKnowledge(pieces.interner.compare, knowledge.zoneOf.slice(), lots)
  })
  for (const { cards, slots, audience, owner } of from.piles)
    new LivePile(pieces, cards.slice(), slots.slice(), audience, owner)
  return (piece) => {
    if (piece instanceof LivePile) return pieces.piles[piece.index]
    return piece instanceof LiveSecret ? new LiveSecret(pieces, piece.value, piece.among, piece.seen) : undefined
  }
}
