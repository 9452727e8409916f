import { Net, type NetSize } from '@townsim/bots/learning/net'
import { Random } from '@townsim/engine/random'
import { race, ratios, row } from './measure.ts'

/** About the size of Adventure Town's net, and of a round's choices. */
const SIZE: NetSize = { inputs: 200, units: 32, rows: 400, pairs: 6400 }
const [CHOICES, OPTIONS, SHARED_INPUTS, OWN_INPUTS] = [60, 4, 24, 12]
const HEAD = SIZE.inputs - 1
const SHARED = -1

type Layers = Pick<Net, 'numbers' | 'scores' | 'choice' | 'option' | 'put' | 'score' | 'setDelta' | 'backward' | 'step'>

/** The arithmetic of `Net`, on typed arrays in plain JavaScript. */
class PlainNet implements Layers {
  readonly numbers = new Float32Array(2 * SIZE.inputs * SIZE.units)
  readonly scores = new Float32Array(SIZE.rows)
  private readonly gradient = new Float32Array(SIZE.inputs * SIZE.units)
  private readonly hidden = new Float32Array(SIZE.rows * SIZE.units)
  private readonly deltas = new Float32Array(SIZE.rows)
  private readonly starts = new Int32Array(SIZE.rows + 1)
  private readonly heads = new Int32Array(SIZE.rows)
  private readonly inputs = new Int32Array(SIZE.pairs)
  private readonly values = new Float32Array(SIZE.pairs)
  private readonly own = new Float32Array(SIZE.units)
  private readonly all = new Float32Array(SIZE.units)
  private rows = 0
  private pairs = 0
  private first = 0

  choice(): void {
    this.first = this.rows
    this.option(SHARED)
  }

  option(head: number): void {
    this.starts[this.rows] = this.pairs
    this.heads[this.rows++] = head
  }

  put(input: number, value: number): void {
    this.inputs[this.pairs] = input
    this.values[this.pairs++] = value
  }

  setDelta(row: number, amount: number): void {
    this.deltas[row] = amount
  }

  score(): number {
    const { numbers, hidden, starts, inputs, values, first } = this
    const { units } = SIZE
    starts[this.rows] = this.pairs
    for (let row = first; row < this.rows; row++) {
      const at = row * units
      for (let unit = 0; unit < units; unit++) hidden[at + unit] = row === first ? 0 : hidden[first * units + unit]
      for (let pair = starts[row]; pair < starts[row + 1]; pair++) {
        const from = inputs[pair] * units
        const value = values[pair]
        for (let unit = 0; unit < units; unit++) hidden[at + unit] += value * numbers[from + unit]
      }
      if (row === first) continue
      let total = 0
      for (let unit = 0; unit < units; unit++) {
        if (unit > 0) hidden[at + unit] = (hidden[at + unit] + Math.abs(hidden[at + unit])) / 2
        total += hidden[at + unit] * numbers[this.heads[row] * units + unit]
      }
      this.scores[row] = total
    }
    return first + 1
  }

  backward(): void {
    const { numbers, hidden, gradient, starts, inputs, values, own, all } = this
    const { units } = SIZE
    for (let row = this.rows - 1; row >= 0; row--) {
      const isShared = this.heads[row] === SHARED
      const head = this.heads[row] * units
      for (let unit = 0; !isShared && unit < units; unit++) {
        const level = hidden[row * units + unit]
        gradient[head + unit] += this.deltas[row] * level
        own[unit] = this.deltas[row] * numbers[head + unit] * Number(unit === 0 || level > 0)
        all[unit] += own[unit]
      }
      const passed = isShared ? all : own
      for (let pair = starts[row]; pair < starts[row + 1]; pair++) {
        const to = inputs[pair] * units
        const value = values[pair]
        for (let unit = 0; unit < units; unit++) gradient[to + unit] += value * passed[unit]
      }
      if (isShared) all.fill(0)
    }
    this.rows = this.pairs = 0
  }

  step(rate: number, steps: number): void {
    const { numbers, gradient } = this
    for (let i = 0, square = gradient.length; i < gradient.length; i++, square++) {
      numbers[square] += (1e-8 + gradient[i] ** 2 - numbers[square]) / steps
      numbers[i] += (rate * gradient[i]) / Math.sqrt(numbers[square])
      gradient[i] = 0
    }
  }
}

/** Scores a tape of choices, learns from it and takes a step. It gives the sum of the scores. */
function lesson(net: Layers): number {
  let sum = 0
  let input = 0
  for (let choice = 0; choice < CHOICES; choice++) {
    net.choice()
    for (let option = -1; option < OPTIONS; option++) {
      if (option >= 0) net.option(HEAD)
      for (let pair = option < 0 ? SHARED_INPUTS : OWN_INPUTS; pair > 0; pair--) {
        input = input + 37 < HEAD ? input + 37 : input + 37 - HEAD
        net.put(input, pair / 16)
      }
    }
    const first = net.score()
    for (let option = 0; option < OPTIONS; option++) {
      sum += net.scores[first + option]
      net.setDelta(first + option, option - 1.5)
    }
  }
  net.backward()
  net.step(1e-4, 1)
  return sum
}

export async function dense(): Promise<void> {
  const [fast, plain] = [new Net(SIZE), new PlainNet()]
  fast.randomize(new Random(1), 0.3, [HEAD])
  plain.numbers.set(fast.numbers)
  for (let each = 0; each < 3; each++)
    if (!(Math.abs(lesson(fast) / lesson(plain) - 1) < 1e-3)) throw new Error('The two nets do not learn alike.')
  const lessons = (net: Layers, count: number) => async (): Promise<number> => {
    for (let each = 0; each < count; each++) lesson(net)
    return count
  }
  const rates = await race(5, { fast: lessons(fast, 4000), plain: lessons(plain, 600) })
  row("The learner's dense layers, against the same in plain JavaScript", ratios(rates.fast, rates.plain), '×', {
    least: 6,
  })
}
