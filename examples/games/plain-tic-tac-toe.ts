// The game of tic-tac-toe.ts, as plain state and plain moves.
import { defineGame } from 'townsim/engine'

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
]
const EMPTY = -1

export default defineGame({
  name: 'plain-tic-tac-toe',
  setup: () => ({ squares: Array<number>(9).fill(EMPTY) }),
  moves({ squares }) {
    const moves: { mark: number }[] = []
    for (let mark = 0; mark < 9; mark++) if (squares[mark] === EMPTY) moves.push({ mark })
    return moves
  },
  play({ squares }, { mark }, { seat, endTurn }) {
    squares[mark] = seat
    endTurn()
  },
  winners({ squares }, { seat, turn }) {
    if (LINES.some((line) => line.every((square) => squares[square] === seat))) return [seat]
    return turn === 9 ? [] : undefined
  },
})
