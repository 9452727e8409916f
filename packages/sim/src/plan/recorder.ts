import { RunError } from '../text/errors.ts'
import type { Tally } from './tally.ts'

/** How often each whole number from 0 was seen. */
export class Histogram {
  private readonly small = new Int32Array(512)
  private readonly large = new Map<number, number>()

  add(value: number): void {
    if (value < this.small.length) this.small[value]++
    else this.large.set(value, (this.large.get(value) ?? 0) + 1)
  }

  series(): Map<string, bigint> {
    const series = new Map<string, bigint>()
    const put = (count: number, value: number): void => {
      if (count > 0) series.set(String(value), BigInt(count))
    }
    this.small.forEach(put)
    this.large.forEach(put)
    return series
  }
}

/** The count, sum and sum of squares of whole numbers. It moves to BigInt before a double would round. */
export class Moments {
  private n = 0
  private readonly quick = new Float64Array(2)
  private sum = 0n
  private squares = 0n

  add(value: number): void {
    const { quick } = this
    this.n++
    if (value * value + quick[1] < 2 ** 52) {
      quick[0] += value
      quick[1] += value * value
      return
    }
    this.sum += BigInt(quick[0]) + BigInt(value)
    this.squares += BigInt(quick[1]) + BigInt(value) ** 2n
    quick.fill(0)
  }

  series(): Map<string, bigint> {
    return new Map([
      ['n', BigInt(this.n)],
      ['sum', this.sum + BigInt(this.quick[0])],
      ['squares', this.squares + BigInt(this.quick[1])],
    ])
  }
}

/** Hands out named counters, which are quick to add to, and turns them into a tally. */
export class Recorder {
  private readonly counters = new Map<string, Histogram | Moments>()

  histogram(name: string): Histogram {
    return this.keep(name, new Histogram())
  }

  moments(name: string): Moments {
    return this.keep(name, new Moments())
  }

  /** `count` counters, named `name/0` and so on. */
  histograms(name: string, count: number): Histogram[] {
    return Array.from({ length: count }, (_, index) => this.histogram(`${name}/${index}`))
  }

  momentsEach(name: string, count: number): Moments[] {
    return Array.from({ length: count }, (_, index) => this.moments(`${name}/${index}`))
  }

  tally(): Tally {
    return new Map([...this.counters].map(([name, counter]) => [name, counter.series()]))
  }

  private keep<Counter extends Histogram | Moments>(name: string, counter: Counter): Counter {
    if (this.counters.has(name)) throw new RunError(`the counter "${name}" is already in use; give it another name`)
    this.counters.set(name, counter)
    return counter
  }
}
