import { highBit, lowBit, lowest, withoutLowest } from '../bits.ts'
import { HEROES } from './cards.ts'
import { FIRST_COLUMN } from './moves.ts'
import { cellOf, LINES, lineState, NO_FACE, type Rules } from './rules.ts'

/** What everyone can see of one seat: its grid, coins, dice and buildings. */
export class Board {
  coins = 0
  /** The set of open cells. */
  openLow = 0
  openHigh = 0
  /** The set of buildings owned. */
  ownedLow = 0
  ownedHigh = 0
  /** This round's dice, and the same until each is spent. NO_FACE where there is none. */
  firstDie = NO_FACE
  secondDie = NO_FACE
  firstUnspent = NO_FACE
  secondUnspent = NO_FACE
  /** By line, the set of its open places. */
  readonly lines = new Uint8Array(LINES)
  /** By face, the set of lines that a die of that face would finish. */
  readonly ready = new Int32Array(7)
  /** By hero, what a visit to town pays this seat. */
  readonly income = new Int32Array(HEROES)

  /** A board as it is before set-up. Copying it is quicker than working it out for each game. */
  static blank(rules: Rules): Board {
    const board = new Board()
    board.coins = rules.options['start.coins']
    board.openLow = rules.cellsLow.reduce((all, cells) => all | cells)
    board.openHigh = rules.cellsHigh.reduce((all, cells) => all | cells)
    for (let line = 0; line < LINES; line++) board.setLine(rules, line, rules.fullLines[line])
    return board
  }

  copy(from: Board): void {
    this.coins = from.coins
    this.openLow = from.openLow
    this.openHigh = from.openHigh
    this.ownedLow = from.ownedLow
    this.ownedHigh = from.ownedHigh
    this.firstDie = from.firstDie
    this.secondDie = from.secondDie
    this.firstUnspent = from.firstUnspent
    this.secondUnspent = from.secondUnspent
    for (let line = 0; line < LINES; line++) this.lines[line] = from.lines[line]
    for (let face = 1; face <= 6; face++) this.ready[face] = from.ready[face]
    for (let hero = 0; hero < HEROES; hero++) this.income[hero] = from.income[hero]
  }

  returnDice(): void {
    this.firstDie = this.secondDie = this.firstUnspent = this.secondUnspent = NO_FACE
  }

  /** The open cells that show the face of an unspent die. */
  spendableLow(rules: Rules): number {
    return this.openLow & (rules.cellsLow[this.firstUnspent] | rules.cellsLow[this.secondUnspent])
  }

  spendableHigh(rules: Rules): number {
    return this.openHigh & (rules.cellsHigh[this.firstUnspent] | rules.cellsHigh[this.secondUnspent])
  }

  /** The lines that an unspent die would finish. */
  finishable(): number {
    return this.ready[this.firstUnspent] | this.ready[this.secondUnspent]
  }

  spendOnCell(rules: Rules, cell: number): void {
    this.spend(rules.faces[cell])
    this.coins += rules.cellPays
    this.cross(rules, cell)
  }

  spendOnLine(rules: Rules, line: number): void {
    const open = this.lines[line]
    this.spend(rules.soleFace[lineState(line, open)])
    this.coins += rules.linePays[lineState(line, open)]
    for (let rest = open; rest !== 0; rest = withoutLowest(rest)) this.cross(rules, cellOf(line, lowest(rest)))
  }

  cross(rules: Rules, cell: number): void {
    const row = cell >> 3
    const column = cell & 7
    this.openLow &= ~lowBit(cell)
    this.openHigh &= ~highBit(cell)
    this.setLine(rules, row, this.lines[row] & ~(1 << column))
    this.setLine(rules, FIRST_COLUMN + column, this.lines[FIRST_COLUMN + column] & ~(1 << row))
  }

  buy(rules: Rules, building: number): void {
    this.coins -= rules.costs[building]
    this.ownedLow |= lowBit(building)
    this.ownedHigh |= highBit(building)
    const income = rules.incomes[building]
    for (let rest = rules.visitors[building]; rest !== 0; rest = withoutLowest(rest))
      this.income[lowest(rest)] += income
  }

  private spend(face: number): void {
    if (face === this.firstUnspent) this.firstUnspent = NO_FACE
    else this.secondUnspent = NO_FACE
  }

  private setLine(rules: Rules, line: number, open: number): void {
    const ready = this.ready
    ready[rules.soleFace[lineState(line, this.lines[line])]] &= ~(1 << line)
    ready[rules.soleFace[lineState(line, open)]] |= 1 << line
    ready[NO_FACE] = 0
    this.lines[line] = open
  }
}
