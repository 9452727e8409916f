import { sha256 } from '../plan/key.ts'

/** A page, a Markdown file or a CSV ends with a checksum of itself, which tells it from one that somebody has edited. */
const WORDS = 'townsim wrote this file and may replace it until it is edited. Checksum '
const DIGITS = 16

/** It leaves out what git and editors change unasked: line ends and a byte-order mark. */
function checksumOf(text: string): string {
  return sha256(text.replaceAll('\r\n', '\n').trim()).slice(0, DIGITS)
}

/** The text that `write` makes around the signature, which it must place after any text of the user's. */
export function signed(write: (signature: string) => string): string {
  return write(WORDS + checksumOf(write(WORDS)))
}

export function signatureIn(text: string): 'intact' | 'edited' | undefined {
  const start = text.lastIndexOf(WORDS)
  if (start < 0) return undefined
  const at = start + WORDS.length
  return text.startsWith(checksumOf(text.slice(0, at) + text.slice(at + DIGITS)), at) ? 'intact' : 'edited'
}
