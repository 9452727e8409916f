import { DEEPEST } from '../../copy.ts'
import type { Fields } from '../content.ts'
import { partsOf } from '../state.ts'

/** Whether two states are alike. `isSamePiece` compares piles and secrets, and gives undefined for other objects. */
export function isSameState(
  a: unknown,
  b: unknown,
  isSamePiece: (a: object, b: object) => boolean | undefined,
): boolean {
  const isSame = (a: unknown, b: unknown, depth: number): boolean => {
    if (a === b || Object.is(a, b) || (typeof a === 'function' && typeof b === 'function')) return true
    if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null || depth > DEEPEST) return false
    if (Array.isArray(a))
      return Array.isArray(b) && a.length === b.length && a.every((part, at) => isSame(part, b[at], depth + 1))
    if (a instanceof Map) return b instanceof Map && isSame([...a], [...b], depth + 1)
    if (a.constructor !== Object) return isSamePiece(a, b) ?? isSame(partsOf(a), partsOf(b), depth + 1)
    for (const key in a) if (!isSame((a as Fields)[key], (b as Fields)[key], depth + 1)) return false
    return Object.keys(a).length === Object.keys(b).length
  }
  return isSame(a, b, 0)
}
