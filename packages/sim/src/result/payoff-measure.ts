import type { Traits, Variant } from '../plan/plan.ts'
import type { Tally } from '../plan/tally.ts'
import { countsIn, DEFAULT_SCALE, SHARE_SCALE, sumsIn } from '../plan/tally.ts'
import type { EstimateTable } from '../schema/result.ts'
import type { Unit } from '../statistics/digits.ts'
import { scaleOf, twoDigits, withError } from '../statistics/digits.ts'
import type { Estimate, Sums } from '../statistics/intervals.ts'
import {
  deviation,
  difference,
  mean,
  negated,
  pairedShare,
  share,
  total,
  UNKNOWN,
  wilson,
} from '../statistics/intervals.ts'

const FEWEST_COMPARED = 20

/** How deviating seats are judged in a game: by win share, by score, or by how much sooner they finish. */
export class PayoffMeasure {
  /** How a change in the payoff is shown, and what it is counted in. */
  readonly unit: Unit
  readonly per: string
  private readonly scale: number
  private readonly goal: Traits['goal']

  constructor(
    { traits }: Variant,
    private readonly lengthUnit: string,
    private readonly confidence: number,
  ) {
    this.goal = traits?.goal
    this.unit = this.goal ? 'change' : 'points'
    this.per = this.goal === 'score' ? 'in score' : this.goal ? `${lengthUnit} saved` : 'points of win share'
    this.scale = this.goal === 'score' ? DEFAULT_SCALE : this.goal ? 1 : SHARE_SCALE
  }

  winShare(tally: Tally): Estimate {
    const counts = countsIn(tally, 'deviation/share')
    return share(
      counts.map(([parts, games]) => [parts / SHARE_SCALE, games]),
      total(counts),
      this.confidence,
    )
  }

  payoff(tally: Tally): Estimate {
    return this.goal ? mean(sumsIn(tally, 'deviation/payoff'), this.confidence, this.scale) : this.winShare(tally)
  }

  /** The payoff as people count it, and its column in a table. */
  result(tally: Tally): Estimate {
    return this.goal === 'shortest' ? negated(this.payoff(tally)) : this.payoff(tally)
  }

  get column(): EstimateTable['columns'][number] {
    const label = this.goal === 'score' ? 'score' : this.goal ? this.lengthUnit : 'win share'
    return { key: 'result', label, unit: this.goal ? 'number' : 'share' }
  }

  get countedIn(): string {
    return this.per.replace(/^in /, '')
  }

  /** "costs 4 ± 3 points of win share". */
  costs(loss: Estimate): string {
    const isGain = (loss.value ?? 0) < 0
    return `${isGain ? 'gains' : 'costs'} ${withError(isGain ? negated(loss) : loss, this.unit).replace('+', '')} ${this.amountUnit}`
  }

  /** "3.1 points of win share". */
  amount(change: number): string {
    return `${twoDigits(scaleOf(this.unit) * change)} ${this.amountUnit}`
  }

  private get amountUnit(): string {
    return this.goal === 'shortest' ? this.lengthUnit : this.per
  }

  /** The payoff in some games, less that in the rest. */
  contrast(some: Sums, all: Sums): Estimate {
    const rest = { n: all.n - some.n, sum: all.sum - some.sum, squares: all.squares - some.squares }
    if (Math.min(some.n, rest.n) < FEWEST_COMPARED) return UNKNOWN
    const { confidence, scale } = this
    const meanOf = (sums: Sums): Estimate =>
      this.goal ? mean(sums, confidence, scale) : wilson(Number(sums.sum) / scale, sums.n, confidence)
    return difference(meanOf(some), meanOf(rest))
  }

  /** How much better the baseline's deviating seats did than these, on paired games. */
  lead(tally: Tally): Estimate {
    const sums = sumsIn(tally, 'paired/deviation')
    return negated(this.goal ? mean(sums, this.confidence, this.scale) : pairedShare(sums, this.confidence, this.scale))
  }

  /** "wins 35% ± 1". */
  told(tally: Tally): string {
    if (this.goal === 'score') return `scores ${withError(this.payoff(tally), 'change')} a game`
    return this.goal
      ? `takes ${withError(this.result(tally))} ${this.lengthUnit}`
      : `wins ${withError(this.winShare(tally), 'share')}`
  }

  /**
   * A large difference in skill: a quarter of one game's standard deviation, which between two players is 12.5 points of
   * win share. Where every game ends much alike, it is 5 points, or a fiftieth of a score or a length.
   */
  largeDifference(tally: Tally): number {
    const least = this.goal ? Math.abs(this.payoff(tally).value ?? 0) / 50 : 0.05
    return Math.max(least, this.sd(tally) / 4)
  }

  /**
   * The gain that counts as large: a quarter of the fair win share of `sides` out of `allSides`. In a game for score it
   * is a quarter of one game's standard deviation, and in a race a quarter of the time.
   */
  bar(before: Tally, sides: number, allSides: number): number {
    if (this.goal === 'score') return this.sd(before) / 4
    return this.goal ? Math.abs(this.payoff(before).value ?? 0) / 4 : sides / allSides / 4
  }

  /** The standard deviation of one game's payoff. */
  private sd(tally: Tally): number {
    return (deviation(sumsIn(tally, 'deviation/payoff')) ?? 0) / this.scale
  }
}
