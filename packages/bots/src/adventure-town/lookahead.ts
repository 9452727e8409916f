import { ALL_HEROES } from '@townsim/engine/adventure-town/cards'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import { DRAFTING } from '@townsim/engine/adventure-town/table'
import { sizeOf } from '@townsim/engine/bits'
import { OVER } from '@townsim/engine/game'
import type { OpponentModel } from './opponent-model.ts'
import { Planner } from './planner.ts'
import { Playout } from './playout.ts'
import { TUNED } from './weights.ts'

/** A playout runs at least this many rounds, so that a building bought late in a deck still gets its chance. */
const FEWEST_ROUNDS = 2

/**
 * Plays a guess out to the end of the deck, and there reckons each seat's chance from what it has left to do. The
 * next shuffle is pure luck, so stopping short of it halves the cost and takes most of the noise away.
 */
export class Lookahead extends Playout {
  /** How far through the deck the playout under way has come. */
  private earliest = 0
  private last = 0
  private discards = 0
  private reshuffled = false

  constructor(rules: Rules, opponents: OpponentModel) {
    super(rules, opponents, new Planner(rules, TUNED))
  }

  protected begin(): void {
    const { table } = this.match
    this.earliest = table.round + FEWEST_ROUNDS
    this.last = table.round + Math.ceil(sizeOf(ALL_HEROES & ~table.discards) / this.rules.partySize)
    this.discards = table.discards
    this.reshuffled = false
  }

  protected isFarEnough(): boolean {
    const { table } = this.match
    if (table.phase !== DRAFTING) return false
    this.reshuffled ||= (table.discards & ALL_HEROES) === ALL_HEROES || (this.discards & ~table.discards) !== 0
    this.discards = table.discards
    return table.round >= this.earliest && (this.reshuffled || table.round > this.last)
  }

  protected chance(): number {
    let all = 0
    for (let seat = 0; seat < this.match.players; seat++) all += this.strength(seat)
    return all > 0 ? this.strength(this.seat) / all : 0
  }

  /** The last of k heroes comes late in a deck, so a seat's odds fall about as the square of k. */
  private strength(seat: number): number {
    const { match } = this
    if (match.seat === OVER) return Number(match.wins(seat))
    const left = sizeOf(match.quests[seat].wanted)
    // `standing` counts half for a hero who has a building, and nothing for one who has none.
    const homeless = 2 * (this.rules.questLength * (1 - match.standing(seat)) - left / 2)
    return 1 / (left + 0.3 * homeless) ** 2
  }
}
