import { OVER } from '@townsim/engine/game'
import { Random } from '@townsim/engine/random'

/**
 * The stream of an imagined game. Actions are compared on the same samples of luck, and the stream starts afresh at each
 * turn of each seat, so that two lines of play meet the same luck again even after one has drawn more than the other.
 */
export class CommonRandom {
  readonly random = new Random()
  /** Whether turns start afresh. That is wasted on a game that has no luck. */
  resyncs = true
  private readonly key = new Int32Array(4)
  private readonly turns: Int32Array
  private sample = 0
  private seat = 0

  constructor(players: number) {
    this.turns = new Int32Array(players)
  }

  /** Draws the samples for one decision. */
  reseed(random: Random): void {
    for (let word = 0; word < 4; word++) this.key[word] = random.next()
  }

  begin(sample: number): void {
    this.sample = sample
    this.seat = OVER
    for (let each = 0; each < this.turns.length; each++) this.turns[each] = 0
    this.random.seedAt(this.key, sample, 0)
  }

  /** To be called before each move. */
  turnTo(seat: number): void {
    if (seat === this.seat || !this.resyncs) return
    this.seat = seat
    this.random.seedAt(this.key, this.sample, 256 * ++this.turns[seat] + seat)
  }
}
