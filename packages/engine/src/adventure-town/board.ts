import { highBit, lowBit, lowest, membersOf, sizeOf, withoutLowest } from '../bits.ts'
import { HEROES } from './cards.ts'
import type { Effect } from './effects/effects.ts'
import { Extras } from './effects/modifier.ts'
import { cellOf, FIRST_COLUMN, LINES, lineState, openPlaces } from './grid.ts'
import { FINISHED, type GridTables, NO_FACE } from './grid-tables.ts'
import { CELL, LINE } from './moves.ts'
import type { Rules } from './rules.ts'

/** What everyone can see of one seat: its grid, coins, dice and buildings. */
export class Board {
  readonly grid: GridTables
  coins: number
  /** The set of open cells. */
  openLow: number
  openHigh: number
  /** The set of buildings owned. */
  ownedLow = 0
  ownedHigh = 0
  /** From its buildings' passive effects: coins off each purchase, the price of a nudge, and rerolls left. */
  discount = 0
  nudgePrice = 1
  rerolls = 0
  /** Both are null where all rules are simple. By building, its price. */
  readonly extras: Extras | null
  readonly prices: Int32Array | null
  /** This round's dice, and those of them that are not yet spent. NO_FACE where there is none. */
  firstDie = NO_FACE
  secondDie = NO_FACE
  firstUnspent = NO_FACE
  secondUnspent = NO_FACE
  /** By line, its state. */
  readonly lines = new Uint16Array(LINES)
  /**
   * By face, the lines whose open cells all show it. Finished lines are never removed, so mask them with [FINISHED].
   */
  private readonly linesByFace = new Int32Array(FINISHED + 1)
  /** By hero, what a visit to town pays this seat. */
  readonly income = new Int32Array(HEROES)

  constructor(rules: Rules, seat: number) {
    const { options, grids } = rules
    this.grid = grids[seat]
    this.coins = (options[`seat.${seat + 1}.coins`] ?? options['start.coins']) | 0
    this.openLow = this.grid.cellsLow.reduce((all, cells) => all | cells)
    this.openHigh = this.grid.cellsHigh.reduce((all, cells) => all | cells)
    for (let line = 0; line < LINES; line++) this.setLine(line, lineState(line, this.grid.fullLines[line]))
    this.extras = rules.effects?.isRich ? new Extras() : null
    this.prices = rules.effects?.isRich ? rules.costs.slice() : null
    this.ownAll(rules, membersOf(rules.sharedLow, rules.sharedHigh))
  }

  /** "Your die", to a rule. */
  get lastDie(): number {
    return this.secondDie || this.firstDie
  }

  copy(from: Board): void {
    this.coins = from.coins
    this.openLow = from.openLow
    this.openHigh = from.openHigh
    this.ownedLow = from.ownedLow
    this.ownedHigh = from.ownedHigh
    this.discount = from.discount
    this.nudgePrice = from.nudgePrice
    this.rerolls = from.rerolls
    this.firstDie = from.firstDie
    this.secondDie = from.secondDie
    this.firstUnspent = from.firstUnspent
    this.secondUnspent = from.secondUnspent
    this.lines.set(from.lines)
    this.linesByFace.set(from.linesByFace)
    this.income.set(from.income)
    if (from.prices === null) return
    this.prices?.set(from.prices)
    Object.assign(this.extras as Extras, from.extras)
  }

  returnDice(): void {
    this.firstDie = this.secondDie = this.firstUnspent = this.secondUnspent = NO_FACE
  }

  hasUnspent(): boolean {
    return (this.firstUnspent | this.secondUnspent) !== NO_FACE
  }

  /** The set of lines that have an open cell, and whose open cells all show this face. */
  finishedBy(face: number): number {
    return face === NO_FACE ? 0 : this.linesByFace[face] & ~this.linesByFace[FINISHED]
  }

  /** The lines that an unspent die would finish. */
  finishable(): number {
    return this.finishedBy(this.firstUnspent) | this.finishedBy(this.secondUnspent)
  }

  /** Spends a die on a cell or a line, and returns the pay. */
  spend(action: number): number {
    const pay = action >= CELL ? this.spendOnCell(action - CELL) : this.spendOnLine(action - LINE)
    this.coins += pay
    return pay
  }

