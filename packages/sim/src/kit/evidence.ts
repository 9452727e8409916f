import type { Tally } from '../plan/tally.ts'
import { countsIn, SHARE_SCALE, sumsIn } from '../plan/tally.ts'
import type { VariantResult } from '../schema/result.ts'
import type { Counts, Estimate } from '../statistics/intervals.ts'
import { meanCount, pairedShare, wilson } from '../statistics/intervals.ts'

/** A variant to play beside the one asked about. */
export interface Trial<O extends object = object> {
  readonly label?: string
  /** Options to change. */
  readonly options?: Partial<O>
  /** In each game one seat, in turn, must take or may not take these actions wherever it has the choice. */
  readonly steer?: { readonly rule: 'force' | 'forbid'; readonly actions: readonly number[] }
  /** A bot for every seat, as it would be typed, in place of the study's. */
  readonly bot?: string
}

/**
 * A variant's games: its result, and what the probe counted in them. A claim that other players may not bear out
 * should include the words in `withTheseBots`.
 */
export class Evidence<O extends object = object> {
  /** @internal Only the harness makes one. */
  constructor(
    readonly result: VariantResult,
    readonly confidence: number,
    private readonly tally: Tally,
    readonly withTheseBots: string,
  ) {}

  get options(): O {
    return this.result.options as O
  }

  /** What a steer did to the win share of the seat that it held, on paired games. */
  get steered(): Estimate {
    return pairedShare(sumsIn(this.tally, 'paired/focus'), this.confidence, SHARE_SCALE)
  }

  /** The mean of what a `moments` counter was given, divided by `per`. */
  mean(name: string, per = 1): Estimate {
    return meanCount(sumsIn(this.tally, name), this.confidence, per)
  }

  /** How many values a `moments` counter was given, and their sum. */
  total(name: string): { count: number; sum: number } {
    const { n, sum } = sumsIn(this.tally, name)
    return { count: n, sum: Number(sum) }
  }

  /** Each value that a `histogram` was given, and how often. */
  counts(name: string): Counts {
    return countsIn(this.tally, name)
  }

  /** So many games, as a share of all. */
  share(games: number): Estimate {
    return wilson(games, this.result.games, this.confidence)
  }
}
