import type { Board } from '#engine/adventure-town/board.ts'
import { CELL, FIRST_COLUMN, LINE, PASS } from '#engine/adventure-town/moves.ts'
import { cellOf, LINES, lineState, type Rules } from '#engine/adventure-town/rules.ts'
import { lowest, membersOf, withoutLowest } from '#engine/bits.ts'
import type { Weights } from './weights.ts'

/** Gains are in hundredths of a coin. */
export const COIN = 100

/** By line state, what the line promises: its bonus, discounted for each die that it still needs. */
function promises(rules: Rules, { lineFaith, lineLove }: Weights): Int32Array {
  const promise = new Int32Array(LINES << 8)
  rules.fullLines.forEach((full, line) => {
    for (let open = 1; open <= full; open++) {
      const state = lineState(line, open)
      let best = rules.soleFace[state] ? COIN * lineLove * Math.max(0, rules.linePays[state] - rules.cellPays) : 0
      for (const place of membersOf(open)) best = Math.max(best, promise[state & ~(1 << place)])
      promise[state] = best * lineFaith
    }
  })
  return promise
}

const promised = new WeakMap<Rules, Map<Weights, Int32Array>>()

/** Every seat and every playout with the same weights shares one table. */
function promisesFor(rules: Rules, weights: Weights): Int32Array {
  const tables = promised.get(rules) ?? new Map<Weights, Int32Array>()
  const table = tables.get(weights) ?? promises(rules, weights)
  promised.set(rules, tables.set(weights, table))
  return table
}

/** Finds the best use of a die on the grid: what it pays now, plus what it does for the lines. */
export class LinePlan {
  /** After `best`: the action that gains it. */
  action = PASS
  private readonly promise: Int32Array
  private readonly cellGain: number
  private readonly lineGain: number

  constructor(
    private readonly rules: Rules,
    weights: Weights,
  ) {
    this.promise = promisesFor(rules, weights)
    this.cellGain = COIN * rules.cellPays
    this.lineGain = Math.round(COIN * weights.lineLove) | 0
  }

  /** The change in promise from crossing a cell. */
  crossing(board: Board, cell: number): number {
    return this.closing(board, cell >> 3, cell & 7) + this.closing(board, FIRST_COLUMN + (cell & 7), cell >> 3)
  }

  /** The gain from the best use of a face, which is 0 for a pass. */
  best(board: Board, face: number): number {
    const { rules, cellGain } = this
    // The action rides in the gain's low bits, so that taking the larger needs no branch.
    let best = PASS
    for (let rest = board.openLow & rules.cellsLow[face]; rest !== 0; rest = withoutLowest(rest)) {
      best = larger(best, ((cellGain + this.crossing(board, lowest(rest))) << 7) | (CELL + lowest(rest)))
    }
    for (let rest = board.openHigh & rules.cellsHigh[face]; rest !== 0; rest = withoutLowest(rest)) {
      best = larger(best, ((cellGain + this.crossing(board, 32 + lowest(rest))) << 7) | (CELL + 32 + lowest(rest)))
    }
    for (let rest = board.ready[face]; rest !== 0; rest = withoutLowest(rest)) {
      best = larger(best, (this.finishing(board, lowest(rest)) << 7) | (LINE + lowest(rest)))
    }
    this.action = best & 127
    return best >> 7
  }

  /** The gain from one way of spending. */
  gain(board: Board, action: number): number {
    if (action >= CELL) return this.cellGain + this.crossing(board, action - CELL)
    return action === PASS ? 0 : this.finishing(board, action - LINE)
  }

  /** After `best`: the coins that its action pays. */
  pay(board: Board): number {
    if (this.action >= CELL) return this.rules.cellPays
    return this.action === PASS
      ? 0
      : this.rules.linePays[lineState(this.action - LINE, board.lines[this.action - LINE])]
  }

  private closing(board: Board, line: number, place: number): number {
    const state = lineState(line, board.lines[line])
    return this.promise[state & ~(1 << place)] - this.promise[state]
  }

  private finishing(board: Board, line: number): number {
    const state = lineState(line, board.lines[line])
    let gain = this.lineGain * this.rules.linePays[state] - this.promise[state]
    for (let rest = board.lines[line]; rest !== 0; rest = withoutLowest(rest)) {
      const cell = cellOf(line, lowest(rest))
      gain +=
        line < FIRST_COLUMN
          ? this.closing(board, FIRST_COLUMN + (cell & 7), line)
          : this.closing(board, cell >> 3, cell & 7)
    }
    return gain
  }
}

function larger(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31))
}
