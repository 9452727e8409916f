// A net's inputs, by name. They form a tree, as the parts of a view do, and each is given weights when it is first
// needed, so that a learner can read what only good play ever brings about.

import type { Net } from '../net.ts'
import { Moments } from './moments.ts'

/** The input that stands for any which has no weights. Its own are 0, and are never trained. */
const UNUSED = 0
export const MOST_INPUTS = 6000
const UNMADE = -1

/** A number's mean and variance are those of about its last so many values. */
const WINDOW = 3000
/** Once there are enough of them, only one value in so many is counted, which is quicker. */
const ENOUGH = 100
const STRIDE = 13
const MOST_DEVIATIONS = 5

/** A number is also spread over the two of these that lie on either side of it, mirrored if it is negative. */
const KNOTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 21, 25, 30, 40, 50, 60, 70, 80, 90, 100, 150, 250, 500, 1000]
const LAST_KNOT = KNOTS[KNOTS.length - 1]
const KNOT_BELOW = Uint8Array.from({ length: LAST_KNOT + 1 }, (_, size) => KNOTS.findLastIndex((knot) => knot <= size))

/** The inputs that have been made, in order; and by name, each number's count, mean and variance. */
export interface SavedInputs {
  readonly names: readonly string[]
  readonly moments: Readonly<Record<string, readonly number[]>>
}

export class InputTable {
  readonly root: Input
  /** What every value is multiplied by, as it is written. */
  gain = 1
  private readonly indexes: Map<string, number>
  private readonly moments: Map<string, Moments>

  /** Given `onMade`, the table is learning: it makes new inputs, and follows the moments of numbers. */
  constructor(
    readonly net: Net,
    { names, moments }: SavedInputs,
    readonly onMade?: (index: number, isRandom: boolean) => void,
  ) {
    this.indexes = new Map(names.map((name, place) => [name, place + 1]))
    this.moments = new Map(Object.entries(moments).map(([name, saved]) => [name, new Moments(...saved)]))
    this.root = new Input(this, '')
  }

  /** How many inputs have weights, with the unused one. */
  get count(): number {
    return this.indexes.size + 1
  }

  saved(): SavedInputs {
    const moments = [...this.moments].map(([name, each]) => [name, each.saved()])
    return { names: [...this.indexes.keys()], moments: Object.fromEntries(moments) }
  }

  indexOf(name: string, isRandom: boolean): number {
    const found = this.indexes.get(name)
    if (found !== undefined || !this.onMade || this.count === MOST_INPUTS) return found ?? UNUSED
    const index = this.count
    this.indexes.set(name, index)
    this.onMade(index, isRandom)
    return index
  }

  momentsOf(name: string): Moments {
    const moments = this.moments.get(name) ?? new Moments()
    if (this.onMade && this.moments.size < MOST_INPUTS) this.moments.set(name, moments)
    return moments
  }
}

/** A name with a small number, by which arrays are indexed. */
export interface Label {
  readonly id: number
  readonly name: string
}

/** A name in the tree. Writing to it adds to the current row of the net's tape. */
export class Input {
  private index = UNMADE
  private moments: Moments | null = null
  private mean = 0
  /** 1 over the standard deviation, or 0 for a number that has never varied. */
  private scale = 0
  private untilCounted = 0
  private children: Map<unknown, Input> | null = null
  private readonly numbered: Input[] = []
  private knots: Input[] | null = null

  constructor(
    private readonly table: InputTable,
    readonly name: string,
  ) {}

  /** Its index as a head. A new head's weights are 0, so that a new move starts as likely as any other. */
  get head(): number {
    if (this.index === UNMADE) this.index = this.table.indexOf(this.name, false)
    return this.index
  }

  child(key: string | number): Input {
    this.children ??= new Map()
    let child = this.children.get(key)
    if (child === undefined) {
      child = this.named(key)
      // Texts that never recur, such as the lines of a log, must not fill the memory.
      if (this.children.size < MOST_INPUTS) this.children.set(key, child)
    }
    return child
  }

  /** The same as `child(label.name)`, and quicker. */
  under(label: Label): Input {
    this.numbered[label.id] ??= this.named(label.name)
    return this.numbered[label.id]
  }

  put(value: number): void {
    if (this.index === UNMADE) this.index = this.table.indexOf(this.name, true)
    this.table.net.put(this.index, value * this.table.gain)
  }

  /** Writes a number as its z-score. One that has never varied is left out, and this returns false. */
  standardized(value: number): boolean {
    if (this.untilCounted-- <= 0 || (this.scale === 0 && value !== this.mean)) this.count(value)
    if (this.scale === 0) return false
    const score = (value - this.mean) * this.scale
    this.put(Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, score)))
    return true
  }

  /** Writes a number as its z-score and its knots. */
  number(value: number): void {
    if (!Number.isFinite(value) || !this.standardized(value)) return
    const size = Math.min(LAST_KNOT, Math.abs(value))
    const below = KNOT_BELOW[size | 0]
    const over = size === KNOTS[below] ? 0 : (size - KNOTS[below]) / (KNOTS[below + 1] - KNOTS[below])
    this.knot(below, value < 0).put(1 - over)
    if (over > 0) this.knot(below + 1, value < 0).put(over)
  }

  private count(value: number): void {
    this.moments ??= this.table.momentsOf(this.name)
    const { moments } = this
    const isLearning = this.table.onMade !== undefined
    if (isLearning) moments.add(value, WINDOW)
    this.untilCounted = !isLearning ? 2 ** 29 : moments.count < ENOUGH ? 0 : STRIDE - 1
    this.mean = moments.mean
    this.scale = moments.variance < 1e-12 ? 0 : 1 / Math.sqrt(moments.variance)
  }

  private knot(place: number, isNegative: boolean): Input {
    this.knots ??= []
    const at = isNegative && place > 0 ? 2 * place - 1 : 2 * place
    this.knots[at] ??= this.named(`~${at % 2 === 1 ? '-' : ''}${KNOTS[place]}`)
    return this.knots[at]
  }

  private named(key: string | number): Input {
    return new Input(this.table, `${this.name}/${key}`)
  }
}
