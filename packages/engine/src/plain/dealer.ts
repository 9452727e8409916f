/**
 * Deals the cards that a seat cannot see (determinization). It has only the seat's information, so it cannot leak a
 * hidden card. Where lots overlap, a deal is a bipartite matching of cards to zones, by augmenting paths.
 */

import type { Random } from '../random.ts'
import type { Information } from './information.ts'
import { LivePile, type Pieces } from './pieces.ts'
import { KNOWN, SeatKnowledge, shuffle } from './seat-knowledge.ts'

/** For each hidden slot, its card's index in the dealer's `cards`. */
export type Deal = number[]

export class Dealer {
  /** The slots whose cards the seat cannot see. */
  readonly hidden: number[] = []
  /** The cards that lie in them, and for each the zones in which it may. */
  readonly cards: unknown[] = []
  private readonly zonesOf: (readonly number[])[] = []
  /** By lot, the indices of its cards. */
  private readonly lots: number[][]
  /** By zone, how many slots it has. */
  private readonly sizes: number[] = []
  private readonly piles: { cards: unknown[]; slots: number[] }[] = []

  constructor(readonly memory: Information) {
    const { zones, piles, cards, lots } = memory
    for (let slot = 0; slot < zones.length; slot++) {
      if (zones[slot] === KNOWN) continue
      this.hidden.push(slot)
      this.sizes[zones[slot]] = (this.sizes[zones[slot]] ?? 0) + 1
    }
    this.lots = lots.map((lot) =>
      lot.cards.map((card) => {
        this.zonesOf.push(lot.zones)
        return this.cards.push(card) - 1
      }),
    )
    for (let at = 0, from = 0; at < piles.length; from += piles[at], at += 3) {
      const slots: number[] = []
      while (slots.length < piles[at]) slots.push(from + slots.length)
      this.piles.push({ cards: cards.slice(from, from + piles[at]), slots })
    }
  }

  deal(random: Random): Deal {
    const { lots, zones } = this.memory
    const isSimple = lots.length === this.sizes.length && lots.every((lot) => lot.zones.length === 1)
    const dealt = isSimple ? this.lots.map((lot) => lot.slice()) : this.match(random)
    for (const cards of dealt) shuffle(cards, random)
    return this.hidden.map((slot) => dealt[zones[slot]].pop() as number)
  }

  /** Whether two hidden slots of a deal can exchange their cards, for all that the seat has counted. */
  maySwap(deal: Deal, first: number, second: number): boolean {
    const { zonesOf, hidden } = this
    const { zones } = this.memory
    return zonesOf[deal[first]].includes(zones[hidden[second]]) && zonesOf[deal[second]].includes(zones[hidden[first]])
  }

  /** Makes piles with this deal in them, and gives the seat what it knew. */
  layOut(pieces: Pieces, seat: number, deal: Deal): void {
    const { memory, hidden } = this
    pieces.isInUse = true
    pieces.piles = []
    pieces.seen = memory.seen.slice()
    pieces.groups = memory.groups.slice()
    pieces.lastGroup = memory.groups.length
    pieces.journal.restart((each) =>
      each === seat ? new SeatKnowledge(pieces.interner.compare, memory.zones, memory.lots).copy() : null,
    )
    for (let index = 0, next = 0; index < this.piles.length; index++) {
      const { slots } = this.piles[index]
      const cards = this.piles[index].cards.slice()
      for (; slots.length > 0 && next < hidden.length && hidden[next] < slots[0] + slots.length; next++)
        cards[hidden[next] - slots[0]] = this.cards[deal[next]]
      new LivePile(pieces, cards, slots.slice(), memory.piles[3 * index + 1], memory.piles[3 * index + 2])
    }
  }

  /** By zone, cards that may lie in it. The lots with the least room are dealt first. */
  private match(random: Random): number[][] {
    const { sizes, zonesOf } = this
    const dealt = sizes.map((): number[] => [])
    const room = (zone: number): number => sizes[zone] - dealt[zone].length
    const roomFor = (card: number): number => zonesOf[card].reduce((sum, zone) => sum + room(zone), 0)
    /** If the card's zones are full, it follows an augmenting path: another card moves to make room. */
    const place = (card: number, tried: number[]): boolean => {
      const zones = zonesOf[card]
      const free = roomFor(card)
      if (free > 0) {
        let at = 0
        for (let draw = zones.length > 1 ? random.below(free) : 0; draw >= room(zones[at]); at++)
          draw -= room(zones[at])
        return dealt[zones[at]].push(card) > 0
      }
      for (const zone of zones) {
        if (tried.includes(zone)) continue
        tried.push(zone)
        for (let i = 0; i < dealt[zone].length; i++) {
          if (!place(dealt[zone][i], tried)) continue
          dealt[zone][i] = card
          return true
        }
      }
      return false
    }
    for (const lot of this.lots.toSorted((a, b) => roomFor(a[0]) - roomFor(b[0])))
      for (const card of shuffle(lot.slice(), random)) place(card, [])
    return dealt
  }
}
