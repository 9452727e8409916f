import type { Random } from '../../random.ts'
import type { Deal, Dealer } from '../dealer.ts'
import { shuffle } from '../seat-knowledge.ts'
import type { Mix, Values } from './step.ts'

/** All that is hidden from a seat, now and in the past. */
export interface World {
  readonly deal: Deal
  /** By place in `Worlds.secrets`. */
  readonly secrets: unknown[]
  /** By mix: the order that undoes a shuffle, or a fraction that says where a picked card lay. */
  readonly undoing: (readonly number[] | number)[]
}

export function copyOf({ deal, secrets, undoing }: World): World {
  return { deal: deal.slice(), secrets: secrets.slice(), undoing: undoing.slice() }
}

export function exchange(items: unknown[], first: number, second: number): void {
  const item = items[first]
  items[first] = items[second]
  items[second] = item
}

/** The worlds that agree with a seat's card counting. A world's past is found by undoing the mixes, last first. */
export class Worlds {
  /** Of the world that was last unfolded. */
  readonly values: unknown[]
  /** How many cards that the seat saw go into a mix that world cannot find there, and whether it finds them all. */
  missing = 0
  isWhole = true
  private readonly cards: unknown[] = []

  constructor(
    readonly dealer: Dealer,
    /** The nodes of the dealer's hidden slots. */
    readonly hidden: readonly number[],
    readonly secrets: readonly { node: number; among: readonly unknown[] }[],
    readonly mixes: readonly Mix[],
    private readonly sighted: Values,
    /** The nodes whose values may still be hidden somewhere. */
    readonly live: ReadonlySet<number>,
  ) {
    this.values = sighted.slice()
  }

  isSighted(node: number): boolean {
    return this.sighted[node] !== undefined
  }

  draw(random: Random): World {
    return {
      deal: this.dealer.deal(random),
      secrets: this.secrets.map(({ among }) => among[random.below(among.length)]),
      undoing: this.mixes.map(({ picked, after }) =>
        picked === null ? shuffle([...after.keys()], random) : random.fraction(),
      ),
    }
  }

  /** Gives every node its value. With `only`, that card is in every hidden slot. */
  unfold({ deal, secrets, undoing }: World, only?: unknown): void {
    const { values, hidden, mixes } = this
    for (let i = 0; i < hidden.length; i++) values[hidden[i]] = only ?? this.dealer.cards[deal[i]]
    for (let i = 0; i < secrets.length; i++) values[this.secrets[i].node] = secrets[i]
    this.missing = 0
    this.isWhole = true
    for (let i = mixes.length - 1; i >= 0; i--) this.undo(mixes[i], undoing[i])
  }

  private undo({ before, after, picked }: Mix, undoing: readonly number[] | number): void {
    const { values, sighted, cards } = this
    if (typeof undoing === 'number') {
      // `give` takes the first of equal cards, so the picked one lay before any other like it.
      const card = values[picked as number]
      let last = 0
      while (last < after.length && values[after[last]] !== card) last++
      const place = Math.floor(undoing * (last + 1))
      for (let at = 0; at < after.length; at++) cards[at < place ? at : at + 1] = values[after[at]]
      cards[place] = card
    } else for (let at = 0; at < after.length; at++) cards[at] = values[after[undoing[at]]]
    for (let at = 0; at < before.length; at++) {
      const seen = sighted[before[at]]
      if (seen !== undefined && cards[at] !== seen) this.putBack(seen, at, before)
    }
    for (let at = 0; at < before.length; at++) if (sighted[before[at]] === undefined) values[before[at]] = cards[at]
  }

  /** Moves a card to the place where the seat saw it. */
  private putBack(card: unknown, place: number, before: readonly number[]): void {
    const { cards, sighted, live } = this
    const from = before.findIndex((node, at) => cards[at] === card && sighted[node] !== card)
    if (from >= 0) exchange(cards, place, from)
    else {
      this.isWhole = false
      if (before.some((node) => live.has(node))) this.missing++
    }
  }
}
