import type { Actions } from '../actions.ts'
import type { Random } from '../random.ts'
import { NO_FACE } from './rules.ts'

/** A pool of dice is one number: five bits for each face count the dice that show it. */
const BITS = 5
const AT_ONCE = 4
const OUTCOMES = Int32Array.of(1, 6, 36, 216, 1296)
/** The pool for each outcome of one to four dice; those of `n` dice start at `OUTCOMES[n]`. */
const ROLLS = new Int32Array(2 * 1296)
for (let dice = 1; dice <= AT_ONCE; dice++) {
  for (let outcome = 0; outcome < OUTCOMES[dice]; outcome++) {
    for (let die = 0; die < dice; die++) {
      ROLLS[OUTCOMES[dice] + outcome] += oneDie(1 + (Math.floor(outcome / OUTCOMES[die]) % 6))
    }
  }
}

export function oneDie(face: number): number {
  return 1 << (BITS * (face - 1))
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

/** The face that every die of the pool shows, or NO_FACE if they differ. */
export function onlyFace(pool: number): number {
  const highest = (((31 - Math.clz32(pool)) * 13) >> 6) + 1
  return (pool & (oneDie(highest) - 1)) === 0 ? highest : NO_FACE
}

export function listFaces(pool: number, actions: Actions): void {
  const list = actions.list
  let count = 0
  // Always written and only sometimes kept: a branch here is mispredicted half the time.
  for (let face = 1, rest = pool; face <= 6; face++, rest >>= BITS) {
    list[count] = face
    count += ((rest & 31) + 31) >> BITS
  }
  actions.count = count
}

export function facesOf(pool: number): number[] {
  return [1, 2, 3, 4, 5, 6].flatMap((face) => Array<number>(diceShowing(pool, face)).fill(face))
}
