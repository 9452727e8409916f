/**
 * Observes a match: narrators, probes and learners all do so by setting its `watcher`. Each game extends this with its
 * own events. An event is told just after it happens, and before any that it leads to.
 */
export interface MatchWatcher {
  /** A seat has taken an action. `coins` is what that gained or cost it, and 0 in a game without coins. */
  acted?(seat: number, action: number, coins: number): void
  /** The user's rules or house rule have added a line to the story: for a bit set of seats, or else for all. */
  said?(line: string, seats?: number): void
  /** A house rule has given a seat coins or points, or with a negative amount taken them away. */
  houseGave?(seat: number, amount: number): void
}
