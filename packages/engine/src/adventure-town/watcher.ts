import type { Effect } from './effects/effects.ts'

export type Flip = 'joins' | 'wakes' | 'sleeps' | 'is-buried' | 'makes-room' | 'changes-nothing'

/** Told of everything that happens in a match, forced moves too, just after it happens. */
export interface Watcher {
  rolled?(): void
  /** `coins` is what the action gained or cost. */
  acted?(seat: number, action: number, coins: number): void
  /** Every seat has had its turn to build, and no card has been flipped. */
  flipping?(): void
  reshuffled?(): void
  flipped?(card: number, flip: Flip): void
  /** The party is complete and has paid its visits. */
  gathered?(): void
  /** A building's deed is done, or has offered its crosses. `coins` is what the owner gained. */
  effected?(seat: number, effect: Effect, coins: number): void
  /** A house rule has given or taken coins, or has something to tell. */
  housePaid?(seat: number, coins: number): void
  said?(line: string): void
  roundEnded?(): void
}
