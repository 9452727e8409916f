import { has, membersOf } from '../bits.ts'
import { NO_QUESTION } from './agenda.ts'
import type { Board } from './board.ts'
import { ALL_HEROES } from './cards.ts'
import { cardsGlimpsed } from './deck.ts'
import { facesOf } from './dice.ts'
import { openPlaces } from './grid.ts'
import { type Move, moveOf } from './moves.ts'
import type { AdventureTownOptions } from './options.ts'
import { PHASE_NAMES, type PublicState } from './public-state.ts'
import type { Quest, QuestProgress } from './quest.ts'
import type { Rules } from './rules.ts'
import type { Grid, Town } from './sheets.ts'

const QUESTION_NAMES = ['free-cross', 'reroll', 'question'] as const

/** What a seat knows. Seats, heroes, buildings, rows and columns count from 0. Read it; never change it. */
export interface AdventureTownView {
  readonly seat: number
  readonly options: AdventureTownOptions
  /** The buildings, copy by copy, at the costs in force. */
  readonly town: Town
  /** The step of the round, or what an effect asks in the middle of one. */
  readonly phase: (typeof PHASE_NAMES)[number] | 'free-cross' | 'reroll' | 'question'
  /** 0 during set-up. */
  readonly round: number
  readonly leader: number
  /** What an action does. */
  move(action: number): Move
  /** This seat's remaining heroes. A number is 0 until it is written. */
  wanted(): { hero: number; number: number }[]
  /** The dice still to be drafted. */
  pool(): number[]
  /** The heroes in town this round. */
  party(): number[]
  /** The heroes still in the deck. */
  toCome(): number[]
  /** The cards that this seat has seen on top of the deck, the top one first. Aces are 12 to 15, and jokers 16 and 17. */
  glimpse(): number[]
  visits(hero: number, building: number): boolean
  coins(seat: number): number
  /** The dice that a seat has drafted this round. */
  dice(seat: number): number[]
  /** With those that are shared. */
  owned(seat: number): number[]
  /** What a building would cost this seat, after its discounts. */
  price(building: number): number
  grid(seat: number): Grid
  isOpen(seat: number, row: number, column: number): boolean
  /** A seat's crossed-off heroes and used buildings, or undefined where they are secret. */
  claims(seat: number): { heroes: number[]; buildings: number[] } | undefined
}

/** A seat's view. It refers to the live public state and to that seat's own secrets, and to nothing else. */
export class SeatView implements AdventureTownView {
  readonly board: Board

  constructor(
    readonly rules: Rules,
    readonly table: PublicState,
    readonly seat: number,
    readonly quest: Quest,
    readonly own: QuestProgress,
    /** By seat; null where it is secret. */
    readonly progress: readonly (QuestProgress | null)[],
  ) {
    this.board = table.boards[seat]
  }

  /** The set of this seat's buildings that can serve a claim. */
  get unusedLow(): number {
    return this.board.ownedLow & ~this.own.usedLow
  }
  get unusedHigh(): number {
    return this.board.ownedHigh & ~this.own.usedHigh
  }
  get options(): AdventureTownOptions {
    return this.rules.options
  }
  get town(): Town {
    return this.rules.town
  }
  get phase(): AdventureTownView['phase'] {
    const { question } = this.table.agenda
    return question === NO_QUESTION ? PHASE_NAMES[this.table.phase] : QUESTION_NAMES[question - 1]
  }
  get round(): number {
    return this.table.round
  }
  get leader(): number {
    return this.table.leader
  }
  move(action: number): Move {
    return moveOf(action)
  }
  wanted(): { hero: number; number: number }[] {
    return membersOf(this.quest.wanted).map((hero) => ({ hero, number: this.quest.numberOf(hero) }))
  }
  pool(): number[] {
    return facesOf(this.table.pool)
  }
  party(): number[] {
    return membersOf(this.table.party)
  }
  toCome(): number[] {
    return membersOf(ALL_HEROES & ~(this.table.party | this.table.discards))
  }
  glimpse(): number[] {
    return cardsGlimpsed(this.quest.glimpse)
  }
  visits(hero: number, building: number): boolean {
    return has(this.rules.sites[building].visitors, hero)
  }
  coins(seat: number): number {
    return this.table.boards[seat].coins
  }
  dice(seat: number): number[] {
    return [this.table.boards[seat].firstDie, this.table.boards[seat].secondDie].filter((face) => face > 0)
  }
  owned(seat: number): number[] {
    return membersOf(this.table.boards[seat].ownedLow, this.table.boards[seat].ownedHigh)
  }
  price(building: number): number {
    return this.board.priceOf(this.rules, building)
  }
  grid(seat: number): Grid {
    return this.rules.grids[seat].rows
  }
  isOpen(seat: number, row: number, column: number): boolean {
    return has(openPlaces(this.table.boards[seat].lines[row]), column)
  }
  claims(seat: number): { heroes: number[]; buildings: number[] } | undefined {
    const progress = this.progress[seat]
    if (!progress) return undefined
    return { heroes: membersOf(progress.claimed), buildings: membersOf(progress.usedLow, progress.usedHigh) }
  }
}
