// Common random numbers: every action is simulated on the same samples of chance, so that chance cancels out of their
// comparison. The stream is reseeded at each turn of each seat, so that two lines of play get the same draws again even
// after one has drawn more than the other.

import { OVER } from '@townsim/engine/game'
import { Random } from '@townsim/engine/random'

export class CommonRandom {
  readonly random = new Random()
  /** Whether each turn reseeds the stream. That is wasted work in a game without chance. */
  resyncs = true
  private readonly key = new Int32Array(4)
  private readonly turns: Int32Array
  private sample = 0
  private seat = 0

  constructor(players: number) {
    this.turns = new Int32Array(players)
  }

  /** Draws a new set of samples, for a new decision. */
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
