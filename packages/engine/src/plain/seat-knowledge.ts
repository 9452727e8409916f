/**
 * Card counting for one seat, with perfect recall: where each card that it cannot see may be.
 *
 * A *slot* is a card's back, which can be followed from pile to pile. Slots that were shuffled together form a *zone*.
 * A *lot* is some hidden cards with the zones in which they may lie.
 */

import type { Random } from '../random.ts'
import { addCards, type Lot, spreadOf } from './card-counts.ts'

/** The zone of a slot whose card the seat has seen. */
export const KNOWN = -1

type Order = (a: unknown, b: unknown) => number

function isSame(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((zone, i) => zone === b[i])
}

/** What one seat knows of hidden cards. It is never told which is in which slot, so it has nothing to leak. */
export class SeatKnowledge {
  /** By zone, how many slots it has. */
  private readonly sizes: number[] = []
  /** Whether tidying again would change nothing. */
  private isTidy = false
  private spread: number[][] | null = null

  constructor(
    private readonly order: Order,
    readonly zoneOf: number[] = [],
    public lots: Lot[] = [],
  ) {
    for (const zone of zoneOf) {
      while (this.sizes.length <= zone) this.sizes.push(0)
      if (zone !== KNOWN) this.sizes[zone]++
    }
  }

  copy(): SeatKnowledge {
    const lots = this.lots.map(({ zones, cards }) => ({ zones: zones.slice(), cards: cards.slice() }))
    return new SeatKnowledge(this.order, this.zoneOf.slice(), lots)
  }

  /** The only card that can be in a hidden slot, or null. */
  soleCardIn(slot: number): unknown {
    const zone = this.zoneOf[slot]
    let sole: unknown = null
    for (const { zones, cards } of this.lots) {
      if (!zones.includes(zone)) continue
      if (cards[0] !== cards[cards.length - 1] || (sole !== null && sole !== cards[0])) return null
      sole = cards[0]
    }
    return sole
  }

  /** Adds to a tally how many of each card to expect in these hidden slots. */
  addExpected(counts: Map<unknown, number>, slots: readonly number[]): void {
    const { lots, sizes, zoneOf } = this
    this.spread ??= spreadOf(lots, sizes)
    for (let i = 0; i < lots.length; i++) {
      const { zones, cards } = lots[i]
      let expected = 0
      for (let at = 0; at < zones.length; at++) {
        let inZone = 0
        for (const slot of slots) if (zoneOf[slot] === zones[at]) inZone++
        expected += (this.spread[i][at] * inZone) / sizes[zones[at]]
      }
      if (expected > 0) addCards(counts, cards, expected / cards.length)
    }
  }

  /** Loses track of which of these slots holds what. It reads only the cards that it knew. */
  mix(slots: readonly number[], cards: readonly unknown[]): void {
    const { zoneOf, sizes } = this
    const first = zoneOf[slots[0]]
    if (first !== KNOWN && slots.every((slot) => zoneOf[slot] === first)) return
    this.spread = null
    const zone = sizes.push(slots.length) - 1
    const known: unknown[] = []
    for (const lot of this.lots) if (slots.some((slot) => lot.zones.includes(zoneOf[slot]))) lot.zones.push(zone)
    for (let i = 0; i < slots.length; i++) {
      if (zoneOf[slots[i]] === KNOWN) known.push(cards[i])
      else sizes[zoneOf[slots[i]]]--
      zoneOf[slots[i]] = zone
    }
    this.lots.push({ zones: [zone], cards: known.sort(this.order) })
    this.tidy()
  }

  /**
   * The seat sees the card in a slot. If several lots hold such a card, it is taken from the one with the fewest zones.
   * A copy in another lot may then also be wherever that one could have been.
   */
  see(slot: number, card: unknown): void {
    const zone = this.zoneOf[slot]
    this.zoneOf[slot] = KNOWN
    this.sizes[zone]--
    this.spread = null
    const { lots } = this
    const holders: Lot[] = []
    for (const lot of lots) if (lot.zones.includes(zone) && lot.cards.includes(card)) holders.push(lot)
    let taken = holders[0]
    for (const lot of holders) if (lot.zones.length < taken.zones.length) taken = lot
    remove(taken.cards, taken.cards.indexOf(card))
    if (this.isTidy && holders.length === 1 && taken.zones.length === 1 && taken.cards.length > 0) return
    this.isTidy = false
    for (const lot of holders) {
      if (lot === taken || taken.zones.every((each) => lot.zones.includes(each))) continue
      remove(lot.cards, lot.cards.indexOf(card))
      lots.push({ zones: [...new Set([...lot.zones, ...taken.zones])].sort((a, b) => a - b), cards: [card] })
    }
    if (lots.length > 1 || taken.cards.length === 0) this.tidy()
  }

  /** Rules other lots out of any zone that one lot fills, and merges lots, and zones, that cannot be told apart. */
  private tidy(): void {
    const { sizes } = this
    const before = this.extent
    const filled = this.lots.filter(({ zones, cards }) => zones.length === 1 && cards.length === sizes[zones[0]])
    const lots: Lot[] = []
    for (const lot of this.lots) {
      if (lot.cards.length === 0) continue
      lot.zones = lot.zones.filter(
        (zone) => sizes[zone] > 0 && !filled.some((other) => other !== lot && other.zones[0] === zone),
      )
      const twin = lots.find(({ zones }) => isSame(zones, lot.zones))
      if (twin) twin.cards = twin.cards.concat(lot.cards).sort(this.order)
      else lots.push(lot)
    }
    this.lots = lots
    for (const lot of lots) {
      for (let last = lot.zones.length - 1; last > 0; last--) {
        const zone = lot.zones[last]
        const like = lot.zones.find((other) =>
          lots.every(({ zones }) => zones.includes(other) === zones.includes(zone)),
        )
        if (like !== zone) this.join(zone, like as number)
      }
    }
    this.isTidy = this.extent === before
  }

  /** It falls whenever tidying changes anything. */
  private get extent(): number {
    let extent = 0
    for (const { zones } of this.lots) extent += 1 + zones.length
    return extent
  }

  private join(zone: number, to: number): void {
    const { zoneOf, sizes } = this
    for (let slot = 0; slot < zoneOf.length; slot++) if (zoneOf[slot] === zone) zoneOf[slot] = to
    for (const { zones } of this.lots) if (zones.includes(zone)) remove(zones, zones.indexOf(zone))
    sizes[to] += sizes[zone]
    sizes[zone] = 0
  }
}

/** Quicker than `splice`, which makes a list of what it takes. */
export function remove(items: unknown[], index: number): void {
  for (let i = index + 1; i < items.length; i++) items[i - 1] = items[i]
  items.pop()
}

/** Kept apart from `Random.shuffle`, which searches call on typed arrays: other kinds of list would slow it there. */
export function shuffle<T>(items: T[], random: Random): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random.below(i + 1)
    const item = items[i]
    items[i] = items[j]
    items[j] = item
  }
  return items
}
