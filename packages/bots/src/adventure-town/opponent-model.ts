// A Bayesian estimate of each opponent's quest number, from the dice that it drafts and claims with. It tells the net
// what taking a die would deny to others. It is far cheaper than `QuestInference`, so it also runs in training and in
// rollouts.

import { ALL_HEROES, HEROES } from '@townsim/engine/adventure-town/cards'
import { diceShowing, facesIn, oneDie } from '@townsim/engine/adventure-town/dice'
import { DRAFTING } from '@townsim/engine/adventure-town/public-state'
import type { Quest } from '@townsim/engine/adventure-town/quest'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { sizeOfByte } from '@townsim/engine/bits'
import type { Random } from '@townsim/engine/random'
import { facesNear, heroesIn, heroesToCome } from './heuristics.ts'
import { fillIn } from './quest-belief.ts'

/** How often an opponent drafts for its number: when it has a building for a hero in the deck, and when it has not. */
const KEEN = 0.65
const IDLE = 0.25
/** How much likelier a number becomes when an opponent claims with a die that would serve it. */
const CLAIMED = 50
/** The value of denying a winning claim, and what that is divided by for each further hero that the opponent needs. */
const DENIAL = 7
const URGENCY_RATIO = 2.2
/** By the heroes that an opponent still needs. It uses division, since `**` may differ between JavaScript engines. */
const URGENCY = new Float64Array(HEROES + 1).fill(1)
for (let left = 2; left <= HEROES; left++) URGENCY[left] = URGENCY[left - 1] / URGENCY_RATIO
/** The share of a denial's value that counts if the opponent is left a die, which a seat in between may take. */
const PARTIAL_DENIAL = 0.35

/**
 * Likelihood ratios of a draft, by 32 × the set of faces on offer + 4 × the face taken + number − 2. With chance
 * `keen`, a seat takes a die that serves its number if there is one; otherwise it takes any.
 */
function draftOdds(keen: number): Float64Array {
  const odds = new Float64Array(128 * 8 * 4)
  // No set of faces holds 0, so the odd sets are never asked for.
  for (let faces = 2; faces < 128; faces += 2) {
    const choices = sizeOfByte(faces)
    for (let number = 2; number <= 5; number++) {
      const serving = sizeOfByte(faces & facesNear(number))
      for (let face = 0; face <= 6; face++) {
        const aimed = serving === 0 ? 1 / choices : Math.abs(face - number) <= 1 ? 1 / serving : 0
        odds[32 * faces + 4 * face + number - 2] = choices * (keen * aimed + (1 - keen) / choices)
      }
    }
  }
  return odds
}
const KEEN_ODDS = draftOdds(KEEN)
const IDLE_ODDS = draftOdds(IDLE)
/** By the face that was claimed with, and then by number. */
const CLAIM_ODDS = Float64Array.from({ length: 8 * 4 }, (_, at) =>
  Math.abs((at >> 2) - 2 - (at & 3)) <= 1 ? CLAIMED : 1,
)

export class OpponentModel {
  /** By 4 × seat + number − 2, the chance of that number. */
  private readonly belief = new Float64Array(32)
  /** By seat, what was last seen: its claims, and its die in `round`. */
  private readonly claims = new Int32Array(8)
  private readonly dice = new Int32Array(8)
  private round = 0

  constructor() {
    this.reset()
  }

  reset(): void {
    this.belief.fill(1 / 4)
    this.claims.fill(0)
    this.dice.fill(0)
    this.round = 0
  }

  copy(from: OpponentModel): void {
    this.belief.set(from.belief)
    this.claims.set(from.claims)
    this.dice.set(from.dice)
    this.round = from.round
  }

  observe(view: SeatView): void {
    const { table, rules } = view
    if (table.round === 0 || (table.phase === DRAFTING && table.round !== this.round + 1)) return
    for (let seat = 0; seat < rules.players; seat++) {
      const progress = view.progress[seat]
      const claims = progress?.claimed ?? 0
      // With one die each, a new claim was made with the die last seen.
      if (claims !== this.claims[seat] && table.round <= this.round + 1 && rules.drafts === rules.players)
        this.weigh(seat, CLAIM_ODDS, 4 * this.dice[seat])
      this.claims[seat] = claims
      if (table.phase === DRAFTING || table.round === this.round) continue
      this.dice[seat] = table.boards[seat].firstDie
    }
    if (table.phase === DRAFTING || table.round === this.round) return
    this.round = table.round
    // The draft is undone from its end, which gives the dice that each seat had to choose from.
    let { pool } = table
    const deck = heroesToCome(view)
    for (let turn = rules.drafts - 1; turn >= 0; turn--) {
      const seat = rules.seatAt(table.leader, turn)
      const board = table.boards[seat]
      pool += oneDie(turn < rules.players ? board.firstDie : board.secondDie)
      if (turn >= rules.players || seat === view.seat) continue
      const hosted = view.progress[seat]?.hosted ?? (board.ownedLow | board.ownedHigh && ALL_HEROES)
      this.weigh(seat, (hosted & deck) === 0 ? IDLE_ODDS : KEEN_ODDS, 32 * facesIn(pool) + 4 * board.firstDie)
    }
  }

  /** What taking a die of this face is worth in claims denied to the opponents who have yet to draft. */
  denial(view: SeatView, face: number): number {
    const { table, rules } = view
    const { belief } = this
    const deck = heroesToCome(view)
    let worth = 0
    for (let number = Math.max(2, face - 1); number <= Math.min(5, face + 1); number++) {
      const usable =
        diceShowing(table.pool, number - 1) + diceShowing(table.pool, number) + diceShowing(table.pool, number + 1)
      // Only an opponent who drafts after the number's dice could have run out is denied.
      for (let turn = table.turn + usable; turn < rules.drafts; turn++) {
        const seat = rules.seatAt(table.leader, turn)
        if (seat === view.seat) continue
        const progress = view.progress[seat]
        const claimed = progress?.claimed ?? 0
        const ready = heroesIn(deck & ~claimed & (progress?.hosted ?? ALL_HEROES))
        const urgency = URGENCY[rules.questLength - heroesIn(claimed)]
        worth += ready * urgency * belief[4 * seat + number - 2] * (usable === 1 ? 1 : PARTIAL_DENIAL)
      }
    }
    return (DENIAL * worth) / heroesIn(deck)
  }

  /** Gives an opponent's guessed quest one number, drawn by how likely each is. */
  renumber(seat: number, quest: Quest, random: Random): void {
    const { belief } = this
    let left = random.fraction()
    let number = 2
    for (; number < 5 && left >= belief[4 * seat + number - 2]; number++) left -= belief[4 * seat + number - 2]
    fillIn(quest, quest.wanted, quest.numbered, number)
  }

  /** Weighs a seat's four numbers by the odds that start at `from`. */
  private weigh(seat: number, odds: Float64Array, from: number): void {
    const { belief } = this
    const at = 4 * seat
    let sum = 0
    for (let i = 0; i < 4; i++) sum += belief[at + i] * odds[from + i]
    const scale = 1 / sum
    for (let i = 0; i < 4; i++) belief[at + i] *= odds[from + i] * scale
  }
}
