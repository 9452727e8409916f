// A neural net with one hidden layer of rectified units, which scores the options of a choice. It is trained by
// backpropagation and RMSProp. The arithmetic is in `assembly/kernels.ts`.
//
// A choice is written on a tape as sparse rows of (input, value) pairs: one row for what its options share, which is
// computed once, and one for each option. An option's head is the input whose weights lead from the hidden layer to its
// score. Choices stay on the tape until it is cleared, so that a whole game can be backpropagated at its end.

import type { Random } from '@townsim/engine/random'
import { sampleIndex } from './draw.ts'
import { type Kernels, kernelsWith } from './kernels.ts'

const SHARED = -1
/** A smaller delta is not worth backpropagating. */
const MIN_DELTA = 1e-4
/** RMSProp averages a weight's squared gradient over about this many steps. */
const RMS_WINDOW = 300

/** `inputs` counts heads too. `units` is a multiple of 16. The tape holds so many rows, with so many pairs in all. */
export interface NetSize {
  readonly inputs: number
  readonly units: number
  readonly rows: number
  readonly pairs: number
}

/** Hands out consecutive indices, a block at a time. */
export class Inputs {
  count = 0

  take(count = 1): number {
    this.count += count
    return this.count - count
  }
}

export class Net {
  /** The weights, by input and unit, and then their mean square gradients. */
  readonly numbers: Float32Array
  /** By row of the tape. */
  readonly scores: Float32Array
  readonly chances: Float32Array
  /** How often the tape has been cleared. */
  clearings = 0
  private readonly deltas: Float32Array
  /** For each row, its first pair, its head and its subhead. */
  private readonly rows: Int32Array
  /** Two views of the same memory, which holds pairs of an input and its value. */
  private readonly inputs: Int32Array
  private readonly values: Float32Array
  /** In bytes: the size of one input's weights, and two addresses. */
  private readonly width: number
  private readonly gradientAt: number
  private readonly hiddenAt: number
  private readonly kernels: Kernels
  private rowCount = 0
  private pairCount = 0
  private first = 0

  constructor(readonly size: NetSize) {
    const weights = size.inputs * size.units
    const words = new Inputs()
    words.take(2 * weights)
    this.width = 4 * size.units
    this.gradientAt = 4 * words.take(weights)
    this.hiddenAt = 4 * words.take(size.rows * size.units)
    const [scores, chances, deltas] = [0, 1, 2].map(() => 4 * words.take(size.rows))
    const rows = 4 * words.take(3 * size.rows + 3)
    const pairs = 4 * words.take(2 * size.pairs + 2)
    const { kernels, memory } = kernelsWith(4 * words.count)
    this.kernels = kernels
    this.numbers = new Float32Array(memory, 0, 2 * weights)
    this.scores = new Float32Array(memory, scores, size.rows)
    this.chances = new Float32Array(memory, chances, size.rows)
    this.deltas = new Float32Array(memory, deltas, size.rows)
    this.rows = new Int32Array(memory, rows, 3 * size.rows + 3)
    this.inputs = new Int32Array(memory, pairs, 2 * size.pairs + 2)
    this.values = new Float32Array(memory, pairs + 4, 2 * size.pairs + 1)
  }

  /** Small random weights, and for each of these heads a weight of 1 on the linear unit. */
  randomize(random: Random, scale: number, heads: readonly number[]): void {
    for (let input = 0; input < this.size.inputs; input++) this.randomizeInput(input, random, scale)
    for (const head of heads) this.setLinearWeight(head, 1)
  }

  /** Gives one input small random weights on every unit but the linear one. */
  randomizeInput(input: number, random: Random, scale: number): void {
    const { units } = this.size
    for (let unit = 1; unit < units; unit++) this.numbers[input * units + unit] = scale * (2 * random.fraction() - 1)
  }

  /** The numbers of the first so many inputs, which `load` puts back in a net with room for at least as many. */
  saved(inputs: number): Float32Array {
    const { numbers } = this
    const length = inputs * this.size.units
    const saved = new Float32Array(2 * length)
    saved.set(numbers.subarray(0, length))
    saved.set(numbers.subarray(numbers.length / 2, numbers.length / 2 + length), length)
    return saved
  }

  load(saved: Float32Array): void {
    const { numbers } = this
    numbers.set(saved.subarray(0, saved.length / 2))
    numbers.set(saved.subarray(saved.length / 2), numbers.length / 2)
  }

  /** Sets all the weights of these inputs to 0, so that they have no effect until they are trained. */
  zeroInputs(inputs: Iterable<number>): void {
    const { units } = this.size
    for (const input of inputs) this.numbers.fill(0, input * units, (input + 1) * units)
  }

