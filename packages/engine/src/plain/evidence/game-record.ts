import type { Random } from '../../random.ts'

/** A game that runs past this many moves is no longer recorded, and its guesses go by card counting alone. */
const MOST_MOVES = 16_384
/** An entry is an action and the four words of a stream. */
const WORDS = 5
const EMPTY = new Int32Array(0)

/**
 * The luck and the actions of a game, which is all that evidence costs until a player guesses. Whoever owns the
 * stream may draw from it between moves, so it is kept at each, once the game has a pile or a secret. To keep it sooner
 * would slow the games that never do by a tenth.
 */
export class GameRecord {
  /** The first entry is the set-up. It is 0 where there is no record, as in a guess. */
  length = 0
  private words = EMPTY
  /** The entries after the set-up and before this one have no luck of their own. */
  private firstKept = 1

  begin(luck: Random): void {
    if (this.words === EMPTY) this.words = new Int32Array(16 * WORDS)
    luck.save(this.words, 1)
    this.length = this.firstKept = 1
  }

  add(action: number, luck: Random | null): void {
    const at = WORDS * this.length
    if (at === 0 || (at === this.words.length && !this.grow())) return
    this.words[at] = action
    this.length++
    if (luck === null) this.firstKept = this.length
    else luck.save(this.words, at + 1)
  }

  /** Returns an entry's action, and sets a stream to its luck if that was kept. */
  read(entry: number, luck: Random): number {
    const [action, a, b, c, d] = this.words.subarray(WORDS * entry)
    if (entry === 0 || entry >= this.firstKept) luck.set(a, b, c, d)
    return action
  }

  copy(from: GameRecord): void {
    this.length = from.length
    this.firstKept = from.firstKept
    if (from.length > 0) this.words = from.words.slice()
  }

  private grow(): boolean {
    if (this.length >= MOST_MOVES) this.length = 0
    else {
      const words = new Int32Array(2 * this.words.length)
      words.set(this.words)
      this.words = words
    }
    return this.length > 0
  }
}