  cross(cell: number): void {
    const row = cell >> 3
    const column = cell & 7
    this.openLow &= ~lowBit(cell)
    this.openHigh &= ~highBit(cell)
    this.setLine(row, this.lines[row] & ~(1 << column))
    this.setLine(FIRST_COLUMN + column, this.lines[FIRST_COLUMN + column] & ~(1 << row))
  }

  reopen(cell: number): void {
    this.openLow |= lowBit(cell)
    this.openHigh |= highBit(cell)
    this.lines[cell >> 3] |= 1 << (cell & 7)
    this.lines[FIRST_COLUMN + (cell & 7)] |= 1 << (cell >> 3)
    this.linesByFace.fill(0)
    for (let line = 0; line < LINES; line++) this.setLine(line, this.lines[line])
  }

  /** Gives the last die another face: for spending, if it is unspent, and for claims too unless it is `isForGrid`. */
  turnDie(face: number, isForGrid: boolean): void {
    const [die, unspent] =
      this.secondDie === NO_FACE ? (['firstDie', 'firstUnspent'] as const) : (['secondDie', 'secondUnspent'] as const)
    if (this[unspent] !== NO_FACE) this[unspent] = face
    if (!isForGrid) this[die] = face
  }

  /** The new face takes the old one's place, for spending and for claims. */
  reroll(face: number, rolled: number): void {
    this.rerolls--
    if (face === this.firstDie) this.firstDie = this.firstUnspent = rolled
    else this.secondDie = this.secondUnspent = rolled
  }

  canPayNudge(): boolean {
    return this.coins >= this.nudgePrice + (this.extras === null ? 0 : this.extras.claimPrice)
  }

  priceOf(rules: Rules, building: number): number {
    return Math.max(0, this.prices === null ? rules.costs[building] - this.discount : this.prices[building])
  }

  mayBuild(round: number): boolean {
    const { extras, ownedLow, ownedHigh } = this
    return extras === null || (extras.barredIn !== round && sizeOf(ownedLow) + sizeOf(ownedHigh) < extras.mostBuildings)
  }

  own(rules: Rules, building: number): void {
    const { income } = this
    const pays = rules.incomes[building]
    this.ownedLow |= lowBit(building)
    this.ownedHigh |= highBit(building)
    const visitors = rules.effects === null ? rules.visitors[building] : rules.sites[building].visitors
    for (let rest = visitors; rest !== 0; rest = withoutLowest(rest)) income[lowest(rest)] += pays
    if (rules.effects !== null) this.gain(rules.effects.passives[building])
  }

  /** All that the other buildings give is worked out afresh. Rerolls that were gained are kept. */
  disown(rules: Rules, building: number): void {
    const { rerolls, extras } = this
    const others = membersOf(this.ownedLow, this.ownedHigh).filter((each) => each !== building)
    const { builds, mostBuildings, claimPrice, isShielded } = new Extras()
    this.ownedLow = this.ownedHigh = this.discount = 0
    this.nudgePrice = 1
    this.income.fill(0)
    Object.assign(extras ?? {}, { builds, mostBuildings, claimPrice, isShielded })
    this.ownAll(rules, others)
    this.rerolls = rerolls
  }

  private ownAll(rules: Rules, buildings: readonly number[]): void {
    this.gain(rules.effects?.house ?? [])
    for (const building of buildings) this.own(rules, building)
  }

  private gain(passives: readonly Effect[]): void {
    for (let i = 0; i < passives.length; i++) {
      const { clause, modifier } = passives[i]
      if (clause.kind === 'discount') this.discount += clause.amount
      else modifier?.own?.(this)
    }
  }

  private spendOnCell(cell: number): number {
    this.useDie(this.grid.faces[cell])
    this.cross(cell)
    return this.grid.cellPays
  }

  private spendOnLine(line: number): number {
    const state = this.lines[line]
    this.useDie(this.grid.soleFace[state])
    for (let rest = openPlaces(state); rest !== 0; rest = withoutLowest(rest)) this.cross(cellOf(line, lowest(rest)))
    return this.grid.linePays[state]
  }

  private setLine(line: number, state: number): void {
    this.lines[line] = state
    this.linesByFace[this.grid.soleFace[state]] |= 1 << line
  }

  private useDie(face: number): void {
    if (face === this.firstUnspent) this.firstUnspent = NO_FACE
    else this.secondUnspent = NO_FACE
  }
}
