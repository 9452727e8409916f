import { sha256 as digest } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import seedrandom from 'seedrandom'

export function sha256(text: string): string {
  return bytesToHex(digest(utf8ToBytes(text)))
}

/** A run's four-word key. The seed is hashed first, because seedrandom alone gives "a" and "aa" one stream. */
export function keyOf(seed: string): Int32Array {
  const expand = seedrandom(sha256(seed))
  return new Int32Array(4).map(() => expand.int32())
}
