import { createHash } from 'node:crypto'
import seedrandom from 'seedrandom'

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex')
}

/** A run's four-word key. The seed is hashed first, because seedrandom alone gives "a" and "aa" one stream. */
export function keyOf(seed: string): Int32Array {
  const expand = seedrandom(sha256(seed))
  return new Int32Array(4).map(() => expand.int32())
}
