import { type CardCatalogue, type CardFacts, isSameSuit } from './cards.ts'
import type { Input, Label } from './inputs.ts'

const [HIGHER, LOWER, ABOVE, BELOW] = ['higher', 'lower', 'above', 'below'].map((name, id) => ({ id, name }))

/** Amounts by label, with a list of the labels that have one. */
class Amounts<Kind extends Label> {
  count = 0
  readonly labels: Kind[] = []
  readonly amounts: number[] = []
  /** By label, its place in the lists, if the label there is that one. */
  private places = new Int32Array(64)

  of(label: Kind): number {
    const place = label.id < this.places.length ? this.places[label.id] : 0
    return place < this.count && this.labels[place].id === label.id ? this.amounts[place] : 0
  }

  add(label: Kind, amount: number): void {
    const { id } = label
    if (id >= this.places.length) this.places = Int32Array.from({ length: 2 * id }, (_, each) => this.places[each] ?? 0)
    const place = this.places[id]
    if (place < this.count && this.labels[place].id === id) this.amounts[place] += amount
    else {
      this.places[id] = this.count
      this.labels[this.count] = label
      this.amounts[this.count++] = amount
    }
  }

  write(input: Input): void {
    for (let i = 0; i < this.count; i++) input.under(this.labels[i]).put(squashed(this.amounts[i]))
  }
}

/** Cards in no order: a pile, some dice, or all that one seat holds. It is filled anew for each view. */
export class Bag {
  size = 0
  readonly cards = new Amounts<CardFacts>()
  private readonly traits = new Amounts<Label>()
  private readonly columns = new Amounts<Label>()
  private source: ReadonlyMap<unknown, number> | null = null

  clear(): void {
    this.size = this.cards.count = 0
    this.source = null
  }

  addCard(card: CardFacts, count: number): void {
    this.size += count
    this.cards.add(card, count)
  }

  addAll({ cards }: Bag): void {
    for (let i = 0; i < cards.count; i++) this.addCard(cards.labels[i], cards.amounts[i])
  }

  /** A pile gives the same `counts` for as long as it is unchanged. */
  fill(counts: ReadonlyMap<unknown, number>, catalogue: CardCatalogue): void {
    if (counts === this.source) return
    this.clear()
    this.source = counts
    for (const [card, count] of counts) this.addCard(catalogue.of(card), count)
  }

  /** Writes how many there are of each card and with each trait, and the sum of each column. */
  write(input: Input): void {
    this.sum()
    this.cards.write(input)
    this.traits.write(input)
    this.columns.write(input)
  }

  /** Writes the same more finely, with each column's mean: in a deck-builder, the coins that a card is worth. */
  writeFinely(input: Input, means: Input): void {
    const { traits, columns, size } = this
    this.sum()
    input.number(Math.round(size))
    this.cards.write(input)
    for (let i = 0; i < traits.count; i++) input.under(traits.labels[i]).number(Math.round(traits.amounts[i]))
    for (let i = 0; i < columns.count; i++) {
      input.under(columns.labels[i]).number(Math.round(columns.amounts[i]))
      means.under(columns.labels[i]).standardized(columns.amounts[i] / size)
    }
  }

  /** Writes how many of a card it holds; and of that card's suit, how many are higher, lower and next to it. */
  writeMatches(card: CardFacts, input: Input): void {
    const { cards } = this
    const same = cards.of(card)
    if (same > 0) input.put(squashed(same))
    if (!card.isRanked) return
    let higher = 0
    let lower = 0
    let above = 0
    let below = 0
    for (let i = 0; i < cards.count; i++) {
      const other = cards.labels[i]
      if (!isSameSuit(card, other)) continue
      const gap = other.values[0] - card.values[0]
      if (gap > 0) higher += cards.amounts[i]
      else if (gap < 0) lower += cards.amounts[i]
      if (gap === 1) above += cards.amounts[i]
      else if (gap === -1) below += cards.amounts[i]
    }
    if (higher > 0) input.under(HIGHER).put(squashed(higher))
    if (lower > 0) input.under(LOWER).put(squashed(lower))
    if (above > 0) input.under(ABOVE).put(squashed(above))
    if (below > 0) input.under(BELOW).put(squashed(below))
  }

  private sum(): void {
    const { cards } = this
    this.traits.count = this.columns.count = 0
    for (let i = 0; i < cards.count; i++) {
      const { traits, columns, values } = cards.labels[i]
      for (let j = 0; j < traits.length; j++) this.traits.add(traits[j], cards.amounts[i])
      for (let j = 0; j < columns.length; j++)
        if (values[j] !== 0) this.columns.add(columns[j], cards.amounts[i] * values[j])
    }
  }
}

/** An amount as an input: as it is up to 1, and growing ever more slowly from there. */
export function squashed(amount: number): number {
  if (amount <= 1 && amount >= -1) return amount
  return amount < 0 ? -squashed(-amount) : 4 * Math.sqrt(Math.sqrt(amount)) - 3
}
