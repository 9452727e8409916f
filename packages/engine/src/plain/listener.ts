import type { PlainMove } from './definition.ts'
import type { LivePile, LiveSecret } from './pieces.ts'

/** Hears all that happens at a real table. A set of `seats` is the bits of a number, and they alone know the detail. */
export interface Listener {
  /** A seat has chosen. Its move is played at once, or with the others' if they choose together. */
  chose(seat: number, move: PlainMove): void
  /** The set-up, or the moves chosen, have been played. */
  played(): void
  drew(what: 'rolls' | 'picks', results: readonly unknown[]): void
  logged(line: string, seats: number): void
  moved(card: unknown, from: LivePile<unknown>, to: LivePile<unknown>, seats: number, isPicked: boolean): void
  swapped(first: LivePile<unknown>, second: LivePile<unknown>): void
  shuffled(pile: LivePile<unknown>): void
  shown(pile: LivePile<unknown>, cards: readonly unknown[], seats: number): void
  /** A secret is made or shown. */
  told(secret: LiveSecret<unknown>, seats: number, isChosen: boolean): void
}
