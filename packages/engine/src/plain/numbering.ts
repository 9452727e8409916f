import { contentOf, type Fields, hashOf, RuleError } from './content.ts'
import type { PlainMove } from './definition.ts'

/** Past this many steps the trie starts afresh, which changes no number. */
const MOST_STEPS = 200_000
const SMALL = 128
const FEW = 8
const [LIST, RECORD, END] = [{}, {}, {}]

/** An action's number, and the last listing in which a move had it. */
export interface Numbered {
  readonly action: number
  listing: number
}

/** A place in a trie of moves' values. In a record it stands for one key, and `other` for the next that was met there. */
class Step {
  key: string | null = null
  other: Step | null = null
  numbered: Numbered | null = null
  readonly byNumber: (Step | undefined)[] = []
  readonly tokens: unknown[] = []
  readonly byToken: Step[] = []
  byMany: Map<unknown, Step> | null = null
}

/**
 * Gives a move the hash of what it says, so that it has one number in every guess, thread and saved bot. Hashing is
 * slow, so a trie remembers the moves that have been met.
 */
export class Numbering {
  listing = 0
  private words = new Step()
  private root = new Step()
  private steps = 0
  private readonly numbers = new Map<number, Numbered>()

  /** Starts on the moves of one decision. */
  begin(): void {
    this.listing++
    if (this.steps < MOST_STEPS && this.listing < 2 ** 30) return
    this.words = new Step()
    this.root = new Step()
    this.numbers.clear()
    this.steps = 0
    this.listing = 1
  }

  of(move: PlainMove): Numbered {
    const step = typeof move === 'string' ? this.after(this.words, move) : this.through(this.root, move, 0)
    return step.numbered ?? this.number(step, move)
  }

  private number(step: Step, move: PlainMove): Numbered {
    const action = hashOf(contentOf(move))
    step.numbered = this.numbers.get(action) ?? { action, listing: 0 }
    this.numbers.set(action, step.numbered)
    return step.numbered
  }

  private through(from: Step, part: object, depth: number): Step {
    if (typeof part !== 'object' || part === null)
      throw new RuleError(`moves() listed ${part}. A move is a word or a record, such as 'pass' or { take: 2 }`)
    if (depth > 16) contentOf(part)
    let step = from
    if (Array.isArray(part)) {
      step = this.after(step, LIST)
      for (let i = 0; i < part.length; i++) step = this.past(step, part[i], depth)
      return this.after(step, END)
    }
    if (depth > 0 && part.constructor !== Object) contentOf(part)
    if (depth > 0) step = this.after(step, RECORD)
    for (const key in part)
      step = this.past(step.key === key ? step : this.forKey(step, key), (part as Fields)[key], depth)
    return depth > 0 ? this.after(step, END) : step
  }

  private forKey(first: Step, key: string): Step {
    for (let step = first; ; step = step.other) {
      step.key ??= key
      if (step.key === key) return step
      step.other ??= new Step()
    }
  }

  private past(step: Step, value: unknown, depth: number): Step {
    if (typeof value === 'number' && (value & (SMALL - 1)) === value)
      return (value < step.byNumber.length && step.byNumber[value]) || this.addNumber(step, value)
    return typeof value === 'object' && value !== null ? this.through(step, value, depth + 1) : this.after(step, value)
  }

  private after(step: Step, token: unknown): Step {
    const { tokens } = step
    for (let i = 0; i < tokens.length; i++) if (tokens[i] === token) return step.byToken[i]
    return step.byMany?.get(token) ?? this.addToken(step, token)
  }

  private addNumber(step: Step, value: number): Step {
    const next = new Step()
    this.steps++
    while (step.byNumber.length <= value) step.byNumber.push(undefined)
    step.byNumber[value] = next
    return next
  }

  private addToken(step: Step, token: unknown): Step {
    const next = new Step()
    this.steps++
    if (step.tokens.length < FEW) {
      step.tokens.push(token)
      step.byToken.push(next)
    } else {
      step.byMany ??= new Map()
      step.byMany.set(token, next)
    }
    return next
  }
}
