import { type Actions, type Game, type Match, OVER } from 'townsim/engine'

/** Squares are bits 0 to 8, in reading order. */
const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]
const FULL = 0o777

/** Nothing is hidden, so the view is the whole position. */
interface Position {
  seat: number
  /** By seat, the set of its squares. */
  readonly marks: Int32Array
}

class TicTacToe implements Match<Position> {
  readonly players = 2
  private readonly position: Position = { seat: 0, marks: new Int32Array(2) }

  get seat(): number {
    return this.position.seat
  }

  start(): void {
    this.position.seat = 0
    this.position.marks.fill(0)
  }

  legal(actions: Actions): void {
    const taken = this.position.marks[0] | this.position.marks[1]
    for (let square = 0; square < 9; square++) if ((taken & (1 << square)) === 0) actions.add(square)
  }

  advance(square: number): void {
    const { seat, marks } = this.position
    marks[seat] |= 1 << square
    this.position.seat = this.wins(seat) || (marks[0] | marks[1]) === FULL ? OVER : 1 - seat
  }

  view(): Position {
    return this.position
  }

  guess(view: Position): void {
    this.position.seat = view.seat
    this.position.marks.set(view.marks)
  }

  wins(seat: number): boolean {
    return LINES.some((line) => (this.position.marks[seat] & line) === line)
  }

  actionName(square: number): string {
    return `${'abc'[square % 3]}${1 + Math.floor(square / 3)}`
  }
}

export default {
  name: 'tic-tac-toe',
  create: () => new TicTacToe(),
  show({ marks }) {
    const mark = (square: number): string => ((marks[0] >> square) & 1 ? 'X' : (marks[1] >> square) & 1 ? 'O' : '.')
    return [
      '  a b c',
      ...[0, 1, 2].map((row) => `${row + 1} ${[0, 1, 2].map((column) => mark(3 * row + column)).join(' ')}`),
    ].join('\n')
  },
} satisfies Game<object, Position>
