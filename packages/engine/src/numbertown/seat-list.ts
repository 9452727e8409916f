/** A list of seats that never allocates. Unused places are zeroed, so that a view cannot leak earlier contents. */
export class SeatList {
  size = 0
  readonly seats: Uint8Array

  constructor(players: number) {
    this.seats = new Uint8Array(players)
  }

  add(seat: number): void {
    this.seats[this.size++] = seat
  }

  addAll(other: SeatList): void {
    for (let i = 0; i < other.size; i++) this.add(other.seats[i])
  }

  has(seat: number): boolean {
    for (let i = 0; i < this.size; i++) if (this.seats[i] === seat) return true
    return false
  }

  /** Removes a seat, if it is there; the last one takes its place. */
  remove(seat: number): void {
    for (let i = 0; i < this.size; i++) {
      if (this.seats[i] !== seat) continue
      this.seats[i] = this.seats[this.size - 1]
      this.pop()
      return
    }
  }

  pop(): number {
    const seat = this.seats[--this.size]
    this.seats[this.size] = 0
    return seat
  }

  clear(): void {
    while (this.size > 0) this.seats[--this.size] = 0
  }

  copy(from: SeatList): void {
    const used = Math.max(this.size, from.size)
    for (let i = 0; i < used; i++) this.seats[i] = from.seats[i]
    this.size = from.size
  }

  /** Allocates: for display, not for play. */
  list(): number[] {
    return [...this.seats.subarray(0, this.size)]
  }
}
