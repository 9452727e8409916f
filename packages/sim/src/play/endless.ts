import { rollOut } from '@townsim/engine/check/playing'
import { type Game, type Match, OVER } from '@townsim/engine/game'
import { cureForEndless, isPlain } from '@townsim/engine/plain/define'
import { Random } from '@townsim/engine/random'
import { RunError } from '../text/errors.ts'
import { count } from '../text/words.ts'

/** A user's game that has not ended after this many moves is taken to have no end. */
export const MOST_MOVES = 1_000_000
export const FIRST_LOOK = 500
/** After this long, a game is too slow to wait for MOST_MOVES, so random play is used to see whether it can end. */
const SLOW_MS = 1000

/** Checks that a user's long game can still end, each time that its number of moves has doubled. */
export class EndWatch {
  private since = 0

  constructor(
    private readonly game: Game<object>,
    private readonly match: Match,
    private readonly create: () => Match,
    private readonly onMove: () => void,
  ) {}

  /** Throws if the game has no end. Otherwise it gives the number of moves at which to look again. */
  look(moves: number): number {
    if (moves >= MOST_MOVES) this.refuse()
    if (moves < 2 * FIRST_LOOK) this.since = performance.now()
    else if (performance.now() - this.since > SLOW_MS && !this.canEnd())
      this.refuse(`${count(moves)} moves, and ${count(MOST_MOVES)} more at random did not end it`)
    return Math.min(MOST_MOVES, 2 * moves)
  }

  refuse(after = `${count(MOST_MOVES)} moves`): never {
    const { game, match } = this
    const isField = !isPlain(game) && Object.getOwnPropertyDescriptor(match, 'seat')?.writable
    const hint = isField
      ? '. If the seat to move is a variable in a closure, the match needs a getter for it: get seat() { return seat }'
      : ''
    throw new RunError(`it is still going after ${after}. ${cureForEndless(game)}${hint}`)
  }

  /** Whether random play from a guess of the position comes to an end. A guess that fails shows nothing. */
  private canEnd(): boolean {
    const { match } = this
    const random = new Random()
    try {
      const imagined = this.create()
      imagined.start(random)
      imagined.guess(match.view(match.seat), random)
      rollOut(imagined, random, MOST_MOVES, this.onMove)
      return imagined.seat === OVER
    } catch {
      return true
    }
  }
}
