/** What a seat may be asked in the middle of a step. */
export const NO_QUESTION = 0
export const FREE_CROSS = 1
export const REROLLING = 2

/** What has been set off and is not yet done. It is public, so that a game can be taken up in the middle of it. */
export class Agenda {
  question = NO_QUESTION
  /** The item that was taken last. */
  current = 0
  /** By seat, the cells that it may yet cross for nothing; and their sum. */
  readonly crosses = new Int32Array(8)
  owed = 0
  /** The last round whose end has been put on the agenda, set-up being round 0. */
  closed = -1
  /** The last turn, as 8 × round + turn, in which a seat has kept its dice. */
  kept = 0
  /** Those from `next` up to `count` are still to do. */
  private items = new Int32Array(16)
  private next = 0
  private count = 0

  get isDue(): boolean {
    return this.count > 0 || this.owed > 0
  }

  add(item: number): void {
    if (this.count === this.items.length) this.items = Int32Array.from([...this.items, ...this.items])
    this.items[this.count++] = item
  }

  take(): number {
    this.current = this.items[this.next++]
    if (this.next === this.count) this.next = this.count = 0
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
    this.next = this.count = 0
    for (let at = from.next; at < from.count; at++) this.add(from.items[at])
  }

  /** What is done leaves no trace, so that two tables in one position look alike. */
  toJSON(): unknown {
    return [this.question, this.closed, this.kept, [...this.crosses], [...this.items.subarray(this.next, this.count)]]
  }
}
