// The inputs of Adventure Town's net. A seat's number is not one, or self-play would invent conventions around it.

import { Inputs } from '../learning/net.ts'
import { LINE_KINDS } from './line-features.ts'

const inputs = new Inputs()

/** Allocates a block of inputs of the given sizes, and returns the first index of each. */
function block<Name extends string>(sizes: Record<Name, number>, from = inputs): Readonly<Record<Name, number>> {
  const places = Object.entries<number>(sizes).map(([name, size]) => [name, from.take(size)])
  return Object.freeze(Object.fromEntries(places))
}

function span(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, place) => first + place)
}

const situation = new Inputs()
/** What a seat's options share. Each phase of a round has its own copy of these. */
export const SITUATION = block(
  {
    left: 4,
    share: 1,
    homeless: 4,
    homelessSoon: 3,
    waiting: 3,
    chance: 1,
    broke: 1,
    coins: 1,
    short: 1,
    shortSoon: 1,
    income: 1,
    lead: 1,
    late: 1,
    number: 4,
  },
  situation,
)

export const CROSS = block({ head: 1, potential: 1, cell: 64, kinds: LINE_KINDS })
// biome-ignore format: a list of names
export const PICK = block({
  head: 1, picked: 1, suit: 1, rank: 1, cheapest: 1, choice: 1, yield: 1, company: 1, doomed: 1,
})
export const WRITE = block({ head: 1, first: 1, same: 1, near: 1, number: 4, lines: 1 })
// biome-ignore format: a list of names
export const DRAFT = block({
  head: 1, situation: situation.count, turn: 1, pay: 1, gain: 1, needed: 1, exact: 1, near: 1, winning: 1,
  hopeful: 1, reach: 1, reachSoon: 1, denial: 1, last: 1, spoils: 1, face: 6, kinds: LINE_KINDS,
})
// biome-ignore format: a list of names
export const SPEND = block({
  head: 1, situation: situation.count, pass: 1, pay: 1, line: 1, potential: 1, patience: 1, reach: 1, reachSoon: 1,
  readies: 1, readiesOwn: 1, claimLost: 1, winLost: 1, cell: 64, kinds: LINE_KINDS,
})
// biome-ignore format: a list of names
export const BUY = block({
  head: 1, situation: situation.count, cost: 1, broke: 1, houses: 1, housesSoon: 1, coversSoon: 1, coversLater: 1,
  coversNow: 1, wanted: 1, wantedSoon: 1, yieldSoon: 1, yield: 1, reach: 1, needless: 1, pass: 1, savesYield: 1,
  savesCover: 1,
})
// biome-ignore format: a list of names
export const CLAIMS = block({
  head: 1, situation: situation.count, claim: 1, homeless: 1, exposed: 1, spares: 1, nudge: 1, dooms: 1,
})

// biome-ignore format: a list of names
export const CRITIC = block({
  head: 1, nobodyHead: 1, nobody: 1, stage: 3, chance: 1, deck: 1, late: 1, unbuilt: 1, left: 6, share: 1,
  canFinish: 5, waiting: 5, homeless: 4, homelessSoon: 4, hostedSoon: 1, exposed: 1, expected: 1, doomed: 1,
  broke: 1, coins: 1, short: 1, shortSoon: 1, affordsSoon: 1, price: 1, income: 1, incomeSoon: 1, kinSuit: 1,
  kinRank: 1, nextPay: 1, nextGain: 1, ownPay: 1, potential: 1, nudges: 1, spread: 1, crowding: 1, turn: 1, pay: 1,
  claim: 3, winning: 3, hopeful: 1, number: 4, order: 7, kinds: LINE_KINDS,
})

/** The answers to all questions are hashed into this many inputs, so that each can learn a bias of its own. */
export const OPTION_INPUTS = 61
export const ANSWERS = block({
  head: 1,
  situation: situation.count,
  worth: 1,
  coins: 1,
  rivalCoins: 1,
  option: OPTION_INPUTS,
})

export const ALL_INPUTS = inputs.count
/** The inputs for kinds of line. Their weights start at 0, since most kinds are seldom met. */
export const KINDS = [CROSS, DRAFT, SPEND, CRITIC].flatMap(({ kinds }) => span(kinds, LINE_KINDS))

const FOR_ANSWERS = span(ANSWERS.head, ALL_INPUTS - ANSWERS.head)
const FOR_DETAIL = [
  ...[DRAFT, SPEND, BUY, CLAIMS].flatMap(({ situation }) => span(situation + SITUATION.number, 4)),
  ...span(DRAFT.face, 6),
  ...span(CRITIC.number, 4),
  ...span(CRITIC.order, 7),
  ...KINDS,
]

/** The inputs that a saved net of so many lacks, if any net had that many. With no weight on them, it plays as it did. */
export function lackedBy(inputs: number): number[] | undefined {
  return [[], FOR_ANSWERS, [...FOR_DETAIL, ...FOR_ANSWERS]].find(({ length }) => inputs + length === ALL_INPUTS)
}

/** With these alone, a net answers a rule's question much as a planner does. */
export const ANSWER_WEIGHTS = [
  [ANSWERS.head, 1],
  [ANSWERS.worth, 3],
] as const
