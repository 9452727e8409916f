import type { Amount, Meanings, Run, Vocabulary, World } from '../../language/vocabulary.ts'
import type { LiveTable } from '../live-table.ts'
import type { Pending } from '../pending.ts'
import type { LivePile } from '../pieces.ts'

export type Card = Readonly<Record<string, unknown>>
export type CardPile = LivePile<Card>

/** A game from `defineGame`, as its text sees it. An event's subject is a card's number, or NO_CARD. */
export interface CardWorld extends World {
  readonly state: unknown
  readonly table: LiveTable
  readonly pending: Pending
  /** Each card of the sheet once, by number. */
  readonly cards: readonly Card[]
  /** The names of the piles whose cards a seat owns. */
  readonly ownedPiles: readonly string[]
  numberOf(card: Card): number
  /** The event that a program waits for. */
  eventOf(program: number): string | undefined
  /** A seat's pile of this name, or the table's. A supply is several. A game that has none gives none. */
  piles(name: string, seat: number): CardPile[]
  figure(card: Card, column: string, seat: number): number
  /** Raises an event, if the game has it, before the rule goes on. */
  announce(event: string, seat: number, card: Card): void
}

export const NO_CARD = -1
/** The place of the cards that a seat has taken off its deck to look at. */
export const ASIDE = '(aside)'

export type CardTest = (world: CardWorld, run: Run, card: Card) => boolean

export interface Place {
  readonly name: string
  readonly end?: 'bottom'
  /** It belongs to the seat to which the verb is done, and not to the one that acts. */
  readonly ofTarget?: boolean
}

/** How many cards of what kind, and how they are picked. */
export interface CardPick {
  readonly by: 'choice' | 'top' | 'lot' | 'dearest' | 'all'
  readonly count: Amount<CardWorld>
  readonly fits?: CardTest
  /** The chooser may stop early. */
  readonly isOptional?: boolean
}

/** Cards to be moved: picked from a place, or already known. */
export type Lot =
  | { readonly pick: CardPick; readonly place: Place }
  | { known(world: CardWorld, run: Run): { pile?: CardPile; cards: Card[] }; readonly keepsIt?: boolean }

/** A rule that holds while its card is in a pile, or has been granted. */
export interface Modifier {
  /** The pile, if not `play`. One that is about its own card holds wherever that lies. */
  readonly pile?: string
  readonly isOwn?: boolean
  readonly isShield?: boolean
  readonly column?: string
  /** What it adds to a card's figure in that column. */
  change?(world: CardWorld, run: Run, card: Card): number
}

export interface CardMeanings extends Meanings<CardWorld> {
  modifier: Modifier
  standing: Modifier
  sort: CardTest
  sorts: CardTest
  cards: CardTest
  pile: Place
  pick: CardPick
  lot: Lot
}

export type CardVocabulary = Vocabulary<CardMeanings>
