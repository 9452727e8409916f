const GOLDEN = 0x9e3779b9 | 0

/** MurmurHash3's finaliser: one to one on 32 bits, and every input bit reaches every output bit. */
function scramble(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35)
  return b ^ (b >>> 16)
}

/** A random stream: xoshiro128** (Blackman and Vigna), re-seeded in place. */
export class Random {
  // Fields, not a typed array, whose length V8 would check at every draw.
  private a = 0
  private b = 0
  private c = 0
  private d = 0

  constructor(seed = 1) {
    this.seedAt([1, 2, 3, 4], seed, 0)
  }

  /** @internal Takes these four words as its state. All zeros, from which it would never move, are replaced. */
  set(a: number, b: number, c: number, d: number): void {
    this.a = (a | b | c | d) === 0 ? GOLDEN : a
    this.b = b
    this.c = c
    this.d = d
  }

  /** @internal Becomes a stream that will give the same draws as another. */
  copy(from: Random): void {
    this.set(from.a, from.b, from.c, from.d)
  }

  /** @internal Writes the four words that `set` takes. */
  save(words: Int32Array, at: number): void {
    words[at] = this.a
    words[at + 1] = this.b
    words[at + 2] = this.c
    words[at + 3] = this.d
  }

  /** @internal A number that changes with every draw, by which to tell whether any was made. */
  mark(): number {
    return this.a ^ Math.imul(this.c, GOLDEN)
  }

  /** @internal Becomes stream number `stream` of game number `game` under a run's four-word key. */
  seedAt(key: ArrayLike<number>, game: number, stream: number): void {
    const salt = Math.imul(stream + 1, GOLDEN)
    this.set(
      scramble((scramble(key[0] ^ game) + salt) ^ key[1]),
      scramble((scramble(key[1] ^ game) + salt) ^ key[2]),
      scramble((scramble(key[2] ^ game) + salt) ^ key[3]),
      scramble((scramble(key[3] ^ game) + salt) ^ key[0]),
    )
  }

  /** Becomes a new stream, independent of `parent`, which moves on by four draws. */
  seedFrom(parent: Random): void {
    this.set(scramble(parent.next()), scramble(parent.next()), scramble(parent.next()), scramble(parent.next()))
  }

  /** @internal Becomes a stream that is independent of another, and leaves that one where it is. */
  seedBeside(other: Random): void {
    this.copy(other)
    this.seedFrom(this)
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { a, b } = this
    const c = this.c ^ a
    const d = this.d ^ b
    const five = Math.imul(b, 5)
    this.a = a ^ d
    this.b = b ^ c
    this.c = c ^ (b << 9)
    this.d = (d << 11) | (d >>> 21)
    return Math.imul((five << 7) | (five >>> 25), 9)
  }

  /** A whole number from 0 to `bound` − 1, all equally likely (Lemire's multiply and shift, on 16 bits). */
  below(bound: number): number {
    if (bound > 0x7fff) return this.belowLarge(bound)
    for (;;) {
      const product = Math.imul(this.next() >>> 16, bound)
      const rest = product & 0xffff
      const biased = rest < bound && rest < 0x10000 % bound
      if (!biased) return product >>> 16
    }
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

  private belowLarge(bound: number): number {
    if (bound > 2 ** 32) throw new RangeError(`below(${bound}): the bound can be at most 2^32`)
    const limit = 2 ** 32 - (2 ** 32 % bound)
    for (;;) {
      const draw = this.next() >>> 0
      if (draw < limit) return draw % bound
    }
  }
}
