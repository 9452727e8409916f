import type { CardCatalogue, CardFacts } from './cards.ts'
import type { Input, Label } from './inputs.ts'

const RANKINGS = ['higher', 'lower', 'above', 'below', 'sum above', 'gap above', 'gap below']
const [HIGHER, LOWER, ABOVE, BELOW, SUM_ABOVE, GAP_ABOVE, GAP_BELOW] = RANKINGS.map((name, id) => ({ id, name }))
/** A set of cards is told apart by its size up to this. */
const LARGEST_SET = 6
const NONE = Number.POSITIVE_INFINITY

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
  /** The top card, if this is a face-up pile. */
  top: CardFacts | null = null
  isOwned = false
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

  /** Writes how many there are of each card and with each trait, the sum of each column, and the range of ranks. */
  write(input: Input): void {
    this.sum()
    this.writeCards(input)
    this.traits.write(input)
    this.columns.write(input)
    this.writeRange(input)
  }

  /** Writes the same more finely, with each column's mean: in a deck-builder, the coins that a card is worth. */
  writeFinely(input: Input, means: Input): void {
    const { traits, columns, size } = this
    this.sum()
    input.number(Math.round(size))
    this.writeCards(input)
    for (let i = 0; i < traits.count; i++) input.under(traits.labels[i]).number(Math.round(traits.amounts[i]))
    for (let i = 0; i < columns.count; i++) {
      input.under(columns.labels[i]).number(Math.round(columns.amounts[i]))
      means.under(columns.labels[i]).standardized(columns.amounts[i] / size)
    }
  }

  /** Writes the sum of each column, once the bag itself has been written. */
  writeSums(input: Input): void {
    const { columns } = this
    for (let i = 0; i < columns.count; i++) input.under(columns.labels[i]).standardized(columns.amounts[i])
  }

  /** Writes how many of a card it holds; and of that card's suit, how many are higher and lower, and by how much. */
  writeMatches(card: CardFacts, input: Input): void {
    const { labels, amounts, count } = this.cards
    const same = this.cards.of(card)
    if (same > 0) input.put(squashed(same))
    if (!card.isRanked) return
    let higher = 0
    let lower = 0
    let above = 0
    let below = 0
    let sumAbove = 0
    let gapAbove = NONE
    let gapBelow = NONE
    for (let i = 0; i < count; i++) {
      const { suit, rank } = labels[i]
      if (suit !== card.suit) continue
      const amount = amounts[i]
      const gap = rank - card.rank
      if (gap > 0) {
        higher += amount
        sumAbove += amount * rank
        if (gap === 1) above += amount
        if (amount >= 1 && gap < gapAbove) gapAbove = gap
      } else if (gap < 0) {
        lower += amount
        if (gap === -1) below += amount
        if (amount >= 1 && -gap < gapBelow) gapBelow = -gap
      }
    }
    if (higher > 0) input.under(HIGHER).put(squashed(higher))
    if (lower > 0) input.under(LOWER).put(squashed(lower))
    if (above > 0) input.under(ABOVE).put(squashed(above))
    if (below > 0) input.under(BELOW).put(squashed(below))
    if (higher > 0) input.under(SUM_ABOVE).standardized(sumAbove)
    if (gapAbove < NONE) input.under(GAP_ABOVE).standardized(gapAbove)
    if (gapBelow < NONE) input.under(GAP_BELOW).standardized(gapBelow)
  }

  /** Writes how large a set each of its cards would join in another bag. */
  writeSetsIn(other: Bag, input: Input): void {
    const { labels, amounts, count } = this.cards
    for (let i = 0; i < count; i++) {
      if (labels[i].isOneOfMany) continue
      const size = Math.min(LARGEST_SET, Math.round(other.cards.of(labels[i])))
      input.child(size).put(amounts[i])
      input.put((amounts[i] * size) / 2)
    }
  }

  private writeCards(input: Input): void {
    const { labels, amounts, count } = this.cards
    for (let i = 0; i < count; i++) if (!labels[i].isOneOfMany) input.under(labels[i]).put(squashed(amounts[i]))
  }

  /** Summarizes the ranks of the known cards that are too many to be written one by one. */
  private writeRange(input: Input): void {
    const { labels, amounts, count } = this.cards
    let lowest = NONE
    let highest = -NONE
    let sum = 0
    let known = 0
    for (let i = 0; i < count; i++) {
      if (!labels[i].isOneOfMany || amounts[i] < 1) continue
      lowest = Math.min(lowest, labels[i].rank)
      highest = Math.max(highest, labels[i].rank)
      sum += labels[i].rank
      known++
    }
    if (lowest === NONE) return
    input.child('lowest').standardized(lowest)
    input.child('highest').standardized(highest)
    input.child('range').standardized(highest - lowest)
    input.child('mean').standardized(sum / known)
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
