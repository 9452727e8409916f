// Writes a plain move as an option of a net: what it names, and how that compares with what the view holds.

import type { PlainMove } from '@townsim/engine/plain/definition'
import { isSeatField } from '@townsim/engine/plain/words'
import type { Net } from '../net.ts'
import { type Bag, squashed } from './bag.ts'
import { type CardFacts, isCard } from './cards.ts'
import type { Input } from './inputs.ts'
import type { ViewEncoder } from './view-encoder.ts'

const MOST_DEPTH = 3
/** The input for the identity of a card that `isOneOfMany`. It is small, so that only a special card stands out. */
const IDENTITY_WEIGHT = 0.3

export class MoveEncoder {
  private readonly heads: Input
  private readonly fields: Input
  /** Each number, as the choice's first move with one had it: the lowest bid, say. */
  private readonly firsts = new Map<Input, number>()

  constructor(
    input: Input,
    private readonly net: Net,
    private readonly view: ViewEncoder,
  ) {
    this.heads = input.child('head')
    this.fields = input.child('move')
  }

  beginChoice(): void {
    this.firsts.clear()
  }

  /** A move's kind, with the first card, word or number that it names, unless that is one of many. */
  headOf(move: PlainMove): Input {
    const kind = this.heads.child(kindOf(move))
    if (typeof move === 'string') return kind
    for (const key in move) {
      const value = (move as Record<string, unknown>)[key]
      const isNamed =
        typeof value === 'string'
          ? key !== 'kind' && key !== 'type'
          : typeof value !== 'boolean' && isCard(value) && !(typeof value === 'number' && isSeatField(key))
      if (!isNamed) continue
      const card = this.view.catalogue.of(value)
      return card.isOneOfMany ? kind : kind.under(card)
    }
    return kind
  }

  /** Its score is that of its kind's head and its own, so that all moves of a kind learn from each. */
  write(move: PlainMove, head: Input): void {
    const kind = kindOf(move)
    const general = this.heads.child(kind)
    this.net.option(general.head, head === general ? 0 : head.head)
    const input = this.fields.child(kind)
    input.put(1)
    if (typeof move !== 'string') this.part(move, '', input, 0)
  }

  private part(value: unknown, key: string, input: Input, depth: number): void {
    if (typeof value === 'number') this.number(value, key, input)
    else if (depth > 0 && isCard(value)) this.card(value, input)
    else if (typeof value !== 'object' || value === null || depth === MOST_DEPTH) return
    else if (Array.isArray(value)) {
      input.number(value.length)
      for (const item of value) this.part(item, key, input.child('*'), depth + 1)
    } else
      for (const field in value)
        this.part((value as Record<string, unknown>)[field], field, input.child(field), depth + 1)
  }

  private number(value: number, key: string, input: Input): void {
    const { view } = this
    const { latest, lists } = view
    const isSeat = isSeatField(key) && value >= 0 && value < view.players
    if (isSeat) input.child(view.relative(value)).put(1)
    else {
      input.number(value)
      const first = this.firsts.get(input)
      if (first === undefined) this.firsts.set(input, value)
      input.child('over').number(value - (first ?? value))
      if (isCard(value)) this.compare(view.catalogue.of(value), input)
      for (let i = 0; i < latest.count; i++)
        if (latest.places[i].key === key) input.under(latest.places[i].label).number(value - latest.values[i])
    }
    // The number may be an index: of a seat, a cell or a slot in a market.
    for (let i = 0; i < lists.count; i++) {
      const place = lists.places[i]
      const item = lists.values[i][value]
      if (item === undefined || isSeat !== (place.role === 'seats')) continue
      if (place.role !== undefined || (typeof item === 'object' && isCard(item)))
        view.value(item, place.part(input.name, '*'))
    }
  }

  private card(value: unknown, input: Input): void {
    const { catalogue, words } = this.view
    const card = catalogue.of(value)
    const { traits, columns, values } = card
    const weight = card.isOneOfMany ? IDENTITY_WEIGHT : 1
    input.under(card).put(weight)
    for (const trait of traits) input.under(trait).put(weight)
    for (let i = 0; i < columns.length; i++)
      if (card.isRanked) input.under(columns[i]).number(values[i])
      else if (values[i] !== 0) input.under(columns[i]).put(squashed(values[i]) / 2)
    for (let i = 0; i < words.count; i++)
      if (card.words.includes(words.values[i])) input.under(words.places[i].label).put(1)
    this.compare(card, input)
    if (card.isRanked) this.pileToCover(card, input.child('covers'))
    if (typeof value === 'string') this.topOfPileNamed(value, input)
  }

  /** A ranked card may go on the open pile whose top card is next below it. */
  private pileToCover({ suit, rank }: CardFacts, input: Input): void {
    const { bags } = this.view
    let nearest: Bag | undefined
    let gap = Number.POSITIVE_INFINITY
    for (let i = 0; i < bags.count; i++) {
      const { top, isOwned } = bags.values[i]
      if (isOwned || top?.suit !== suit || top.rank >= rank || rank - top.rank >= gap) continue
      nearest = bags.values[i]
      gap = rank - top.rank
    }
    if (nearest === undefined) return
    input.put(1)
    input.child('gap').number(gap)
    input.child('size').number(nearest.size)
    nearest.writeSums(input.child('sums'))
  }

  /** A move that names a pile may take its top card. */
  private topOfPileNamed(name: string, input: Input): void {
    const { bags } = this.view
    for (let i = 0; i < bags.count; i++) {
      const { top } = bags.values[i]
      if (!top?.isRanked || bags.places[i].key !== name) continue
      const under = input.child('top').under(bags.places[i].labelIfNamed)
      under.number(top.rank)
      this.compare(top, under)
    }
  }

  /** How many of a card each bag holds, and how it ranks there and against single cards. */
  private compare(card: CardFacts, input: Input): void {
    const { bags, cards } = this.view
    for (let i = 0; i < bags.count; i++) {
      const bag = bags.values[i]
      const place = bags.places[i]
      const isNamed = card.words.includes(place.key)
      const against = input.under(isNamed ? place.labelIfNamed : place.label)
      bag.writeMatches(card, against)
      if (!isNamed) continue
      against.child('size').number(bag.size)
      bag.writeSums(against.child('sums'))
    }
    for (let i = 0; card.isRanked && i < cards.count; i++) {
      const other = cards.values[i]
      if (other.suit !== card.suit) continue
      const against = input.under(cards.places[i].label)
      const gap = card.rank - other.rank
      against.child(Math.sign(gap)).put(1)
      against.put(squashed(gap) / 2)
    }
  }
}

/** The same as `moveParts(move).kind`, without allocating. */
function kindOf(move: PlainMove): string {
  if (typeof move === 'string') return move
  const { kind, type } = move as Record<string, unknown>
  if (typeof kind === 'string') return kind
  if (typeof type === 'string') return type
  if (!Array.isArray(move)) for (const key in move) return key
  return 'move'
}
