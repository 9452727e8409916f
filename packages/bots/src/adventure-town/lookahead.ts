import { Actions } from '#engine/actions.ts'
import { ALL_HEROES } from '#engine/adventure-town/cards.ts'
import { AdventureTownMatch } from '#engine/adventure-town/match.ts'
import type { Rules } from '#engine/adventure-town/rules.ts'
import { DRAFTING } from '#engine/adventure-town/table.ts'
import type { SeatView } from '#engine/adventure-town/view.ts'
import { sizeOf } from '#engine/bits.ts'
import { OVER } from '#engine/game.ts'
import { Random } from '#engine/random.ts'
import { Planner } from './planner.ts'
import type { Rivals } from './rivals.ts'
import { PRACTISED, TUNED } from './weights.ts'

/** A playout runs at least this many rounds, so that a building bought late in a deck still gets its chance. */
const FEWEST_ROUNDS = 2

/**
 * Plays a guess out to the end of the deck, and there reckons each seat's chance from what it has left to do. The
 * next shuffle is pure luck, so stopping short of it halves the cost and takes most of the noise away.
 */
export class Lookahead {
  private readonly match: AdventureTownMatch
  private readonly legal = new Actions()
  private readonly ties = new Random()
  private readonly self: Planner
  private readonly rival: Planner

  constructor(
    private readonly rules: Rules,
    private readonly rivals: Rivals,
  ) {
    this.match = new AdventureTownMatch(rules)
    this.self = new Planner(rules, TUNED)
    this.rival = new Planner(rules, PRACTISED)
  }

  /** The seat's chance of winning after this action, under one guess. */
  chanceAfter(view: SeatView, action: number, random: Random): number {
    const { match, legal, ties } = this
    const { table } = match
    match.guess(view, random)
    for (let seat = 0; seat < match.players && this.rules.mostOfOneNumber >= this.rules.questLength; seat++) {
      if (seat !== view.seat) this.rivals.renumber(seat, match.quests[seat], random)
    }
    const salt = random.next() >> 2
    const earliest = table.round + FEWEST_ROUNDS
    const last = table.round + Math.ceil(sizeOf(ALL_HEROES & ~table.discards) / this.rules.partySize)
    let seen = table.discards
    let reshuffled = false
    match.advance(action)
    for (let seat = match.seat; seat !== OVER; seat = match.seat) {
      if (table.phase === DRAFTING) {
        reshuffled ||= (table.discards & ALL_HEROES) === ALL_HEROES || (seen & ~table.discards) !== 0
        seen = table.discards
        if (table.round >= earliest && (reshuffled || table.round > last)) break
      }
      legal.clear()
      match.legal(legal)
      // A tie falls the same way at the same point of every playout of this guess, or ties would drown the comparison.
      ties.state[0] = ties.state[2] = ties.state[3] = salt | 1
      ties.state[1] = Math.imul(salt + 64 * table.round + 8 * table.phase + seat, 0x9e3779b1)
      match.advance((seat === view.seat ? this.self : this.rival).choose(match.view(seat), legal, ties))
    }
    let all = 0
    for (let seat = 0; seat < match.players; seat++) all += this.strength(seat)
    return all > 0 ? this.strength(view.seat) / all : 0
  }

  /** The last of k heroes comes late in a deck, so a seat's odds fall about as the square of k. */
  private strength(seat: number): number {
    const { match } = this
    if (match.seat === OVER) return Number(match.wins(seat))
    const left = sizeOf(match.quests[seat].wanted)
    const homeless = 2 * (this.rules.questLength * (1 - match.standing(seat)) - left / 2)
    return 1 / (left + 0.3 * homeless) ** 2
  }
}
