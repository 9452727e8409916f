// Writes any view as a net's inputs, with the viewer's seat first, so that what one seat learns serves all.

import { PileInView, SecretInView } from '@townsim/engine/plain/pile-in-view'
import type { Bag } from './bag.ts'
import { type CardCatalogue, type CardFacts, isCard } from './cards.ts'
import type { Input } from './inputs.ts'
import { Found, Place } from './place.ts'
import { MOST_DEPTH, MOST_ITEMS, type Roles } from './survey.ts'

/** Of a list that grows, such as the bids so far, so many items are read from its end. */
const LATEST = 2
const NOBODY = -1

export class ViewEncoder {
  seat = 0
  readonly bags = new Found<Bag>()
  readonly lists = new Found<ArrayLike<unknown>>()
  readonly cards = new Found<CardFacts>()
  readonly words = new Found<string>()
  /** The numbers in the last record of each list that grows. */
  readonly latest = new Found<number>()
  private readonly root: Place
  /** By seat from the viewer's on, all the cards in its piles; and the cards in stocks that are nobody's. */
  private readonly holdings: Place[]
  private readonly stocks: Place
  /** False while an item is written for a move that points to it. */
  private isWholeView = true
  private isLatest = false

  constructor(
    input: Input,
    readonly catalogue: CardCatalogue,
    readonly roles: Roles,
    readonly players: number,
    private readonly hasRoom: () => boolean,
  ) {
    this.root = new Place(this, input.child('view'), '', 0)
    const holdings = new Place(this, input.child('holdings'), 'holdings', 0)
    this.holdings = Array.from({ length: players }, (_, seat) => holdings.part(seat))
    this.stocks = holdings.part('stocks')
  }

  write(view: unknown, seat: number): void {
    const { holdings, stocks, bags, cards } = this
    this.seat = seat
    bags.count = this.lists.count = this.cards.count = this.words.count = this.latest.count = 0
    for (const { bag } of holdings) bag.clear()
    stocks.bag.clear()
    this.isWholeView = true
    this.value(view, this.root, NOBODY)
    for (const place of holdings) {
      if (place.bag.size === 0) continue
      place.bag.writeFinely(place.input, place.input.child('mean'))
      bags.add(place, place.bag)
    }
    if (stocks.bag.size > 0) bags.add(stocks, stocks.bag)
    for (let i = 0; i < cards.count; i++) {
      const { role, input } = cards.places[i]
      if (role === 'short') holdings[0].bag.writeMatches(cards.values[i], input.child('held'))
    }
    for (let i = 0; i < bags.count; i++) this.sets(bags.places[i])
    this.isWholeView = false
  }

  /** What a few cards that are on offer would add to each seat's holdings. */
  private sets({ role, bag, input }: Place): void {
    if (role !== 'short' || bag.isOwned) return
    const { holdings } = this
    for (let seat = 0; seat < holdings.length; seat++)
      bag.writeSetsIn(holdings[seat].bag, input.child('sets').child(seat))
  }

  /** So many seats after the viewer. */
  relative(seat: number): number {
    return seat < this.seat ? seat - this.seat + this.players : seat - this.seat
  }

  /** `owner` is the seat, from the viewer's on, in whose item of a list the value lies. */
  value(value: unknown, place: Place, owner = NOBODY): void {
    if (typeof value !== 'object' || value === null) this.scalar(value, place)
    else if (place.depth > MOST_DEPTH || place.role === 'constant' || !this.hasRoom()) return
    else if (value instanceof PileInView) this.pile(value, place, owner)
    else if (value instanceof SecretInView) this.value(value.value, place, owner)
    else if (Array.isArray(value) || ArrayBuffer.isView(value)) this.list(value as unknown[], place, owner)
    else if (place.depth > 0 && Object.isFrozen(value)) this.card(this.catalogue.of(value), place)
    else if (value instanceof Set) this.bagOf([...value], place, owner)
    else if (value instanceof Map) for (const [key, part] of value) this.value(part, place.part(String(key)), owner)
    else this.record(value as Record<string, unknown>, place, owner)
  }

  private record(record: Record<string, unknown>, place: Place, owner: number): void {
    let order = 0
    for (const key in record) {
      const value = record[key]
      const field = place.field(order++, key)
      if (typeof value === 'number' && field.role === undefined && !this.isLatest) field.input.number(value)
      else this.value(value, field, owner)
    }
  }

