import type { Rules } from './rules.ts'
import type { SeatList } from './seat-list.ts'

/** What only one player knows: its tokens, and what it remembers of its own encounters. */
export class Purse {
  count = 0
  score = 0
  /** By kind. */
  readonly tokens: Int16Array
  /** By seat, the tick at which that player can be met again. */
  readonly coolUntil: Int32Array
  /** By seat, 1 if that player has been given this player's own number. */
  readonly gaveOwn: Uint8Array
  /** By seat, 1 if that player could not pay the last time that it owed this one. */
  readonly foundEmpty: Uint8Array
  /** By seat, how often that player's side has turned down a gang with this one, or been left by it. */
  readonly rebuffs: Uint8Array

  constructor(
    private readonly rules: Rules,
    private readonly seat: number,
  ) {
    this.tokens = new Int16Array(rules.numbers.length)
    this.coolUntil = new Int32Array(rules.players)
    this.gaveOwn = new Uint8Array(rules.players)
    this.foundEmpty = new Uint8Array(rules.players)
    this.rebuffs = new Uint8Array(rules.players)
  }

  clear(): void {
    this.count = this.score = 0
    this.tokens.fill(0)
    this.coolUntil.fill(0)
    this.gaveOwn.fill(0)
    this.foundEmpty.fill(0)
    this.rebuffs.fill(0)
  }

  copy(from: Purse): void {
    this.count = from.count
    this.score = from.score
    this.tokens.set(from.tokens)
    this.coolUntil.set(from.coolUntil)
    this.gaveOwn.set(from.gaveOwn)
    this.foundEmpty.set(from.foundEmpty)
    this.rebuffs.set(from.rebuffs)
  }

  /** Takes tokens in, or with a negative count gives them up. */
  add(kind: number, count: number): void {
    this.tokens[kind] += count
    this.count += count
    this.score += count * this.rules.worth(kind, this.seat)
  }

  /** The numbers on the tokens. */
  list(): number[] {
    return [...this.rules.numbers].flatMap((number, kind) => Array<number>(this.tokens[kind]).fill(number))
  }

  holdsNumberOf(other: number): boolean {
    return this.tokens[this.rules.kinds[other]] > 0
  }

  noteRebuff(others: SeatList): void {
    for (let i = 0; i < others.size; i++) if (this.rebuffs[others.seats[i]] < 255) this.rebuffs[others.seats[i]]++
  }
}
