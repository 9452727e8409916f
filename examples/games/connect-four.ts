import { type Actions, type Game, type Match, OVER } from 'townsim/engine'

/** Each seat has 7 columns, 6 rows and 12 diagonals each way; a line is the set of the seat's discs along it. */
const [ROWS, RISING, FALLING, LINES] = [7, 13, 25, 37]

class Board {
  seat = 0
  discs = 0
  winner = OVER
  readonly heights = new Uint8Array(7)
  readonly lines = new Uint8Array(2 * LINES)
}

class ConnectFour implements Match<Board> {
  readonly players = 2
  private readonly board = new Board()

  get seat(): number {
    return this.board.seat
  }

  start(): void {
    this.guess(EMPTY)
  }

  legal(actions: Actions): void {
    for (let column = 0; column < 7; column++) if (this.board.heights[column] < 6) actions.add(column)
  }

  advance(column: number): void {
    const { board } = this
    const row = board.heights[column]++
    const fours =
      this.mark(column, row) |
      this.mark(ROWS + row, column) |
      this.mark(RISING + 5 + column - row, column) |
      this.mark(FALLING + column + row, column)
    if (fours !== 0) board.winner = board.seat
    board.seat = ++board.discs === 42 || fours !== 0 ? OVER : 1 - board.seat
  }

  view(): Board {
    return this.board
  }

  guess(view: Board): void {
    this.board.seat = view.seat
    this.board.discs = view.discs
    this.board.winner = view.winner
    this.board.heights.set(view.heights)
    this.board.lines.set(view.lines)
  }

  wins(seat: number): boolean {
    return this.board.winner === seat
  }

  actionName(column: number): string {
    return `column ${column + 1}`
  }

  /** Adds a disc to one of the mover's lines, and gives 0 unless that line now has four in a row. */
  private mark(line: number, place: number): number {
    const discs = this.board.lines[LINES * this.board.seat + line] | (1 << place)
    this.board.lines[LINES * this.board.seat + line] = discs
    return discs & (discs >> 1) & (discs >> 2) & (discs >> 3)
  }
}

const EMPTY = new Board()

export default {
  name: 'connect-four',
  create: () => new ConnectFour(),
  show({ lines }) {
    const disc = (column: number, row: number): string =>
      (lines[column] >> row) & 1 ? 'X' : (lines[LINES + column] >> row) & 1 ? 'O' : '.'
    return [
      ...[5, 4, 3, 2, 1, 0].map((row) => [0, 1, 2, 3, 4, 5, 6].map((column) => disc(column, row)).join(' ')),
      '1 2 3 4 5 6 7',
    ].join('\n')
  },
} satisfies Game<object, Board>