  private scalar(value: unknown, place: Place): void {
    const { role } = place
    if (value === undefined || typeof value === 'function') return
    const input = role === 'sided' ? place.input.child(`for ${this.seat}`) : place.input
    if (typeof value === 'number') {
      if (role === 'seat') input.child(value < 0 ? value : this.relative(value)).put(1)
      else input.number(value)
      if (this.isLatest) this.latest.add(place, value)
    } else if (role === 'letters' && typeof value === 'string')
      for (let at = 0; at < value.length && at < MOST_ITEMS; at++)
        input.child(this.seat).child(at).child(value[at]).put(1)
    else {
      input.child(String(value)).put(1)
      if (this.isWholeView && typeof value === 'string') this.words.add(place, value)
    }
  }

  private card(card: CardFacts, place: Place): void {
    const { input } = place
    if (!card.isOneOfMany) input.under(card).put(1)
    if (!card.isRanked) return
    for (const trait of card.traits) input.under(trait).put(1)
    for (let i = 0; i < card.columns.length; i++) input.under(card.columns[i]).standardized(card.values[i])
    if (this.isWholeView) this.cards.add(place, card)
  }

  private pile(pile: PileInView, place: Place, owner: number): void {
    const { catalogue, isWholeView } = this
    const { size } = pile
    place.input.number(size)
    if (size === 0) return
    const { top } = pile
    const holder = owner === NOBODY ? null : this.holdings[owner].bag
    if (place.role === 'stock' && top !== null) {
      if (isWholeView) (holder ?? this.stocks.bag).addCard(catalogue.of(top), size)
      return
    }
    const { bag } = place
    bag.fill(pile.counts, catalogue)
    bag.top = top === null ? null : catalogue.of(top)
    bag.isOwned = owner !== NOBODY
    holder?.addAll(bag)
    if (!isWholeView) this.sets(place)
    // A seat's face-down piles add little to its holdings.
    if (top !== null || owner === NOBODY) {
      bag.write(place.input.child('holds'))
      if (isWholeView) this.bags.add(place, bag)
    }
    // A pile that is named for its suit is read by the moves that name that suit.
    if (bag.top === null || (bag.top.isRanked && bag.top.words.includes(place.key))) return
    this.card(bag.top, place.part('top', null))
    if (place.role === 'short' && owner === NOBODY && size > 1 && pile.cards[0] !== null)
      this.card(catalogue.of(pile.cards[0]), place.part('first', null))
  }

  private list(list: ArrayLike<unknown>, place: Place, owner: number): void {
    const { players, seat } = this
    const { length } = list
    if (this.isWholeView && length > 0) this.lists.add(place, list)
    if (place.role === 'seats' && length === players) {
      for (let after = 0; after < players; after++)
        this.value(list[(seat + after) % players], place.part(after, '*'), owner === NOBODY ? after : owner)
      return
    }
    const isFixed = place.role === 'fixed'
    if (!isFixed) place.input.number(length)
    if (length === 0) return
    const isBag = this.bagOf(list, place, isFixed ? NOBODY : owner)
    if (list[0] instanceof SecretInView) return
    if (isFixed || list[0] instanceof PileInView || Array.isArray(list[0])) {
      for (let at = 0; at < length && at < MOST_ITEMS; at++) this.value(list[at], place.part(at, '*'), owner)
      return
    }
    this.value(list[0], place.part('first', '*'), owner)
    for (let back = 1; back <= (isBag ? 1 : LATEST) && back <= length; back++) {
      this.isLatest = back === 1 && this.isWholeView
      this.value(list[length - back], place.part(-back, '*'), owner)
    }
    this.isLatest = false
  }

  /** Writes those of a list's items that are cards, words, numbers or known secrets. Returns whether there are any. */
  private bagOf(list: ArrayLike<unknown>, place: Place, owner: number): boolean {
    const { bag } = place
    const holder = owner === NOBODY ? null : this.holdings[owner].bag
    bag.clear()
    for (let at = 0; at < list.length && at < MOST_ITEMS; at++) {
      const item = list[at] instanceof SecretInView ? (list[at] as SecretInView).value : list[at]
      if (!isCard(item)) continue
      const facts = this.catalogue.of(item)
      bag.addCard(facts, 1)
      if (typeof item === 'object') holder?.addCard(facts, 1)
    }
    if (bag.size === 0) return false
    bag.write(place.input.child('holds'))
    if (this.isWholeView) this.bags.add(place, bag)
    return true
  }
}
