/** Sets of up to 32 small numbers, one bit each. A set of up to 64 is a `low` and a `high` half. */

export function lowest(set: number): number {
  return 31 ^ Math.clz32(set & ((0 - set) | 0))
}

export function withoutLowest(set: number): number {
  return set & ((set - 1) | 0)
}

export function sizeOf(set: number): number {
  const pairs = (set - ((set >>> 1) & 0x55555555)) | 0
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function has(set: number, member: number): boolean {
  return ((set >>> member) & 1) === 1
}

/** The low half of the 64-bit set that holds only `member`. */
export function lowBit(member: number): number {
  return (1 << member) & ((member >> 5) - 1)
}

/** The high half of the 64-bit set that holds only `member`. */
export function highBit(member: number): number {
  return (1 << member) & -(member >> 5)
}

export function nthOf(set: number, n: number): number {
  let rest = set
  for (let i = 0; i < n; i++) rest = withoutLowest(rest)
  return lowest(rest)
}

/** Allocates: for set-up and display, not for play. */
export function membersOf(low: number, high = 0): number[] {
  const members: number[] = []
  for (let rest = low; rest !== 0; rest = withoutLowest(rest)) members.push(lowest(rest))
  for (let rest = high; rest !== 0; rest = withoutLowest(rest)) members.push(32 + lowest(rest))
  return members
}
