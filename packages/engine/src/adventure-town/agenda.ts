/** What a seat may be asked in the middle of a step. */
export const NO_QUESTION = 0
export const FREE_CROSS = 1
export const REROLLING = 2

/**
 * The queue of effects and hooks that have been triggered and not yet resolved. It is public, so a guess can resume in
 * the middle of it.
 */
export class Agenda {
  question = NO_QUESTION
  /** The item that was taken last. */
  current = 0
  /** By seat, the free crosses that it has not yet taken; and their sum. */
  readonly crosses = new Int32Array(8)
  owed = 0
  /** The last round whose end has been put on the agenda, set-up being round 0. */
  closed = -1
  /** The last turn, as 8 × round + turn, in which a seat has kept its dice. */
  kept = 0
  private readonly items: number[] = []

  get isDue(): boolean {
    return this.items.length > 0 || this.owed > 0
  }

  add(item: number): void {
    this.items.push(item)
  }

  take(): number {
    this.current = this.items.shift() as number
    return this.current
  }

  /** A negative number takes the offer back. */
  offerCrosses(seat: number, cells: number): void {
    this.crosses[seat] += cells
    this.owed += cells
  }

  copy(from: Agenda): void {
    this.question = from.question
    this.current = from.current
    this.closed = from.closed
    this.kept = from.kept
    if (this.owed + from.owed > 0) this.crosses.set(from.crosses)
    this.owed = from.owed
    while (this.items.length > 0) this.items.pop()
    for (let i = 0; i < from.items.length; i++) this.items.push(from.items[i])
  }
}
