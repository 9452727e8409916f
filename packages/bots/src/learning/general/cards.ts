import { contentOf } from '@townsim/engine/plain/content'
import type { Label } from './inputs.ts'

/** A card with no more numbers than this has a rank, by which it is compared with others. */
const MOST_RANKS = 2
const NO_SUIT = -1
const LARGEST_COUNTED = 1000
const LONGEST_WORD = 40
const MOST_REMEMBERED = 20_000

/** What can be read of a card, a word or a number. */
export interface CardFacts extends Label {
  /** Its words, as `suit=hearts`, and bare, with its name. */
  readonly traits: readonly Label[]
  readonly words: readonly unknown[]
  readonly columns: readonly Label[]
  readonly values: readonly number[]
  /** With one or two numbers, the first is its rank. Ranks are compared within a suit, which is its first word. */
  readonly isRanked: boolean
  readonly rank: number
  readonly suit: number
  /** It is one of so many, told apart by suit and rank alone, that learning each by heart would be learning noise. */
  readonly isOneOfMany: boolean
}

export class CardCatalogue {
  private readonly labels = new Map<string, Label>()
  private readonly cards = new Map<unknown, CardFacts>()

  constructor(private readonly hasManyRanks: boolean) {}

  label(name: string): Label {
    let label = this.labels.get(name)
    if (label === undefined) {
      label = { id: this.labels.size, name }
      this.labels.set(name, label)
    }
    return label
  }

  /** `card` is a word, a number, a truth value or a frozen record. */
  of(card: unknown): CardFacts {
    const known = this.cards.get(card)
    if (known !== undefined) return known
    // Rules may freeze a new record at every move, and those must not fill the memory.
    if (this.cards.size === MOST_REMEMBERED) this.cards.clear()
    const facts = this.read(card)
    this.cards.set(card, facts)
    return facts
  }

  private read(card: unknown): CardFacts {
    const isRecord = typeof card === 'object' && card !== null
    const { name, ...fields }: Record<string, unknown> = isRecord
      ? { ...card }
      : { name: String(card), ...(typeof card === 'number' && { value: card }) }
    const cells = Object.entries(fields).flatMap(([key, cell]): [string, unknown][] =>
      typeof cell === 'object' && cell !== null
        ? Object.entries(cell).map(([part, value]) => [`${key}.${part}`, value])
        : [[key, cell]],
    )
    const words = cells.filter(([, cell]) => cell === true || (typeof cell === 'string' && cell !== ''))
    const numbers = cells.filter(([, cell]) => Number.isFinite(cell))
    const identity = name === undefined ? contentOf(Object.fromEntries([...words, ...numbers])) : String(name)
    const label = this.label(`=${identity}`)
    const isRanked = numbers.length > 0 && numbers.length <= MOST_RANKS
    return {
      id: label.id,
      name: label.name,
      traits: words.map(([key, word]) => this.label(`${key}=${word}`)),
      words: [name, ...words.map(([, word]) => word)],
      columns: numbers.map(([key]) => this.label(key)),
      values: numbers.map(([, value]) => value as number),
      isRanked,
      rank: isRanked ? (numbers[0][1] as number) : 0,
      suit: isRanked ? this.label(`${numbers[0][0]} of ${words[0]}`).id : NO_SUIT,
      isOneOfMany: isRanked && this.hasManyRanks && isNameless(card),
    }
  }
}

/** Whether a value is one of few enough that each can be counted. */
export function isCard(value: unknown): boolean {
  if (typeof value === 'number') return Number.isInteger(value) && Math.abs(value) <= LARGEST_COUNTED
  if (typeof value === 'object') return value !== null && Object.isFrozen(value) && !Array.isArray(value)
  return (typeof value === 'string' && value.length <= LONGEST_WORD) || typeof value === 'boolean'
}

/** Whether a card is a number, or a record that has no name. */
export function isNameless(card: unknown): boolean {
  return typeof card === 'number' || (typeof card === 'object' && card !== null && !('name' in card))
}
