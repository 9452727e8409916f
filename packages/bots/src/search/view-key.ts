import { hasPrivateFields } from '@townsim/engine/copy'

/** A view with more parts than this is assumed to contain a cycle. */
const MOST_PARTS = 20_000
const MOST_DEPTH = 24

const FLOAT = new Float64Array(1)
const HALVES = new Int32Array(FLOAT.buffer)

/** A 64-bit hash of a seat's view, which identifies an information set. */
export class ViewKey {
  low = 0
  high = 0
  /** False if part of the view could not be read, so that two different views may have one key. */
  isWhole = true
  private parts = 0
  /** Frozen objects within a view are fixed tables, and are read once. */
  private readonly fixed = new WeakMap<object, number>()

  begin(): void {
    this.low = this.high = this.parts = 0
    this.isWhole = true
  }

  add(word: number): void {
    const low = Math.imul(this.low ^ word, 0x9e3779b1)
    const high = Math.imul(this.high + word, 0x85ebca6b)
    this.low = (low ^ (low >>> 15)) + 1
    this.high = (high ^ (high >>> 13)) + 1
  }

  addValue(value: unknown, depth = 0): void {
    if (typeof value === 'number') this.addNumber(value)
    else if (typeof value === 'object' && value !== null) this.addObject(value, depth)
    else if (typeof value === 'function') this.isWhole = false
    else this.addText(String(value))
  }

  private addNumber(value: number): void {
    if ((value | 0) === value) this.add(value)
    else {
      FLOAT[0] = value
      this.add(HALVES[0])
      this.add(HALVES[1])
    }
  }

  private addText(text: string): void {
    this.add(~text.length)
    for (let i = 0; i < text.length; i++) this.add(text.charCodeAt(i))
  }

  private addObject(value: object, depth: number): void {
    if (++this.parts > MOST_PARTS || depth > MOST_DEPTH) this.isWhole = false
    else if (ArrayBuffer.isView(value)) {
      const items = value as Int32Array
      this.add(items.length)
      for (let i = 0; i < items.length; i++) this.addNumber(Number(items[i]))
    } else if (depth > 0 && Object.isFrozen(value)) this.addFixed(value, depth)
    else this.addParts(value, depth)
  }

  private addFixed(value: object, depth: number): void {
    let hash = this.fixed.get(value)
    if (hash === undefined) {
      const { low, high, parts, isWhole } = this
      this.begin()
      this.addParts(value, depth)
      hash = this.low
      this.fixed.set(value, hash)
      Object.assign(this, { low, high, parts, isWhole })
    }
    this.add(hash)
  }

  private addParts(value: object, depth: number): void {
    if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) {
        const item: unknown = value[i]
        if (typeof item === 'number') this.addNumber(item)
        else this.addValue(item, depth + 1)
      }
    } else if (value instanceof Map || value instanceof Set) {
      for (const item of value) this.addValue(item, depth + 1)
    } else {
      const isRecord = Object.getPrototypeOf(value) === Object.prototype
      if (!isRecord && hasPrivateFields(Object.getPrototypeOf(value))) this.isWhole = false
      for (const key in value) {
        // A plain object may be used as a map, and then its keys are data.
        if (isRecord) this.addText(key)
        this.addValue((value as Record<string, unknown>)[key], depth + 1)
      }
    }
    this.add(0x5bd1e995)
  }
}
