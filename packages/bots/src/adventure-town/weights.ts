/** What a planner cares about. A coin that it still needs is worth 1. */
export interface Weights {
  /** The share of a line's bonus that is counted on for each further die that the line needs. */
  readonly lineFaith: number
  /** What a line's bonus is worth, to the coin. */
  readonly lineLove: number
  /** A coin, once every remaining hero has a building. */
  readonly spareCoin: number
  /** A certain claim, when drafting. */
  readonly claim: number
  /** The share of that for a hero who has no building yet, and the share lost by having to nudge. */
  readonly hopeful: number
  readonly nudge: number
  /** Taking the last die that a rival could have used. */
  readonly denyDie: number
  /** A building that houses one more hero. */
  readonly housing: number
  /** For each wanted hero who gains a first building: one still in the deck, and one who is not. */
  readonly coverSoon: number
  readonly coverLater: number
  /** For each wanted hero who visits it at all. */
  readonly overlap: number
  /** For each coin of income a round, for each hero yet to be housed; and the extra for visitors still in the deck. */
  readonly income: number
  readonly incomeSoon: number
  /** For each coin of its cost. */
  readonly thrift: number
  /** Against spending the last coin, which a nudge may need. */
  readonly lastCoin: number
  /** For taking a building from rivals, by how widely it serves and how cheap it is. */
  readonly denyBuilding: number
  /** When picking heroes: cheap buildings, buildings shared with heroes already picked, and whim. */
  readonly cheapHero: number
  readonly kinHero: number
  readonly whim: number
  /** The liking for 2 and 5, whose dice fewer rivals want, over 3 and 4. */
  readonly edgeNumber: number
}

export const PRACTISED: Weights = {
  lineFaith: 0.65,
  lineLove: 1,
  spareCoin: 0.1,
  claim: 20,
  hopeful: 0.3,
  nudge: 0.1,
  denyDie: 0,
  housing: 8,
  coverSoon: 1,
  coverLater: 0.5,
  overlap: 0,
  income: 1.5,
  incomeSoon: 0,
  thrift: 1,
  lastCoin: 0,
  denyBuilding: 0,
  cheapHero: 1,
  kinHero: 0,
  whim: 1,
  edgeNumber: 0,
}

export const RUSHER: Weights = {
  ...PRACTISED,
  claim: 60,
  housing: 1000,
  coverSoon: 0.1,
  coverLater: 0,
  income: 0,
  lineFaith: 0.3,
}
export const TYCOON: Weights = { ...PRACTISED, claim: 10, housing: 6, income: 8 }
export const LINER: Weights = { ...PRACTISED, claim: 8, lineFaith: 0.8, lineLove: 3, spareCoin: 0.5 }
export const TUNED: Weights = { ...PRACTISED }
