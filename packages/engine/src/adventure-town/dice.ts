import type { Random } from '../random.ts'

/** A pool of dice is one number: five bits for each face count the dice that show it. */
const BITS = 5
const LOW_BITS = 0b01111_01111_01111_01111_01111_01111
const AT_ONCE = 4
const OUTCOMES = Int32Array.of(1, 6, 36, 216, 1296)
/** The pool for each outcome of one to four dice; those of `n` dice start at `OUTCOMES[n]`. */
const ROLLS = new Int32Array(2 * 1296)
for (let dice = 1; dice <= AT_ONCE; dice++) {
  const fewer = OUTCOMES[dice - 1]
  for (let face = 1, at = OUTCOMES[dice]; face <= 6; face++) {
    const die = oneDie(face)
    for (let outcome = 0; outcome < fewer; outcome++) ROLLS[at++] = ROLLS[fewer + outcome] + die
  }
}

export function oneDie(face: number): number {
  return 1 << (Math.imul(BITS, face) - BITS)
}

export function roll(dice: number, random: Random): number {
  let pool = 0
  for (let left = dice; left > 0; left -= AT_ONCE) {
    const outcomes = OUTCOMES[Math.min(left, AT_ONCE)]
    pool += ROLLS[outcomes + random.below(outcomes)]
  }
  return pool
}

export function diceShowing(pool: number, face: number): number {
  return (pool >> (BITS * (face - 1))) & 31
}

/** The set of faces that the pool shows. */
export function facesIn(pool: number): number {
  // The top bit of each count is set if the count is not 0, and a multiplication then draws those bits together.
  const shown = ((((pool & LOW_BITS) + LOW_BITS) | pool) & ~LOW_BITS) >> 4
  return ((Math.imul(shown & ~1, 0x11111) >> 19) & 0b1111100) | ((shown & 1) << 1)
}

export function facesOf(pool: number): number[] {
  return [1, 2, 3, 4, 5, 6].flatMap((face) => Array<number>(diceShowing(pool, face)).fill(face))
}
