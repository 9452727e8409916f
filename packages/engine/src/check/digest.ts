/** A hash of all that a value holds. A large view is compared many times as quickly this way as by its text. */

import { hashOf } from '../plain/content.ts'
import { printFields } from './print.ts'

export interface Digest {
  readonly hash: number
  /** How many parts were read, which is a measure of the work. A frozen part counts as one. */
  readonly size: number
}

/** A value that is nested deeper than this is taken to be circular, as when a piece points to its owner. */
const DEEPEST = 200
/** A frozen part of this size is taken for a constant, even if something inside it could be changed. */
const LARGE = 300
const [LIST, RECORD, NOTHING, CIRCLE] = [0x1b873593, 0x2545f491, 0x3c6ef372, 0x510e527f]

const constants = new WeakMap<object, number>()

function mix(hash: number, part: number): number {
  const mixed = Math.imul(hash ^ part, 0x9e3779b1)
  return ((mixed ^ (mixed >>> 15)) + 0x6a09e667) | 0
}

class Hasher {
  size = 0
  /** Counts the parts met that might read otherwise another time. */
  private unsure = 0
  /** The frozen parts that are being read, since a constant may be circular too. */
  private readonly within: object[] = []

  hash(value: unknown, depth: number): number {
    this.size++
    if (typeof value === 'number' && (value | 0) === value) return value
    if (value === null || value === undefined || typeof value === 'function') return NOTHING
    if (typeof value !== 'object') return hashOf(String(value))
    const known = depth > 0 ? constants.get(value) : undefined
    if (known !== undefined) return known
    if (depth > DEEPEST + 2 * this.within.length) throw new RangeError('circular')
    if (depth > 0 && Object.isFrozen(value)) return this.hashFrozen(value, depth)
    this.unsure++
    return this.hashParts(value, depth)
  }

  private hashFrozen(value: object, depth: number): number {
    if (this.within.includes(value)) {
      this.unsure++
      return CIRCLE
    }
    const { size, unsure } = this
    this.within.push(value)
    const hash = this.hashParts(value, depth)
    this.within.pop()
    if (this.unsure === unsure || this.size - size > LARGE) constants.set(value, hash)
    if (this.within.length === 0) this.size = size
    return hash
  }

  private hashParts(value: object, depth: number): number {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return this.hashList(value as unknown[], depth)
    if (value instanceof Map || value instanceof Set) {
      this.unsure++
      return this.hashList([...value], depth)
    }
    const record = value as Record<string, unknown>
    if (typeof record.toJSON === 'function') return this.hash(record.toJSON(), depth + 1)
    let hash = RECORD
    for (const key of Object.keys(record)) {
      const part = record[key]
      if (part !== undefined && typeof part !== 'function')
        hash = mix(mix(hash, hashOf(key)), this.hash(part, depth + 1))
    }
    return hash
  }

  private hashList(list: ArrayLike<unknown>, depth: number): number {
    let hash = LIST
    for (let at = 0; at < list.length; at++) hash = mix(hash, this.hash(list[at], depth + 1))
    return hash
  }
}

export function digestOf(value: unknown): Digest {
  const hasher = new Hasher()
  try {
    return { hash: hasher.hash(value, 0), size: hasher.size }
  } catch {
    return { hash: hashOf(printFields(value as object)), size: hasher.size }
  }
}
