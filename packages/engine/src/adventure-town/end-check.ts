import { isIn } from '../bits.ts'
import { Assignment } from './assignment.ts'
import type { Rules } from './rules.ts'
import type { SeatView } from './view.ts'

/** Decides whether a round is the last. */
export class EndCheck {
  /** Why the ended game did not finish, if it did not. */
  unfinished: 'stalled' | 'limit' | undefined = undefined
  /** Buildings with which some seat could finish. No game stalls until one of them is bought or used. */
  private hopeLow = 0
  private hopeHigh = 0
  /** Whether anything has happened that could win or stall the game. */
  private inDoubt = true
  private readonly assignment: Assignment

  constructor(private readonly rules: Rules) {
    this.assignment = new Assignment(rules)
  }

  reset(): void {
    this.unfinished = undefined
    this.inDoubt = true
  }

  /** A building has been bought, or has served a claim. */
  taken(building: number): void {
    if (isIn(building, this.hopeLow, this.hopeHigh)) this.inDoubt = true
  }

  questCompleted(): void {
    this.inDoubt = true
  }

  isLast(round: number, views: readonly SeatView[]): boolean {
    if (this.inDoubt) {
      for (let seat = 0; seat < views.length; seat++) if (views[seat].quest.wanted === 0) return true
      if (!this.findHope(views)) this.unfinished = 'stalled'
    }
    if (this.unfinished === undefined && round === this.rules.roundLimit) this.unfinished = 'limit'
    return this.unfinished !== undefined
  }

  /** Looks for a seat that can give each remaining hero a room, in a building that is unbuilt or its own and unused. */
  private findHope(views: readonly SeatView[]): boolean {
    const { assignment } = this
    for (let seat = 0; seat < views.length; seat++) {
      if (assignment.hopeless(views[seat], views[seat].quest.wanted) > 0) continue
      this.hopeLow = assignment.givenLow
      this.hopeHigh = assignment.givenHigh
      this.inDoubt = false
      return true
    }
    return false
  }
}
