import { PENDING } from '@townsim/engine/plain/pending'
import { LivePile, LiveSecret } from '@townsim/engine/plain/pieces'
import { type Path, partsOf, pathText } from '@townsim/engine/plain/state'
import { valueText } from '@townsim/engine/plain/words'

/** A list of plain values is told whole up to this length, and past it an item at a time. */
const SHORT = 12
const DEEPEST = 12

/** Reports changes to the public part of a state, and names its piles and secrets by their paths in it. */
export class StateDiff {
  private texts = new Map<string, string>()
  private readonly names = new Map<object, string>()

  constructor(private readonly labels: () => readonly string[]) {}

  nameOf(piece: object): string | undefined {
    const name = this.names.get(piece)
    return name && this.bySeat(name)
  }

  /** "pot: 4", for each part that has changed since the last call. */
  since(state: unknown): string[] {
    const before = this.texts
    this.texts = new Map()
    this.read(state, [])
    const gone = [...before.keys()].filter((name) => !this.texts.has(name))
    const isWithin = (part: string, whole: string): boolean => ['.', '['].some((step) => part.startsWith(whole + step))
    const isReplaced = (name: string): boolean =>
      [...this.texts.keys()].some((other) => isWithin(other, name) || isWithin(name, other))
    return [
      ...[...this.texts].flatMap(([name, text]) => (before.get(name) === text ? [] : `${name}: ${text}`)),
      ...gone.flatMap((name) => (isReplaced(name) ? [] : `${name}: none`)),
    ].map((change) => this.bySeat(change))
  }

  /** People count seats from 1, so `players[1].deck` is "seat 2's deck". */
  private bySeat(text: string): string {
    return text.replace(/^(?:players|seats)\[(\d+)\]\./, (path, seat) =>
      seat < this.labels().length ? `${this.labels()[seat]}'s ` : path,
    )
  }

  private read(value: unknown, path: Path): void {
    if (value instanceof LivePile || value instanceof LiveSecret) {
      this.names.set(value, pathText(path))
      return
    }
    if (path[0] === PENDING) return
    const isWhole = (part: unknown): boolean =>
      typeof part !== 'object' || part === null || (Object.isFrozen(part) && !Array.isArray(part))
    const parts = isWhole(value) || path.length > DEEPEST ? [] : partsOf(value as object)
    const isShort = parts.length <= SHORT && parts.every(([key, part]) => typeof key === 'number' && isWhole(part))
    if (!isShort) for (const [key, part] of parts) this.read(part, [...path, key])
    else if (path.length > 0 && path.length <= DEEPEST) this.texts.set(pathText(path), valueText(value))
  }
}
