import type { MatchWatcher } from '../watcher.ts'
import type { Effect } from './effects/effects.ts'

export type Flip = 'joins' | 'wakes' | 'sleeps' | 'is-buried' | 'makes-room' | 'changes-nothing'

/** The events of Adventure Town. Forced moves are told too. */
export interface Watcher extends MatchWatcher {
  rolled?(): void
  /** Every seat has had its turn to build, and no card has been flipped. */
  flipping?(): void
  reshuffled?(): void
  flipped?(card: number, flip: Flip): void
  /** The party is complete and has paid its visits. */
  gathered?(): void
  /**
   * A building's triggered effect has been carried out, or has offered its crosses. `coins` is what the owner gained.
   */
  effected?(seat: number, effect: Effect, coins: number): void
  roundEnded?(): void
}
