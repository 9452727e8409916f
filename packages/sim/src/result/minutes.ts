import { errorFunction } from 'simple-statistics'
import type { VariantResult } from '../schema/result.ts'
import { plain } from '../statistics/digits.ts'
import { normalCritical } from '../statistics/distributions.ts'
import type { Counts, Estimate } from '../statistics/intervals.ts'
import { mapEstimate, total, UNKNOWN } from '../statistics/intervals.ts'
import type { LogNormal } from '../statistics/pace-fit.ts'
import { counted } from '../text/words.ts'

/** From simulated lengths to minutes: at an assumed pace, or as the group that played some real games would take. */

export type Timed = Pick<VariantResult, 'pace' | 'paceErrors' | 'group'>
type Played = Timed & Pick<VariantResult, 'games'> & { length: Pick<VariantResult['length'], 'histogram'> }

/** A game of no length has no logarithm. */
const SHORTEST = 0.5

export function lengthsOf({ length }: Pick<Played, 'length'>): Counts {
  return Object.entries(length.histogram).map(([units, games]) => [Number(units), games] as const)
}

function meanOver(lengths: Counts, read: (length: number) => number): number {
  return lengths.reduce((sum, [length, games]) => sum + games * read(length), 0) / total(lengths)
}

function logOf(length: number): number {
  return Math.log(Math.max(SHORTEST, length))
}

export function logLengths(lengths: Counts): LogNormal {
  const mean = meanOver(lengths, logOf)
  return { mean, sd: Math.sqrt(meanOver(lengths, (length) => (logOf(length) - mean) ** 2)) }
}

/** The minutes that a game of this length takes at a pace. */
export function paced({ setup, perUnit }: NonNullable<Timed['pace']>, length: number): number {
  return (setup + length * perUnit) / 60
}

/** "19 rounds, about 20 min". */
export function withMinutes({ pace, length: { unit } }: VariantResult, length: number): string {
  return `${counted(length, unit)}${pace ? `, about ${plain(paced(pace, length))} min` : ''}`
}

/** An interval with a further, independent error. */
function widened({ value, low, high }: Estimate, down: number, up = down): Estimate {
  if (value === null) return UNKNOWN
  return {
    value,
    low: low === null ? null : value - Math.hypot(value - low, down),
    high: high === null ? null : value + Math.hypot(high - value, up),
  }
}

/** The minutes of a game whose length is known, with the doubt of a fitted pace. */
export function minutesAt({ pace = { setup: 0, perUnit: 0 }, paceErrors = [] }: Timed, length: number): Estimate {
  const value = paced(pace, length)
  const factor = Math.exp(Math.hypot(...paceErrors.map((error) => paced(error, length))) / value || 0)
  return { value, low: value / factor, high: value * factor }
}

/** How long a group's games of one variant would take: the bots' lengths, stretched to theirs, paced and scattered. */
export class Forecast {
  private readonly lengths: Counts
  private readonly usual: number
  private readonly pace: NonNullable<Timed['pace']>
  private readonly scatter: number
  /** The logs of the values at the pace, with their games. */
  private readonly logs: Counts
  private readonly middle: number
  /** The part of a typical game's value that grows with the group's length. */
  private readonly inPlay: number
  /** By independent error, the change in a typical game's value. */
  private readonly errors: number[]
  private readonly arm: number

  /** Its values are minutes, or else the game's own units. */
  constructor(
    private readonly variant: Played,
    private readonly isInMinutes = true,
  ) {
    const { pace, paceErrors = [], group } = variant
    this.lengths = lengthsOf(variant)
    this.usual = logLengths(this.lengths).mean
    this.pace = isInMinutes && pace ? pace : { setup: 0, perUnit: 60 }
    this.scatter = isInMinutes ? (group?.scatter ?? 0) : 0
    this.logs = this.lengths.map(([length, games]) => [Math.log(this.valueOf(length)), games])
    this.middle = meanOver(this.logs, (log) => log)
    const typical = this.stretched(Math.exp(this.usual))
    this.inPlay = group?.lengths ? (typical * this.pace.perUnit) / 60 : 0
    this.errors = paceErrors.map(({ stretch = 0, response = 0, ...error }) => {
      const ofLength = this.inPlay * (stretch + response * (this.usual - (group?.lengths?.anchor ?? 0)))
      return ofLength + (isInMinutes ? paced(error, typical) : 0)
    })
    this.arm = Math.hypot(...this.errors) / paced(this.pace, typical)
  }

  /** The group's length for one of the bots'. */
  stretched(length: number): number {
    const { usual } = this
    const { anchor = 0, stretch = 0, response = 0, spread = 1 } = this.variant.group?.lengths ?? {}
    return Math.exp(usual + stretch + response * (usual - anchor) + spread * (logOf(length) - usual))
  }

  valueOf(length: number): number {
    return paced(this.pace, this.stretched(length))
  }

  /** The games that end under a value: by the fit, or at the quick (−1) or slow (1) end of its interval. */
  gamesUnder(value: number, end: -1 | 0 | 1 = 0): number {
    if (value <= 0 || this.logs.length === 0) return 0
    const log = Math.log(value)
    return this.gamesUnderLog(end === 0 ? log : solve((each) => each + end * this.armAt(each, end) - log, log))
  }

