import type { Run, World } from '../../language/vocabulary.ts'
import type { SuitOrRank } from '../cards.ts'

/** What only a rule that is not a simple one can change or ask of a seat. */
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
  /** What a building costs `run.seat`. It holds for whoever would buy its own building, if it is `forBuyers`. */
  price?(world: World, run: Run, building: number, price: number): number
  readonly forBuyers?: boolean
  setUp?(table: { dormant: number }): void
}
