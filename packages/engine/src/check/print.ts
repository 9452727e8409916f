import { fingerprint } from '../copy.ts'
import { hashOf } from '../plain/content.ts'
import { Random } from '../random.ts'

/** A frozen part with more text than this is a large constant, so its hash is cached. */
const LARGE = 2000
const texts = new WeakMap<object, string>()

/** All that a value holds, as text. Unlike `fingerprint`, it looks inside what is frozen. */
export function print(value: unknown): string {
  try {
    return fingerprint(value, (part) => (part === value ? part : printFrozen(part)))
  } catch {
    // The value is circular, as when a piece points to its owner.
    return printFields(value as object)
  }
}

function printFrozen(part: object): string {
  const known = texts.get(part)
  if (known !== undefined) return known
  // A constant may be circular too.
  texts.set(part, 'fixed')
  const text = print(part) ?? ''
  if (text.length > LARGE) texts.set(part, String(hashOf(text)))
  else texts.delete(part)
  return texts.get(part) ?? text
}

/**
 * A match's fields as text, without its random streams: two guesses differ here only if they were dealt differently.
 */
export function printFields(match: object): string {
  const met = new Set<unknown>()
  return JSON.stringify(match, (_key, part: unknown) => {
    if (typeof part !== 'object' || part === null) return String(part)
    if (part instanceof Random || met.has(part)) return undefined
    met.add(part)
    if (Object.isFrozen(part)) return printFrozen(part)
    return part instanceof Map || part instanceof Set ? [...part] : part
  })
}