  /** Games that never finish count as the longest. */
  quantile(q: number): Estimate {
    const { games, group } = this.variant
    const atRank = (rank: number): number | null =>
      rank > 0 && rank < total(this.logs) ? solve((log) => this.gamesUnderLog(log) - rank, this.middle) : null
    const ranks = normalCritical(group?.confidence ?? 0.95) * Math.sqrt(games * q * (1 - q))
    const [low, value, high] = [-ranks, 0, ranks].map((more) => atRank(games * q + more))
    const logs = value === null ? UNKNOWN : widened({ value, low, high }, this.armAt(value, -1), this.armAt(value, 1))
    return mapEstimate(logs, (log) => (this.isInMinutes ? Math.exp(log) : Math.round(Math.exp(log))))
  }

  /** From the bots' mean length, whose own error it keeps. */
  mean(length: Estimate): Estimate {
    if (length.value === null) return UNKNOWN
    const value = this.meanValue()
    const logs = mapEstimate(length, (each) => Math.log(value * (each / (length.value as number) || 1e-9)))
    return mapEstimate(widened(logs, this.arm), Math.exp)
  }

  /** The group's mean minutes less those of `other`, from the bots' paired difference at the pace. */
  less(other: Forecast, paired: Estimate): Estimate {
    const [own, others] = [this, other].map((each) => ({
      bots: meanOver(each.lengths, (length) => paced(each.pace, length)),
      group: each.meanValue(),
    }))
    const ratio = others.group / others.bots
    const scaled = mapEstimate(paired, (value) => ratio * value + own.group - ratio * own.bots)
    const arm = Math.hypot(...this.errors.map((error, index) => error - other.errors[index]))
    // The doubt in `response` is a factor on the change in length: it may be half as much or double, and keeps its sign.
    const doubt = Math.hypot(...(this.variant.paceErrors ?? []).map(({ response = 0 }) => response))
    const change = this.inPlay * (this.usual - other.usual)
    const rest = Math.sqrt(Math.max(0, arm ** 2 - (doubt * change) ** 2))
    const [down, up] = [-1, 1].map((end) => Math.hypot(rest, change * Math.expm1(end * Math.sign(change) * doubt)))
    return widened(scaled, down, up)
  }

  /** A log-normal scatter raises the mean by half of its variance. */
  private meanValue(): number {
    return meanOver(this.logs, Math.exp) * Math.exp(this.scatter ** 2 / 2)
  }

  private gamesUnderLog(log: number): number {
    let under = 0
    for (const [each, games] of this.logs) {
      const z = (log - each) / this.scatter
      under += games * (Math.abs(z) < 6 ? (1 + errorFunction(z / Math.SQRT2)) / 2 : Number(each <= log))
    }
    return under
  }

  /** How far a quantile at this log may be off, downwards (−1) or upwards (1). Games may vary more or less than was fitted. */
  private armAt(log: number, end: -1 | 1): number {
    const out = log - this.middle
    const wider = Math.exp(Math.sign(out) * end * (this.variant.group?.spreadError ?? 0))
    return Math.hypot(this.arm, out * (wider - 1))
  }
}

/** Where a rising function of a log passes 0, within a factor of e^8 of `near`. */
function solve(rising: (log: number) => number, near: number): number {
  let log = near
  for (let step = 4; step > 1e-7; step /= 2) log += rising(log) < 0 ? step : -step
  return log
}

/** The mean, median and p90 in minutes. */
export function minutesOf(variant: Played & Pick<VariantResult, 'length'>): VariantResult['minutes'] {
  const { pace, paceErrors, length } = variant
  if (!pace) return undefined
  if (!paceErrors) {
    const [mean, median, p90] = [length.mean, length.median, length.p90].map((estimate) =>
      mapEstimate(estimate, (units) => Math.max(0, paced(pace, units))),
    )
    return { mean, median, p90 }
  }
  const forecast = new Forecast(variant)
  const [median, p90] = [0.5, 0.9].map((q) => forecast.quantile(q))
  return { mean: forecast.mean(length.mean), median, p90 }
}

/** A variant's paired difference in minutes from its baseline, with the doubt of a fit. */
export function minutesLess(variant: Played, baseline: Played, paired: Estimate): Estimate {
  if (!variant.paceErrors || paired.value === null) return paired
  // The group's lengths are known beside one table of bots only.
  const areAlike = variant.group?.lengths && baseline.group?.lengths
  const [own, other] = [variant, baseline].map(
    (each) => new Forecast(areAlike ? each : { ...each, group: each.group && { ...each.group, lengths: undefined } }),
  )
  return own.less(other, paired)
}

/** "20 min", or at a fitted pace "24 min (21 to 27)". */
export function minutesInWords({ paceErrors }: Timed, { value, low, high }: Estimate, unit = ' min'): string {
  const [from, to] = [low, high].map((end) => (end === null ? '?' : plain(end)))
  return `${plain(value ?? 0)}${unit}${paceErrors ? ` (${from} to ${to})` : ''}`
}
