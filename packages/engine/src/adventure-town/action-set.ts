import { Actions } from '../actions.ts'
import { bitAt, nthOf, nthOfByte, sizeOf, sizeOfByte } from '../bits.ts'
import type { Random } from '../random.ts'
import { LINE, PASS } from './moves.ts'

/** The forms in which actions are held. */
const LIST = 0
const FACES = 1
const SETS = 2

/**
 * The actions open to a seat, kept as the bit sets that the rules work in. Players often choose without reading them
 * all, so they are written out as a list only when first read.
 */
export class ActionSet extends Actions {
  private form = LIST
  private faces = 0
  /** As sets, the actions are in this order: a pass or none, `first` plus each member of a 64-bit set, some lines. */
  private passes = 0
  private first = 0
  private low = 0
  private high = 0
  private lines = 0
  /** How many actions come before the set's high half, and before the lines. */
  private beforeHigh = 0
  private beforeLines = 0

  oneOfFaces(faces: number): this {
    this.form = FACES
    this.faces = faces
    this.count = sizeOfByte(faces)
    return this
  }

  oneOf(first: number, low: number, high: number): void {
    this.hold(0, first, low, high)
  }

  passOr(first: number, low: number, high: number): void {
    this.hold(1, first, low, high)
  }

  /** Adds a set of lines to the sets just offered. */
  orLines(lines: number): void {
    this.lines = lines
    this.count += sizeOfByte(lines & 0xff) + sizeOfByte(lines >> 8)
  }

  override copy(from: this): void {
    this.form = from.form
    if (from.form === LIST) super.copy(from)
    else if (from.form === FACES) this.faces = from.faces
    else {
      this.passes = from.passes
      this.first = from.first
      this.low = from.low
      this.high = from.high
      this.lines = from.lines
      this.beforeHigh = from.beforeHigh
      this.beforeLines = from.beforeLines
    }
    this.count = from.count
  }

  override add(action: number): void {
    if (this.form !== LIST) this.writeOut()
    super.add(action)
  }

  override has(action: number): boolean {
    if (this.form === LIST) return super.has(action)
    if (typeof action !== 'number' || (action | 0) !== action) return false
    if (this.form === FACES) return bitAt(this.faces, action) === 1
    const member = (action - this.first) | 0
    const others = bitAt(this.passes, action) | bitAt(this.lines, (action - LINE) | 0)
    return (bitAt(this.low, member) | bitAt(this.high, (member - 32) | 0) | others) === 1
  }

  override clear(): void {
    this.form = LIST
    this.count = 0
  }

  override at(index: number): number {
    if (this.form === FACES) return nthOfByte(this.faces, index)
    if (this.form === SETS) {
      if (index < this.passes) return PASS
      this.writeOut()
    }
    return this.list[index]
  }

  override pick(random: Random): number {
    const index = random.below(this.count)
    if (this.form === FACES) return nthOfByte(this.faces, index)
    if (this.form === LIST) return this.list[index]
    if (index < this.passes) return PASS
    if (index >= this.beforeLines) return LINE + nthOf(this.lines, index - this.beforeLines)
    // A mask that is all ones if the index falls in the high half. A branch here would be mispredicted too often.
    const isHigh = (this.beforeHigh - 1 - index) >> 31
    const half = (this.low & ~isHigh) | (this.high & isHigh)
    return this.first + (32 & isHigh) + nthOf(half, index - ((this.passes & ~isHigh) | (this.beforeHigh & isHigh)))
  }

  /** Fills an empty list with the same actions. */
  listInto(actions: Actions): void {
    if (this.form === FACES) actions.addEach(0, this.faces)
    else if (this.form === SETS) this.addSets(actions)
    else for (let i = 0; i < this.count; i++) actions.add(this.list[i])
  }

  private hold(passes: number, first: number, low: number, high: number): void {
    this.form = SETS
    this.passes = passes
    this.first = first
    this.low = low
    this.high = high
    this.lines = 0
    this.beforeHigh = passes + sizeOf(low)
    this.count = this.beforeLines = this.beforeHigh + sizeOf(high)
  }

  private writeOut(): void {
    const { form } = this
    this.clear()
    if (form === FACES) this.addEach(0, this.faces)
    else this.addSets(this)
  }

  private addSets(actions: Actions): void {
    if (this.passes > 0) actions.add(PASS)
    actions.addEach(this.first, this.low)
    actions.addEach(this.first + 32, this.high)
    actions.addEach(LINE, this.lines)
  }
}
