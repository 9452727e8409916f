/**
 * A game as one seat saw it. A *node* stands for one secret, or for one card from the time that the seat last lost track
 * of it until the next. A *world* gives every node a value. Nothing here holds a card or a value that the seat did not see.
 */

import { has } from '../../bits.ts'
import type { Random } from '../../random.ts'
import type { PlainMove } from '../definition.ts'
import type { LivePile, LiveSecret, Watcher } from '../pieces.ts'
import type { Seats } from '../table.ts'

/** By node, a card or a secret's value. */
export type Values = readonly unknown[]

/** The seat lost track of which card is which in a pile: it was shuffled, or a card was picked out of it. */
export interface Mix {
  readonly before: readonly number[]
  readonly after: readonly number[]
  /** The card that was picked out, which leaves the others in their order; or null for a shuffle. */
  readonly picked: number | null
}

export interface Position {
  /** Its piles and secrets are those of a `Stage`, which fills them from a world. */
  readonly state: unknown
  /** By pile, its nodes. */
  readonly piles: readonly (readonly number[])[]
  /** The nodes of the secrets, in the order in which `copyState` meets them. */
  readonly secrets: readonly number[]
  readonly turn: number
  /** Who moves next, alone or at once; null if the game is over. */
  readonly movers: Seats | null
}

export interface Choice {
  readonly seat: number
  /** Whether this may have been the seat's move, for all that the viewer saw of it. */
  readonly fits: (move: PlainMove, action: number) => boolean
}

/** The set-up, a move, or all the moves that seats chose at once. */
export interface Step {
  readonly before: Position
  readonly after: Position
  /** None for the set-up. */
  readonly choices: readonly Choice[]
  /** The stream as the step began. A trial takes only open luck from it, such as dice. */
  readonly luck: Random
  /** What a `Tracer` noted. */
  readonly signs: readonly unknown[]
  /** The nodes of each pile that was made or shuffled, of each card that was picked, and of each new secret, in order. */
  readonly nodes: readonly (readonly number[])[]
  readonly picks: readonly number[]
  /** The nodes that it involves, and that the seat had not seen by its end. */
  readonly unseen: ReadonlySet<number>
  /** How many mixes came before it. */
  readonly firstMix: number
}

export type Pile = LivePile<unknown>

/** Notes the signs of a step: what a seat sees the rules do, besides the cards' faces and the state. */
export abstract class Tracer implements Watcher {
  constructor(protected readonly seat: number) {}

  protected abstract note(sign: unknown): void

  protected sees(seats: number): boolean {
    return has(seats, this.seat)
  }

  drew(what: string, results: readonly unknown[]): void {
    this.note(what === 'rolls' ? `rolls ${results}` : what)
  }

  reordered(): void {
    this.note('reorders')
  }

  said(line: string, seats = -1): void {
    if (this.sees(seats)) this.note(`says ${line}`)
  }

  protected noteMade(pile: Pile, order: (a: unknown, b: unknown) => number): void {
    this.note(`makes ${pile.size} ${pile.audience} ${pile.owner}`)
    for (const card of pile.held.toSorted(order)) this.note(card)
  }

  protected noteMoved(from: Pile, to: Pile, isPicked: boolean, isToBottom: boolean): void {
    this.note(((from.index * 4096 + to.index) * 2 + Number(isPicked)) * 2 + Number(isToBottom))
  }

  swapped(first: Pile, second: Pile): void {
    this.note(`swaps ${first.index} ${second.index}`)
  }

  mixed(pile: Pile): void {
    this.note(`mixes ${pile.index}`)
  }

  shown(pile: Pile, cards: readonly unknown[], seats: number): void {
    this.note(`shows ${pile.index} ${cards.length} ${seats}`)
  }

  /** `node` is undefined for a new secret. */
  protected noteTold({ among }: LiveSecret<unknown>, node: number | undefined, seats: number): void {
    this.note(`tells ${node} ${among.length} ${seats}`)
  }
}
