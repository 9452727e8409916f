import { highBit, lowBit } from '../bits.ts'
import type { HouseRule } from '../house-rule.ts'
import { HouseRecord } from '../house-table.ts'
import { Agenda } from './agenda.ts'
import { Board } from './board.ts'
import { ALL_HEROES } from './cards.ts'
import type { Rules } from './rules.ts'

export const CROSSING = 0
export const PICKING = 1
export const NUMBERING = 2
export const DRAFTING = 3
export const SPENDING = 4
export const BUILDING = 5
export const CLAIMING = 6
export const PHASE_NAMES = ['cross', 'hero', 'number', 'draft', 'spend', 'build', 'claim'] as const

/** The public state: everything that all seats can see. */
export class PublicState {
  /** 0 during set-up. */
  round = 0
  leader = 0
  phase = CROSSING
  /** How many seats have had their turn in this phase, or in set-up. */
  turn = 0
  /** The dice not yet drafted. */
  pool = 0
  /** The set of buildings that nobody owns. */
  unbuiltLow = 0
  unbuiltHigh = 0
  /** Sets of cards. `buried` are jokers known to lie at the bottom of the deck. */
  party = 0
  discards = 0
  dormant = 0
  buried = 0
  /** How often the discards have been shuffled into a new deck. */
  reshuffles = 0
  readonly boards: Board[]
  readonly agenda: Agenda
  readonly house: HouseRecord | null

  constructor(rules: Rules, rule: HouseRule | null = null) {
    this.agenda = new Agenda(rules)
    this.house = rule && new HouseRecord(rule)
    this.boards = Array.from({ length: rules.players }, (_, seat) => new Board(rules, seat))
    this.unbuiltLow = rules.affordableLow[rules.dearest]
    this.unbuiltHigh = rules.affordableHigh[rules.dearest]
    this.dormant = rules.cards & ~ALL_HEROES
    for (const { modifier } of rules.effects?.house ?? []) modifier?.setUp?.(this)
  }

  begin(phase: number): void {
    this.phase = phase
    this.turn = 0
  }

  takeBuilding(building: number): void {
    this.unbuiltLow &= ~lowBit(building)
    this.unbuiltHigh &= ~highBit(building)
  }

  copy(from: PublicState): void {
    this.round = from.round
    this.leader = from.leader
    this.phase = from.phase
    this.turn = from.turn
    this.pool = from.pool
    this.unbuiltLow = from.unbuiltLow
    this.unbuiltHigh = from.unbuiltHigh
    this.party = from.party
    this.discards = from.discards
    this.dormant = from.dormant
    this.buried = from.buried
    this.reshuffles = from.reshuffles
    this.agenda.copy(from.agenda)
    if (from.house !== null) this.house?.copy(from.house)
    for (let seat = 0; seat < this.boards.length; seat++) this.boards[seat].copy(from.boards[seat])
  }
}
