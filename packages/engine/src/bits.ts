/**
 * Bit sets: up to 32 small numbers in one integer. A set of up to 64 is a `low` and a `high` half. Counting and
 * selecting follow Sebastiano Vigna, "Broadword Implementation of Rank/Select Queries" (2008).
 */

export function lowest(set: number): number {
  return 31 ^ Math.clz32(set & ((0 - set) | 0))
}

export function highest(set: number): number {
  return 31 - Math.clz32(set)
}

export function withoutLowest(set: number): number {
  return set & ((set - 1) | 0)
}

/** In each byte, how many members the set has in that byte and those below it. */
function runningSizes(set: number): number {
  const pairs = (set - ((set >>> 1) & 0x55555555)) | 0
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101)
}

export function sizeOf(set: number): number {
  return runningSizes(set) >>> 24
}

export function has(set: number, member: number): boolean {
  return ((set >>> member) & 1) === 1
}

/** 1 if the set has this member and 0 if not, for any whole number, and without a branch. */
export function bitAt(set: number, member: number): number {
  return (set >> member) & (((member >>> 5) - 1) >>> 31)
}

/** The low half of the 64-bit set that holds only `member`. */
export function lowBit(member: number): number {
  return (1 << member) & ((member >> 5) - 1)
}

/** The high half of the 64-bit set that holds only `member`. */
export function highBit(member: number): number {
  return (1 << member) & (0 - (member >> 5))
}

/** Whether a 64-bit set has this member. */
export function isIn(member: number, low: number, high: number): boolean {
  return ((low & lowBit(member)) | (high & highBit(member))) !== 0
}

/** By 8 × byte + n, the member of a one-byte set that has `n` smaller ones. */
const MEMBERS = new Uint8Array(8 * 256)
const SIZES = new Uint8Array(256)
for (let byte = 1; byte < 256; byte++) {
  const rest = withoutLowest(byte)
  MEMBERS[8 * byte] = lowest(byte)
  MEMBERS.copyWithin(8 * byte + 1, 8 * rest, 8 * rest + 7)
  SIZES[byte] = SIZES[rest] + 1
}

export function sizeOfByte(byte: number): number {
  return SIZES[byte]
}

export function nthOfByte(byte: number, n: number): number {
  return MEMBERS[(byte << 3) | n]
}

/** The member that has `n` smaller ones. It finds the byte by comparing all four running sizes with `n` at once. */
export function nthOf(set: number, n: number): number {
  const sizes = runningSizes(set)
  const shift = 32 - Math.clz32(((Math.imul(n, 0x01010101) | 0x80808080) - sizes) & 0x80808080)
  return shift + nthOfByte((set >>> shift) & 0xff, (n - ((sizes << 8) >>> shift)) & 7)
}

/** Allocates: for set-up and display, not for play. */
export function membersOf(low: number, high = 0): number[] {
  const members: number[] = []
  for (let rest = low; rest !== 0; rest = withoutLowest(rest)) members.push(lowest(rest))
  for (let rest = high; rest !== 0; rest = withoutLowest(rest)) members.push(32 + lowest(rest))
  return members
}

/** The two halves of the 64-bit set that has these members. For set-up, like `membersOf`. */
export function setOf(members: readonly number[]): [low: number, high: number] {
  return [lowBit, highBit].map((bit) => members.reduce((set, member) => set | bit(member), 0)) as [number, number]
}
