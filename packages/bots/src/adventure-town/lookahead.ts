import type { Actions } from '@townsim/engine/actions'
import { ALL_HEROES } from '@townsim/engine/adventure-town/cards'
import { AdventureTownMatch, autoplay } from '@townsim/engine/adventure-town/match'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import { DRAFTING } from '@townsim/engine/adventure-town/table'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { sizeOf } from '@townsim/engine/bits'
import { type Chooser, LATER } from '@townsim/engine/chooser'
import { OVER } from '@townsim/engine/game'
import { Random } from '@townsim/engine/random'
import { Planner } from './planner.ts'
import type { Rivals } from './rivals.ts'
import { PRACTISED, TUNED } from './weights.ts'

/** A playout runs at least this many rounds, so that a building bought late in a deck still gets its chance. */
const FEWEST_ROUNDS = 2

/**
 * Plays a guess out to the end of the deck, and there reckons each seat's chance from what it has left to do. The
 * next shuffle is pure luck, so stopping short of it halves the cost and takes most of the noise away.
 */
export class Lookahead implements Chooser<SeatView> {
  private readonly match: AdventureTownMatch
  private readonly playOn: () => void
  private readonly ties = new Random()
  private readonly self: Planner
  private readonly rival: Planner
  /** Of the playout under way: whose it is, what settles its ties, and how far through the deck it has come. */
  private seat = 0
  private salt = 0
  private earliest = 0
  private last = 0
  private discards = 0
  private reshuffled = false

  constructor(
    private readonly rules: Rules,
    private readonly rivals: Rivals,
  ) {
    this.match = new AdventureTownMatch(rules)
    this.playOn = autoplay(
      this.match,
      this.match.views.map(() => this),
    )
    this.self = new Planner(rules, TUNED)
    this.rival = new Planner(rules, PRACTISED)
  }

  /** The seat's chance of winning after this action, under one guess. */
  chanceAfter(view: SeatView, action: number, random: Random): number {
    const { match } = this
    const { table } = match
    match.guess(view, random)
    for (let seat = 0; seat < match.players && this.rules.oneNumberServes; seat++) {
      if (seat !== view.seat) this.rivals.renumber(seat, match.quests[seat], random)
    }
    this.seat = view.seat
    this.salt = random.next() >> 2
    this.earliest = table.round + FEWEST_ROUNDS
    this.last = table.round + Math.ceil(sizeOf(ALL_HEROES & ~table.discards) / this.rules.partySize)
    this.discards = table.discards
    this.reshuffled = false
    match.advance(action)
    this.playOn()
    let all = 0
    for (let seat = 0; seat < match.players; seat++) all += this.strength(seat)
    return all > 0 ? this.strength(view.seat) / all : 0
  }

  choose(view: SeatView, legal: Actions): number {
    const { table, seat } = view
    const { ties, salt } = this
    if (table.phase === DRAFTING) {
      this.reshuffled ||= (table.discards & ALL_HEROES) === ALL_HEROES || (this.discards & ~table.discards) !== 0
      this.discards = table.discards
      if (table.round >= this.earliest && (this.reshuffled || table.round > this.last)) return LATER
    }
    // A tie falls the same way at the same point of every playout of this guess, or ties would drown the comparison.
    ties.set(salt | 1, Math.imul(salt + 64 * table.round + 8 * table.phase + seat, 0x9e3779b1), salt | 1, salt | 1)
    return (seat === this.seat ? this.self : this.rival).choose(view, legal, ties)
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
