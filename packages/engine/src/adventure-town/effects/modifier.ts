import type { Run, World } from '../../language/vocabulary.ts'
import type { SuitOrRank } from '../cards.ts'

/** The part of a seat's state that only rich rules use: those that are not of a simple kind. */
export class Extras {
  /** The rounds in which it last built and claimed, and one in which it may not build. */
  builtIn = -1
  claimedIn = -1
  barredIn = -1
  /** How often it has built in its present turn, and how often it may. */
  built = 0
  builds = 1
  mostBuildings = 999
  /** Coins off its next building. */
  voucher = 0
  claimPrice = 0
  isShielded = false
}

/** As much of a seat's board as a modifier can change. */
interface Holdings {
  nudgePrice: number
  rerolls: number
  readonly extras: Extras | null
}

/** A rule that holds while its building is owned; or, as a house rule, for every seat. */
export interface Modifier {
  /** It changes the building itself: who visits it, and how many claims it serves. */
  readonly marks?: readonly SuitOrRank[]
  readonly rooms?: number
  own?(board: Holdings): void
  /** What a building costs `run.seat`. */
  price?(world: World, run: Run, building: number, price: number): number
  /** It prices its own building, and so holds for every seat before any owns that. */
  readonly forBuyers?: boolean
  setUp?(table: { dormant: number }): void
}
