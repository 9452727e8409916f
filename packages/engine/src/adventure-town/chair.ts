import type { Chooser } from '../chooser.ts'
import type { SeatView } from './view.ts'

/** A seat, whoever answers for it, and its neighbour. Turns go round this ring, which is quicker than counting seats. */
export class Chair {
  next: Chair = this

  constructor(
    readonly view: SeatView,
    readonly chooser: Chooser<SeatView>,
  ) {}
}

/** By seat. */
export type Chairs = readonly Chair[]

export function chairsFor(views: readonly SeatView[], choosers: readonly Chooser<SeatView>[]): Chairs {
  const chairs = views.map((view, seat) => new Chair(view, choosers[seat]))
  for (const [seat, chair] of chairs.entries()) chair.next = chairs[(seat + 1) % chairs.length]
  return chairs
}
