import { isIn } from '../bits.ts'
import { Assignment } from './assignment.ts'
import type { Rules } from './rules.ts'
import type { SeatView } from './view.ts'

/** Decides whether a round is the last. */
export class EndCheck {
  /** Why the ended game did not finish, if it did not. */
  unfinished: 'stalled' | 'limit' | undefined = undefined
  /** A set of buildings with which some seat could finish. The game cannot stall until one is bought or used. */
  private neededLow = 0
  private neededHigh = 0
  /** Whether anything has happened since the last check that could win or stall the game. */
  private needsCheck = true
  private readonly assignment: Assignment

  constructor(private readonly rules: Rules) {
    this.assignment = new Assignment(rules)
  }

  reset(): void {
    this.unfinished = undefined
    this.needsCheck = true
  }

  /** A building has been bought, or has served a claim. */
  taken(building: number): void {
    if (isIn(building, this.neededLow, this.neededHigh)) this.needsCheck = true
  }

  questCompleted(): void {
    this.needsCheck = true
  }

  isLast(round: number, views: readonly SeatView[]): boolean {
    if (this.needsCheck) {
      for (let seat = 0; seat < views.length; seat++) if (views[seat].quest.wanted === 0) return true
      if (!this.canAnySeatFinish(views)) this.unfinished = 'stalled'
    }
    if (this.unfinished === undefined && round === this.rules.roundLimit) this.unfinished = 'limit'
    return this.unfinished !== undefined
  }

  /** Looks for a seat that can give each remaining hero a room, in a building that is unbuilt or its own and unused. */
  private canAnySeatFinish(views: readonly SeatView[]): boolean {
    const { assignment } = this
    for (let seat = 0; seat < views.length; seat++) {
      if (assignment.hopeless(views[seat], views[seat].quest.wanted) > 0) continue
      this.neededLow = assignment.givenLow
      this.neededHigh = assignment.givenHigh
      this.needsCheck = false
      return true
    }
    return false
  }
}
