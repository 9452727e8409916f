/** A planner's weights. The unit is a coin that the seat still needs. */
export interface Weights {
  /** The factor by which a line's bonus is discounted for each further die that the line needs. */
  readonly lineDiscount: number
  /** The value of each coin of a line's bonus. */
  readonly lineWeight: number
  /** A coin, once every remaining hero has a building. */
  readonly spareCoin: number
  /** When drafting, the value of a claim that is sure to come. */
  readonly claim: number
  /** The share of `claim` for a hero who has no building yet, and the share lost by having to nudge. */
  readonly hopeful: number
  readonly nudge: number
  /** The extra share for the claim that would win. */
  readonly lastClaim: number
  /** A die that at once pays for a building that a hero still in the deck needs. */
  readonly reachSoon: number
  /** A building that houses one more hero. */
  readonly hosting: number
  /** For each wanted hero who gains a first building: one still in the deck, and one who is not. */
  readonly coverSoon: number
  readonly coverLater: number
  /** A building that houses one more of the heroes still in the deck. */
  readonly hostingSoon: number
  /** For each wanted hero who visits it at all. */
  readonly overlap: number
  /** For each coin of income a round, for each hero yet to be housed; and the extra for visitors still in the deck. */
  readonly income: number
  readonly incomeSoon: number
  /** For each coin of a building's cost. */
  readonly costWeight: number
  /** For taking a building from opponents, by how widely it serves and how cheap it is. */
  readonly denyBuilding: number
  /** When picking heroes: cheap buildings, a suit or a rank shared with a hero already picked, and random noise. */
  readonly cheapHero: number
  readonly sameSuit: number
  readonly sameRank: number
  readonly heroNoise: number
  /** The liking for 2 and 5, whose dice fewer opponents want, over 3 and 4. */
  readonly edgeNumber: number
  /** The liking for a number whose dice would also finish a line. */
  readonly lineNumber: number
}

export const PRACTISED: Weights = {
  lineDiscount: 0.65,
  lineWeight: 1,
  spareCoin: 0.1,
  claim: 20,
  hopeful: 0.3,
  nudge: 0.1,
  lastClaim: 0,
  reachSoon: 0,
  hostingSoon: 0,
  hosting: 8,
  coverSoon: 1,
  coverLater: 0.5,
  overlap: 0,
  income: 1.5,
  incomeSoon: 0,
  costWeight: 1,
  denyBuilding: 0,
  cheapHero: 1,
  sameSuit: 0,
  sameRank: 0,
  heroNoise: 1,
  edgeNumber: 0,
  lineNumber: 0,
}

export const RUSHER: Weights = {
  ...PRACTISED,
  claim: 60,
  hosting: 1000,
  coverSoon: 0.1,
  coverLater: 0,
  income: 0,
  lineDiscount: 0.3,
}
export const TYCOON: Weights = { ...PRACTISED, claim: 10, hosting: 6, income: 8 }
export const LINER: Weights = { ...PRACTISED, claim: 8, lineDiscount: 0.8, lineWeight: 3, spareCoin: 0.5 }

/** Found by an evolution strategy, playing one seat against three practised planners at the default options. */
export const TUNED: Weights = {
  lineDiscount: 0.32,
  lineWeight: 2.4,
  spareCoin: 0.01,
  claim: 56,
  hopeful: 0,
  nudge: 0.02,
  lastClaim: 1.3,
  reachSoon: 2.7,
  hostingSoon: 1.5,
  hosting: 11,
  coverSoon: 5.3,
  coverLater: 0.2,
  overlap: 0.2,
  income: 0.4,
  incomeSoon: 2.8,
  costWeight: 1.9,
  denyBuilding: 0.3,
  cheapHero: 1,
  sameSuit: 3.6,
  sameRank: 0.4,
  heroNoise: 1,
  edgeNumber: 2,
  lineNumber: 1,
}
