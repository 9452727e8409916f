import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js'

/** A training's numbers as text, bit for bit, for a checkpoint or a queue. */
export function numbersText(numbers: Float32Array): string {
  return bytesToHex(new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength))
}

export function numbersIn(text: string): Float32Array {
  return new Float32Array(hexToBytes(text).slice().buffer)
}
