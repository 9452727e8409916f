import type { Action } from '../language/rule.ts'
import type { Run } from '../language/vocabulary.ts'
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
  /** An effect has carried out one of its actions, or has offered its crosses. `coins` is what its owner gained. */
  effected?(run: Run, effect: Effect, action: Action, coins: number): void
  /** An effect has built or claimed for a seat, as this action would have. */
  granted?(seat: number, action: number): void
  roundEnded?(): void
}
