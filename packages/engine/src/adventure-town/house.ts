import { membersOf, sizeOf } from '../bits.ts'
import { readOnly } from '../copy.ts'
import type { HouseRule } from '../house-rule.ts'
import { type HouseTable, HouseTableBase } from '../house-table.ts'
import { isWhole } from '../options.ts'
import { ALL_HEROES } from './cards.ts'
import { cellOf } from './grid.ts'
import type { AdventureTownOptions } from './options.ts'
import type { Grid, Town } from './sheets.ts'
import type { GameState } from './state.ts'
import type { SeatView } from './view.ts'

/** What a house rule can read and do. Seats, heroes, buildings, rows and columns count from 0. */
export interface TownTable<State = object, Settings = object>
  extends HouseTable<AdventureTownOptions, State, Settings> {
  /** 0 at the end of set-up. */
  readonly round: number
  readonly leader: number
  /** How many times every hero in the deck has come to town. */
  readonly cycles: number
  /** The buildings, copy by copy. */
  readonly town: Town
  /** The heroes in town this round. */
  party(): number[]
  coins(seat: number): number
  /** How many heroes a seat has crossed off. */
  claims(seat: number): number
  owned(seat: number): number[]
  dice(seat: number): number[]
  grid(seat: number): Grid
  isOpen(seat: number, row: number, column: number): boolean
  /** A negative number takes coins away, as far as the seat has any. */
  addCoins(seat: number, coins: number): void
  /** Crosses a cell, if it is open, for no pay. */
  cross(seat: number, row: number, column: number): void
  /** Once the hook has returned, the seat may cross off any cell, for `cell.pays`. */
  offerCross(seat: number): void
}

/** A house rule for Adventure Town. Each hook runs after the buildings' effects of the same event. */
export interface AdventureTownHouse<State extends object = object, Settings = Readonly<Record<string, number>>>
  extends HouseRule<State> {
  afterSetUp?(table: TownTable<State, Settings>): void
  /** Before the draft. */
  afterRoll?(table: TownTable<State, Settings>): void
  afterLine?(table: TownTable<State, Settings>, seat: number): void
  afterBuild?(table: TownTable<State, Settings>, seat: number, building: number): void
  /** For each hero at each of a seat's buildings. */
  afterVisit?(table: TownTable<State, Settings>, seat: number, building: number, hero: number): void
  afterClaim?(table: TownTable<State, Settings>, seat: number, building: number, hero: number): void
  /** After the claims, before the test for the end. */
  afterRound?(table: TownTable<State, Settings>): void
}

export class HouseTownTable extends HouseTableBase<AdventureTownOptions> implements TownTable {
  readonly town: Town
  private readonly grids: readonly Grid[]

  constructor(
    private readonly game: GameState,
    rule: HouseRule,
  ) {
    super(game, game.rules.options, rule)
    this.town = readOnly(game.rules.town)
    this.grids = game.rules.grids.map(({ rows }) => readOnly(rows))
    // Frozen, because a field that a rule added here would not be copied with the game.
    Object.freeze(this)
  }

  get round(): number {
    return this.game.table.round
  }
  get leader(): number {
    return this.game.table.leader
  }
  get cycles(): number {
    const { reshuffles, discards, party } = this.game.table
    return reshuffles + Number(((discards | party) & ALL_HEROES) === ALL_HEROES)
  }
  party(): number[] {
    return membersOf(this.game.table.party)
  }
  coins(seat: number): number {
    return this.view('coins', seat).board.coins
  }
  claims(seat: number): number {
    return sizeOf(this.view('claims', seat).own.claimed)
  }
  owned(seat: number): number[] {
    return this.view('owned', seat).owned(seat)
  }
  dice(seat: number): number[] {
    return this.view('dice', seat).dice(seat)
  }
  grid(seat: number): Grid {
    return this.grids[this.seat('grid', seat)]
  }

  isOpen(seat: number, row: number, column: number): boolean {
    const grid = this.grid(seat)
    const [rows, columns] = [grid.length, grid[0].length]
    if (isWhole(row, 0, rows - 1) && isWhole(column, 0, columns - 1))
      return this.game.views[seat].isOpen(seat, row, column)
    throw new RangeError(
      `there is no cell at row ${row}, column ${column}; rows count from 0 to ${rows - 1}, and columns to ${columns - 1}`,
    )
  }

  addCoins(seat: number, coins: number): void {
    const { board } = this.view('addCoins', seat)
    const gained = Math.max(0 - board.coins, this.whole('addCoins', coins)) | 0
    board.coins += gained
    this.game.watcher?.houseGave?.(seat, gained)
  }

  cross(seat: number, row: number, column: number): void {
    if (!this.isOpen(seat, row, column)) return
    this.game.table.boards[seat].cross(cellOf(row, column))
    this.game.watcher?.said?.(`Seat ${seat + 1} crosses row ${row + 1}, column ${column + 1}.`)
  }

  offerCross(seat: number): void {
    this.game.table.agenda.offerCrosses(this.seat('offerCross', seat), 1)
  }

  private view(method: string, seat: number): SeatView {
    return this.game.views[this.seat(method, seat)]
  }
}
