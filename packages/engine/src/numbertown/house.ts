import type { HouseRule } from '../house-rule.ts'
import { type HouseTable, HouseTableBase } from '../house-table.ts'
import type { NumbertownOptions } from './options.ts'
import type { GameState } from './state.ts'

/** A purse counts each number in 16 bits. */
const MOST_OF_A_NUMBER = 30_000

/** What a house rule can read and do. Seats count from 0. */
export interface FieldTable<State = object, Settings = object> extends HouseTable<NumbertownOptions, State, Settings> {
  /** Seconds since play began: negative during the scatter. */
  readonly clock: number
  badge(seat: number): number
  /** The seats of a player's side, its own among them. */
  gang(seat: number): number[]
  /** The numbers on the tokens that a player carries. */
  tokens(seat: number): number[]
  score(seat: number): number
  /** Points that are no token, and so cannot be taken. A negative number takes points away. */
  addScore(seat: number, points: number): void
  /** Tokens with the number of any badge. A negative count takes them away, as far as the player has any. */
  addTokens(seat: number, number: number, count: number): void
}

/** Two sides that have met. Where both back away from a standoff, nobody wins or loses. */
export interface Clash {
  readonly winners: readonly number[]
  readonly losers: readonly number[]
  readonly wasStandoff: boolean
  readonly tokensMoved: number
}

/** A house rule for Numbertown. */
export interface NumbertownHouse<State extends object = object, Settings = Readonly<Record<string, number>>>
  extends HouseRule<State> {
  afterSetUp?(table: FieldTable<State, Settings>): void
  /** After a tag or a standoff, once its tokens have moved. */
  afterEncounter?(table: FieldTable<State, Settings>, encounter: Clash): void
  afterTick?(table: FieldTable<State, Settings>): void
  /** After the last tick, before the scores decide who has won. */
  afterGame?(table: FieldTable<State, Settings>): void
}

export class HouseFieldTable extends HouseTableBase<NumbertownOptions> implements FieldTable {
  constructor(
    private readonly game: GameState,
    rule: HouseRule,
  ) {
    super(game, game.rules.options, rule)
    // Frozen, because a field that a rule added here would not be copied with the game.
    Object.freeze(this)
  }

  get clock(): number {
    return (this.game.tick - this.game.rules.whistle) * this.options.tick
  }
  badge(seat: number): number {
    return this.game.rules.badges[this.seat('badge', seat)]
  }
  gang(seat: number): number[] {
    return this.game.crowd.sideOf(this.seat('gang', seat)).members.list()
  }
  tokens(seat: number): number[] {
    return this.game.encounter.purses[this.seat('tokens', seat)].list()
  }
  score(seat: number): number {
    return this.game.score(this.seat('score', seat))
  }

  addScore(seat: number, points: number): void {
    this.game.encounter.purses[this.seat('addScore', seat)].score += this.whole('addScore', points)
    this.game.houseScored(seat, points)
  }

  addTokens(seat: number, number: number, count: number): void {
    const purse = this.game.encounter.purses[this.seat('addTokens', seat)]
    const kind = this.game.rules.numbers.indexOf(number)
    if (kind < 0) throw new RangeError(`addTokens: no badge has the number ${number}`)
    const { score, tokens } = purse
    if (tokens[kind] + count > MOST_OF_A_NUMBER)
      throw new RangeError(`addTokens: a player can carry at most ${MOST_OF_A_NUMBER} of one number`)
    purse.add(kind, Math.max(0 - tokens[kind], this.whole('addTokens', count)))
    this.game.houseScored(seat, purse.score - score)
  }
}
