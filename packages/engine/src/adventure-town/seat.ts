import type { Chooser } from '../chooser.ts'
import type { SeatView } from './view.ts'

/** A seat with its chooser and the next seat. Following this ring is quicker than computing whose turn it is. */
export class Seat {
  next: Seat = this

  constructor(
    readonly view: SeatView,
    readonly chooser: Chooser<SeatView>,
  ) {}
}

/** In order of play. */
export type Seats = readonly Seat[]

export function seatsFor(views: readonly SeatView[], choosers: readonly Chooser<SeatView>[]): Seats {
  const seats = views.map((view, index) => new Seat(view, choosers[index]))
  for (const [index, seat] of seats.entries()) seat.next = seats[(index + 1) % seats.length]
  return seats
}
