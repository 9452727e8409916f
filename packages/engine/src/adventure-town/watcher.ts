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
  roundEnded?(): void
}
