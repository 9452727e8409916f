const GOLDEN = 0x9e3779b9 | 0

/** MurmurHash3's finaliser: one to one on 32 bits, and every input bit reaches every output bit. */
function scramble(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35)
  return b ^ (b >>> 16)
}

/** A random stream: xoshiro128** (Blackman and Vigna), re-seeded in place. */
export class Random {
  /** @internal */
  readonly state = new Int32Array(4)

  constructor(seed = 1) {
    this.seedAt([1, 2, 3, 4], seed, 0)
  }

  /** @internal Becomes stream number `stream` of game number `game` under a run's four-word key. */
  seedAt(key: ArrayLike<number>, game: number, stream: number): void {
    const salt = Math.imul(stream + 1, GOLDEN)
    for (let i = 0; i < 4; i++) this.state[i] = scramble((scramble(key[i] ^ game) + salt) ^ key[(i + 1) & 3])
    this.avoidZero()
  }

  /** Becomes a new stream, independent of `parent`, which moves on by four draws. */
  seedFrom(parent: Random): void {
    for (let i = 0; i < 4; i++) this.state[i] = scramble(parent.next())
    this.avoidZero()
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const state = this.state
    const a = state[0]
    const b = state[1]
    const c = state[2] ^ a
    const d = state[3] ^ b
    const five = Math.imul(b, 5)
    state[3] = (d << 11) | (d >>> 21)
    state[2] = c ^ (b << 9)
    state[1] = b ^ c
    state[0] = a ^ d
    return Math.imul((five << 7) | (five >>> 25), 9)
  }

  /** A whole number from 0 to `bound` − 1, all equally likely (Lemire's multiply and shift, on 16 bits). */
  below(bound: number): number {
    if (bound > 0x7fff) return this.belowLarge(bound)
    const product = Math.imul(this.next() >>> 16, bound)
    return (product & 0xffff) < bound ? this.unbiased(product, bound) : product >>> 16
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32
  }

  /** Shuffles the first `count` items in place. */
  shuffle(items: { [index: number]: number; length: number }, count = items.length): void {
    for (let i = count - 1; i > 0; i--) {
      const j = this.below(i + 1)
      const item = items[i]
      items[i] = items[j]
      items[j] = item
    }
  }

  private unbiased(product: number, bound: number): number {
    return (product & 0xffff) < 0x10000 % bound ? this.below(bound) : product >>> 16
  }

  private belowLarge(bound: number): number {
    if (bound > 2 ** 32) throw new RangeError(`below(${bound}): the bound can be at most 2^32`)
    const limit = 2 ** 32 - (2 ** 32 % bound)
    for (;;) {
      const draw = this.next() >>> 0
      if (draw < limit) return draw % bound
    }
  }

  private avoidZero(): void {
    const state = this.state
    if ((state[0] | state[1] | state[2] | state[3]) === 0) state[0] = GOLDEN
  }
}
