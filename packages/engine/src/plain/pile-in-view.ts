import { has } from '../bits.ts'
import { addCards, tidied } from './card-counts.ts'
import { LivePile, LiveSecret, type Pieces } from './pieces.ts'
import { KNOWN, type SeatKnowledge } from './seat-knowledge.ts'
import type { SeenPile } from './table.ts'

/** The viewer who sees everything, for a story told afterwards. */
export const ALL_SEEING = -1

type Counts = ReadonlyMap<unknown, number>

function isSameTally(a: Counts, b: Counts): boolean {
  if (a.size !== b.size) return false
  for (const [card, count] of a) if (b.get(card) !== count) return false
  return true
}

/** Works out what one seat knows of one pile, as each part is asked for, and keeps it while it holds good. */
class PileReader {
  private cards: unknown[] = []
  private cardsAt = -1
  private counts: Counts = new Map()
  private countsAt = -1

  constructor(
    private readonly pieces: Pieces,
    private readonly seat: number,
    private readonly index: number,
  ) {}

  get pile(): LivePile<unknown> {
    return this.pieces.piles[this.index]
  }

  cardAt(place: number): unknown {
    const { pieces, pile, seat } = this
    const slot = pile.slots[place]
    return this.sees(pieces.seen[slot]) ? pile.held[place] : pieces.knowledgeOf(seat).soleCardIn(slot)
  }

  readCards(): readonly unknown[] {
    const { version } = this
    if (this.cardsAt !== version) this.cards = this.named()
    this.cardsAt = version
    return this.cards
  }

  readCounts(): Counts {
    const { version, pile } = this
    if (this.countsAt === version) return this.counts
    this.countsAt = version
    if (this.sees(pile.audience) && pile.size > 0) {
      const counts = new Map<unknown, number>()
      addCards(counts, pile.held, 1)
      this.counts = counts
    } else if (pile.size > 0 || this.counts.size > 0) {
      const counts = this.expected()
      if (!isSameTally(counts, this.counts)) this.counts = counts
    }
    return this.counts
  }

  /** What a seat knows of a face-down pile may change whenever it sees a card anywhere. */
  private get version(): number {
    const { pile } = this
    return this.sees(pile.audience) ? pile.version : this.pieces.version
  }

  private sees(seats: number): boolean {
    return this.seat === ALL_SEEING || has(seats, this.seat)
  }

  private named(): unknown[] {
    const { pieces, seat } = this
    const { held, slots, audience } = this.pile
    const cards = held.slice()
    if (this.sees(audience)) return cards
    let zone = KNOWN
    let sole: unknown = null
    for (let i = 0, knowledge: SeatKnowledge | undefined; i < slots.length; i++) {
      if (this.sees(pieces.seen[slots[i]])) continue
      knowledge ??= pieces.knowledgeOf(seat)
      if (knowledge.zoneOf[slots[i]] !== zone) sole = knowledge.soleCardIn(slots[i])
      zone = knowledge.zoneOf[slots[i]]
      cards[i] = sole
    }
    return cards
  }

  private expected(): Counts {
    const { pieces, pile } = this
    const counts = new Map<unknown, number>()
    const hidden: number[] = []
    for (let i = 0; i < pile.size; i++) {
      if (this.sees(pieces.seen[pile.slots[i]])) counts.set(pile.held[i], (counts.get(pile.held[i]) ?? 0) + 1)
      else hidden.push(pile.slots[i])
    }
    if (hidden.length > 0) pieces.knowledgeOf(this.seat).addExpected(counts, hidden)
    return tidied(counts, pieces.interner.compare)
  }
}

function cardsInView(this: { reader: PileReader }): readonly unknown[] {
  return this.reader.readCards()
}

/**
 * One seat's window on a pile, which serves from move to move. Saved bots hash its enumerable fields, `cards` and then
 * `index`, so it must have no others. A clone has only those two.
 */
export class PileInView implements SeenPile<unknown> {
  declare readonly cards: readonly unknown[]
  declare readonly index: number
  declare private readonly reader?: PileReader

  constructor(pieces: Pieces, seat: number, index: number) {
    Object.defineProperties(this, {
      cards: { enumerable: true, get: cardsInView },
      index: { enumerable: true, value: index },
      reader: { value: new PileReader(pieces, seat, index) },
    })
  }

  get size(): number {
    return this.reader === undefined ? this.cards.length : this.reader.pile.size
  }

  get top(): unknown {
    const { size, reader } = this
    return reader === undefined || size === 0 ? this.cards.at(-1) : reader.cardAt(size - 1)
  }

  get counts(): Counts {
    if (this.reader === undefined) throw new TypeError('a copy of a view has no counts: read them from the view itself')
    return this.reader.readCounts()
  }
}

export class SecretInView {
  constructor(
    readonly value: unknown,
    readonly among: readonly unknown[],
    readonly seen: number,
  ) {}
}

/** Maps each real pile and secret to what a seat knows of it. */
export function masking(pieces: Pieces, seat: number): (piece: object) => object | undefined {
  const windows: PileInView[] = []
  return (piece) => {
    if (piece instanceof LivePile) {
      while (windows.length <= piece.index) windows.push(new PileInView(pieces, seat, windows.length))
      return windows[piece.index]
    }
    if (!(piece instanceof LiveSecret)) return undefined
    const isKnown = seat === ALL_SEEING || has(piece.seen, seat)
    return new SecretInView(isKnown ? piece.value : null, piece.among, piece.seen)
  }
}
