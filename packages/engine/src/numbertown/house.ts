import type { HouseRule } from '../house-rule.ts'
import type { HouseTable } from '../house-table.ts'
import type { NumbertownOptions } from './options.ts'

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
