// Finds the best use of a die on the grid: what it pays now, plus the change in the lines' potential. A line's
// potential is its bonus, discounted for each die that it still needs, and is tabulated by dynamic programming over the
// line's states.

import type { Actions } from '@townsim/engine/actions'
import type { Board } from '@townsim/engine/adventure-town/board'
import { FIRST_COLUMN, LINES, lineState, openPlaces } from '@townsim/engine/adventure-town/grid'
import type { GridTables } from '@townsim/engine/adventure-town/grid-tables'
import { CELL, LINE, PASS } from '@townsim/engine/adventure-town/moves'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import { has, lowest, withoutLowest } from '@townsim/engine/bits'
import type { Random } from '@townsim/engine/random'
import { memoize } from '../memoize.ts'
import type { Weights } from './weights.ts'

type LineWeights = Pick<Weights, 'lineDiscount' | 'lineWeight'>

/** Gains are in hundredths of a coin. */
export const COIN = 100

/** By line state, its potential. */
function potentials(grid: GridTables, { lineDiscount, lineWeight }: LineWeights): Int32Array {
  const potential = new Int32Array(LINES << 8)
  for (let line = 0; line < LINES; line++) {
    const full = grid.fullLines[line]
    for (let open = 1; open <= full; open++) {
      const state = lineState(line, open)
      let best = grid.soleFace[state] ? COIN * lineWeight * Math.max(0, grid.linePays[state] - grid.cellPays) : 0
      for (let rest = open; rest !== 0; rest = withoutLowest(rest))
        best = Math.max(best, potential[state ^ (rest & -rest)])
      potential[state] = best * lineDiscount
    }
  }
  return potential
}

/** Every seat and every rollout with the same weights shares one table. */
const potentialsFor = memoize((grid: GridTables) => memoize((weights: LineWeights) => potentials(grid, weights)))

export class LinePlan {
  /** After `best`: the action that gains it. */
  action = PASS
  /** The grid of the last board seen, and its table of potentials. */
  private grid: GridTables
  private potential: Int32Array
  private readonly cellGain: number
  private readonly lineGain: number
  /** A die is rated when it is drafted and again when it is spent, so best uses are cached until a cell is crossed. */
  private readonly uses = new Int32Array(7)
  private known = 0
  private openLow = 0
  private openHigh = 0

  constructor(
    rules: Rules,
    private readonly weights: LineWeights,
  ) {
    this.grid = rules.grids[0]
    this.potential = potentialsFor(this.grid)(weights)
    this.cellGain = COIN * rules.cellPays
    this.lineGain = Math.round(COIN * weights.lineWeight) | 0
  }

  /** The sum of the potentials of a board's lines. */
  total(board: Board): number {
    this.useGrid(board)
    let sum = 0
    for (let line = 0; line < LINES; line++) sum += this.potential[board.lines[line]]
    return sum
  }

  /** The change in potential from crossing a cell. */
  crossing(board: Board, cell: number): number {
    this.useGrid(board)
    return this.change(board, cell)
  }

  /** The legal cross that does most for the lines. Ties go by chance. */
  bestCross(board: Board, legal: Actions, random: Random): number {
    this.useGrid(board)
    let best = PASS
    let most = -(2 ** 30)
    let ties = 0
    for (let place = 0; place < legal.count; place++) {
      const action = legal.at(place)
      const gain = this.change(board, action - CELL)
      if (gain < most) continue
      ties = gain > most ? 1 : ties + 1
      most = gain
      if (ties === 1 || random.below(ties) === 0) best = action
    }
    return best
  }

  /** The gain from the best use of a face, which is 0 for a pass. */
  best(board: Board, face: number): number {
    this.useGrid(board)
    if (board.openLow !== this.openLow || board.openHigh !== this.openHigh) {
      this.openLow = board.openLow
      this.openHigh = board.openHigh
      this.known = 0
    }
    if (!has(this.known, face)) this.uses[face] = this.bestUse(board, face)
    this.known |= 1 << face
    this.action = this.uses[face] & 127
    return this.uses[face] >> 7
  }

  /** The gain from one way of spending. */
  gain(board: Board, action: number): number {
    this.useGrid(board)
    if (action >= CELL) return this.cellGain + this.change(board, action - CELL)
    return action === PASS ? 0 : this.finishing(board, action - LINE)
  }

  /** After `best`: the coins that its action pays. */
  pay(board: Board): number {
    return payFor(board, this.action)
  }

  /** A player takes one seat after another, and each seat may have a grid of its own. */
  private useGrid({ grid }: Board): void {
    if (grid === this.grid) return
    this.grid = grid
    this.potential = potentialsFor(grid)(this.weights)
    this.known = 0
  }

  private change({ lines }: Board, cell: number): number {
    const { potential } = this
    const row = lines[cell >> 3]
    const column = lines[FIRST_COLUMN + (cell & 7)]
    return (
      potential[row ^ (1 << (cell & 7))] - potential[row] + potential[column ^ (1 << (cell >> 3))] - potential[column]
    )
  }

  /** The action is packed into the gain's low seven bits, so that taking the larger needs no branch. */
  private bestUse(board: Board, face: number): number {
    const { grid, cellGain } = this
    let best = PASS
    for (let rest = board.openLow & grid.cellsLow[face]; rest !== 0; rest = withoutLowest(rest)) {
      const cell = lowest(rest)
      best = larger(best, ((cellGain + this.change(board, cell)) << 7) | (CELL + cell))
    }
    for (let rest = board.openHigh & grid.cellsHigh[face]; rest !== 0; rest = withoutLowest(rest)) {
      const cell = 32 + lowest(rest)
      best = larger(best, ((cellGain + this.change(board, cell)) << 7) | (CELL + cell))
    }
    for (let rest = board.finishedBy(face); rest !== 0; rest = withoutLowest(rest)) {
      const line = lowest(rest)
      best = larger(best, (this.finishing(board, line) << 7) | (LINE + line))
    }
    return best
  }

  private finishing(board: Board, line: number): number {
    const state = board.lines[line]
    let gain = this.lineGain * this.grid.linePays[state] - this.potential[state]
    for (let rest = openPlaces(state); rest !== 0; rest = withoutLowest(rest)) {
      const across = board.lines[line < FIRST_COLUMN ? FIRST_COLUMN + lowest(rest) : lowest(rest)]
      gain += this.potential[across ^ (1 << (line & 7))] - this.potential[across]
    }
    return gain
  }
}

function larger(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31))
}

/** The coins that a way of spending a die pays. */
export function payFor({ grid, lines }: Board, action: number): number {
  return action >= CELL ? grid.cellPays : action === PASS ? 0 : grid.linePays[lines[action - LINE]]
}

/** The most that a die would pay now, assuming that an open cell shows its face. */
export function bestPayOf(board: Board, face: number): number {
  let pay = board.grid.cellPays
  for (let rest = board.finishedBy(face); rest !== 0; rest = withoutLowest(rest))
    pay = Math.max(pay, board.grid.linePays[board.lines[lowest(rest)]])
  return pay
}
