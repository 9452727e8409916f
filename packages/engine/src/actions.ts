import { lowest, withoutLowest } from './bits.ts'
import type { Random } from './random.ts'

function refuse(action: number): never {
  throw new RangeError(`an action is a whole number from 0, not ${action}`)
}

/** The legal actions at one decision: a buffer that the caller owns and the game fills. */
export class Actions implements Iterable<number> {
  count = 0
  /** @internal Starts larger than any built-in game needs, so those write to it without a check. */
  list = new Int32Array(1024)

  add(action: number): void {
    if ((action | 0) !== action || action < 0) refuse(action)
    if (this.count === this.list.length) this.grow()
    this.list[this.count++] = action
  }

  /** @internal Adds `first + n` for each `n` in a bit set. */
  addEach(first: number, set: number): void {
    const list = this.list
    let count = this.count
    for (let rest = set; rest !== 0; rest = withoutLowest(rest)) list[count++] = first + lowest(rest)
    this.count = count
  }

  /** @internal Appends the first `count` of these actions without checking them. */
  addAll(actions: Int32Array, count: number): void {
    while (this.count + count > this.list.length) this.grow()
    const { list, count: from } = this
    for (let i = 0; i < count; i++) list[from + i] = actions[i]
    this.count = from + count
  }

  /** @internal Copies the actions of another list of the same class. */
  copy(from: this): void {
    this.count = 0
    this.addAll(from.list, from.count)
  }

  clear(): void {
    this.count = 0
  }

  at(index: number): number {
    return this.list[index]
  }

  has(action: number): boolean {
    for (let i = 0; i < this.count; i++) if (this.at(i) === action) return true
    return false
  }

  /** One of them, all equally likely. */
  pick(random: Random): number {
    return this.list[random.below(this.count)]
  }

  *[Symbol.iterator](): Iterator<number> {
    for (let i = 0; i < this.count; i++) yield this.at(i)
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.list.length)
    larger.set(this.list)
    this.list = larger
  }
}