  /** Sets an input's weight on the linear unit: what it adds to a score before anything has been learned. */
  setLinearWeight(input: number, weight: number): void {
    this.numbers[input * this.size.units] = weight
  }

  clear(): void {
    this.rowCount = this.pairCount = 0
    this.clearings = (this.clearings + 1) | 0
  }

  /** How many pairs are on the tape. */
  get pairs(): number {
    return this.pairCount
  }

  /** Whether the tape has room for so many more rows and pairs. */
  holds(rows: number, pairs: number): boolean {
    return this.rowCount + rows <= this.size.rows && this.pairCount + pairs <= this.size.pairs
  }

  /** Begins a choice, with the row that its options share. */
  choice(): void {
    this.first = this.rowCount
    this.option(SHARED)
  }

  /** The weights of a `subhead` other than 0 are added to the head's, so that options can share what they learn. */
  option(head: number, subhead = 0): void {
    const at = 3 * this.rowCount
    this.deltas[this.rowCount++] = 0
    this.rows[at] = this.pairCount
    this.rows[at + 1] = head
    this.rows[at + 2] = subhead
  }

  /** Adds an input to the current row. A zero is written and then overwritten, which costs less than a branch. */
  put(input: number, value: number): void {
    const at = this.pairCount << 1
    this.inputs[at] = input
    this.values[at] = value
    this.pairCount += Number(value !== 0)
  }

  flag(input: number, isOn = true): void {
    const at = this.pairCount << 1
    this.inputs[at] = input
    this.values[at] = 1
    this.pairCount += Number(isOn)
  }

  /** Scores the current choice, and returns the row of its first option. */
  score(): number {
    const { first, rowCount, width, rows, inputs, hiddenAt, scores } = this
    rows[3 * rowCount] = this.pairCount
    this.kernels.score(0, width, inputs.byteOffset, rows.byteOffset, hiddenAt, scores.byteOffset, first, rowCount)
    return first + 1
  }

  /** Like `score`, and also fills `chances` with the softmax of the scores, leaving out the last `unweighed` rows. */
  weigh(inverseTemperature = 1, unweighed = 0): number {
    const row = this.score()
    this.kernels.softmax(
      this.scores.byteOffset + 4 * row,
      this.chances.byteOffset + 4 * row,
      this.rowCount - row - unweighed,
      inverseTemperature,
    )
    return row
  }

  /** The place of an option, drawn by the chances of the `count` that start at this row. */
  draw(row: number, count: number, random: Random): number {
    return sampleIndex(this.chances, row, count, random.fraction())
  }

  /** Sets the derivative of the objective with respect to an option's score. */
  setDelta(row: number, amount: number): void {
    this.deltas[row] = Math.abs(amount) < MIN_DELTA ? 0 : amount
  }

  /**
   * Sets the deltas of REINFORCE (Williams, 1992) for having drawn the option at `place`, with an entropy bonus. That
   * fades as a chance nears 0; `floorWeight` pulls each toward an equal share however small it is.
   */
  reinforce(
    row: number,
    count: number,
    place: number,
    advantage: number,
    entropyWeight: number,
    floorWeight = 0,
  ): void {
    const { chances, scores } = this
    let mean = 0
    for (let i = row; i < row + count; i++) mean += chances[i] * scores[i]
    for (let i = row; i < row + count; i++) {
      const gradient = advantage * (Number(i === row + place) - chances[i])
      const entropy = entropyWeight * chances[i] * (scores[i] - mean)
      this.setDelta(i, gradient - entropy + floorWeight * (1 / count - chances[i]))
    }
  }

  /** Backpropagates all the tape's deltas into the gradient, and clears the tape. */
  backward(): void {
    const { width, inputs, rows, hiddenAt, deltas, gradientAt, rowCount } = this
    this.kernels.backward(
      0,
      width,
      inputs.byteOffset,
      rows.byteOffset,
      hiddenAt,
      deltas.byteOffset,
      gradientAt,
      rowCount,
    )
    this.clear()
  }

  /** Moves the weights of some inputs along the gradient. It is step number `steps`, from 1. */
  step(rate: number, steps: number, from = 0, to = this.size.inputs): void {
    const { width } = this
    const at = from * width
    const squares = this.size.inputs * width
    this.kernels.step(
      at,
      squares + at,
      this.gradientAt + at,
      (to - from) * width,
      rate,
      1 / Math.min(steps, RMS_WINDOW),
    )
  }
}
