import { ALL_HEROES, HEROES } from '@townsim/engine/adventure-town/cards'
import { diceShowing, facesIn, oneDie } from '@townsim/engine/adventure-town/dice'
import type { Quest } from '@townsim/engine/adventure-town/quest'
import { DRAFTING } from '@townsim/engine/adventure-town/table'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { lowest, sizeOf, sizeOfByte, withoutLowest } from '@townsim/engine/bits'
import type { Random } from '@townsim/engine/random'
import { toCome } from './rating.ts'

/** How often a rival drafts for its number: with a building for a hero in the deck, and without. */
const KEEN = 0.65
const IDLE = 0.25
/** How much likelier a number becomes when a rival claims with a die that would serve it. */
const CLAIMED = 50
/** What denying a winning claim is worth, and how much less for each further hero that the rival needs. */
const DENIAL = 7
const LEAD = 2.2
/** By the heroes that a rival still needs. It is worked out by division, since a power may differ between engines. */
const URGENCY = new Float64Array(HEROES + 1).fill(1)
for (let left = 2; left <= HEROES; left++) URGENCY[left] = URGENCY[left - 1] / LEAD
/** The share of that for leaving the rival a die which somebody between may still take. */
const THINNING = 0.35

/** Works out each rival's number from the dice that it drafts and claims with, to take the die that it needs. */
export class Rivals {
  /** By 8 × seat + number, how likely that number is, up to a factor. */
  private readonly belief = new Float64Array(64)
  /** By seat, what was last seen: its claims, and its die in `round`. */
  private readonly claims = new Int32Array(8)
  private readonly dice = new Int32Array(8)
  private round = 0

  constructor() {
    this.forget()
  }

  forget(): void {
    this.belief.fill(1)
    this.claims.fill(0)
    this.dice.fill(0)
    this.round = 0
  }

  copy(from: Rivals): void {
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
        this.favour(seat, this.dice[seat], CLAIMED)
      this.claims[seat] = claims
      if (table.phase === DRAFTING || table.round === this.round) continue
      this.dice[seat] = table.boards[seat].firstDie
    }
    if (table.phase === DRAFTING || table.round === this.round) return
    this.round = table.round
    // The draft is undone from its end, which gives the dice that each seat had to choose from.
    let { pool } = table
    for (let turn = rules.drafts - 1; turn >= 0; turn--) {
      const seat = rules.seatAt(table.leader, turn)
      const board = table.boards[seat]
      pool += oneDie(turn < rules.players ? board.firstDie : board.secondDie)
      const hosted = view.progress[seat]?.hosted ?? (board.ownedLow | board.ownedHigh && ALL_HEROES)
      if (turn < rules.players)
        this.weighDraft(seat, board.firstDie, facesIn(pool), (hosted & toCome(view)) === 0 ? IDLE : KEEN)
    }
  }

  /** What taking a die of this face is worth in claims denied to the rivals who have yet to draft. */
  denial(view: SeatView, face: number): number {
    const { table, rules } = view
    const deck = toCome(view)
    let worth = 0
    for (let turn = table.turn + 1; turn < rules.drafts; turn++) {
      const seat = rules.seatAt(table.leader, turn)
      if (seat === view.seat) continue
      const progress = view.progress[seat]
      const open = deck & ~(progress?.claimed ?? 0)
      const claims = sizeOf(progress?.claimed ?? 0)
      const chance =
        (sizeOf(open & (progress?.hosted ?? ALL_HEROES)) / sizeOf(deck)) * URGENCY[rules.questLength - claims]
      let all = 0
      let denied = 0
      for (let number = 2; number <= 5; number++) {
        const usable =
          diceShowing(table.pool, number - 1) + diceShowing(table.pool, number) + diceShowing(table.pool, number + 1)
        const drafters = turn - table.turn
        all += this.belief[8 * seat + number]
        if (Math.abs(face - number) <= 1 && usable <= drafters)
          denied += this.belief[8 * seat + number] * (usable === 1 ? 1 : THINNING)
      }
      worth += (DENIAL * chance * denied) / all
    }
    return worth
  }

  /** Gives a rival's guessed quest one number, drawn by how likely each is. */
  renumber(seat: number, quest: Quest, random: Random): void {
    const { belief } = this
    const at = 8 * seat
    let left = random.fraction() * (belief[at + 2] + belief[at + 3] + belief[at + 4] + belief[at + 5])
    let number = 2
    for (; number < 5 && left >= belief[at + number]; number++) left -= belief[at + number]
    const { wanted, numbered } = quest
    quest.clear()
    quest.wanted = wanted
    for (let rest = numbered; rest !== 0; rest = withoutLowest(rest)) quest.write(lowest(rest), number)
  }

  /** A seat that is `keen` takes a die for its number that often, if there is one; otherwise it takes any. */
  private weighDraft(seat: number, face: number, faces: number, keen: number): void {
    const choices = sizeOfByte(faces)
    for (let number = 2; number <= 5; number++) {
      const serving = sizeOfByte(faces & (7 << (number - 1)))
      const aimed = serving === 0 ? 1 / choices : Math.abs(face - number) <= 1 ? 1 / serving : 0
      this.belief[8 * seat + number] *= choices * (keen * aimed + (1 - keen) / choices)
    }
    this.favour(seat, face, 1)
  }

  /** Makes the numbers within one of a face likelier by a factor. */
  private favour(seat: number, face: number, factor: number): void {
    let most = 0
    for (let number = 2; number <= 5; number++) {
      if (Math.abs(face - number) <= 1) this.belief[8 * seat + number] *= factor
      most = Math.max(most, this.belief[8 * seat + number])
    }
    for (let number = 2; number <= 5; number++) this.belief[8 * seat + number] /= most
  }
}
