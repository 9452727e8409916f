// Measures what some ways of playing are worth, on paired games. Each is dropped as soon as it is settled, so that the
// games go where the doubt is.

import type { Deviation } from '../../plan/plan.ts'
import { isRestraint } from '../../plan/plan.ts'
import { countsIn, merge, sumsIn, type Tally } from '../../plan/tally.ts'
import { looksUpTo } from '../../run/arena.ts'
import { normalCritical } from '../../statistics/distributions.ts'
import { type Estimate, mapEstimate, negated } from '../../statistics/intervals.ts'
import { deviated, gamesWithin, replayOf, seriesOf, type Table } from './table.ts'

const FIRST_LOOK = 200
const MOST_GAMES = 12_800
/** Declared microseconds for the baseline's games. The replays cost a few times that. */
const BUDGET = 7e6
/** An experiment is looked at several times, so each look takes this part of the study's chance of error. */
const LOOK_SHARE = 1 / 3

export interface Experiment {
  readonly deviation: Partial<Deviation>
  /** What is measured is the seat's gain by it, and not its loss. */
  readonly isGain?: boolean
}

export interface Measured {
  readonly games: number
  /** Over all games. */
  readonly effect: Estimate
  /** The share of games that a restraint changed. */
  readonly rate: number
  /** Over the games that it changed. */
  readonly worth: Estimate
  /** The bounds by which it is judged, which allow for the looks. */
  readonly least: number
  readonly most: number
  /** A game in which the seat did better than it would have under the restraint. */
  readonly replay?: string
}

export interface Sampling {
  readonly phase: string
  readonly series: string
  /** A fixed number of games, where a rough figure will do. */
  readonly games?: number
  /** Default: once it is shown to be over the bar, or is under the bar and shown to be under twice that. */
  isSettled?(measured: Measured): boolean
}

function measuredIn(table: Table, { deviation, isGain }: Experiment, tally: Tally): Measured {
  const { confidence } = table.inquiry.session.study
  const games = sumsIn(tally, 'deviation/payoff').n
  const loss = table.payoffs.lead(tally)
  const effect = isGain ? negated(loss) : loss
  const rate = isRestraint({ seats: [], ...deviation }) ? sumsIn(tally, 'deviation/changes').n / games : 1
  // What is seldom done can do little harm, and would take too many games to measure. So it counts as done in one game in four.
  const leastRate = 1 / 4 / (table.seats.length > 0 ? 1 : table.variant.seatLabels.length)
  const worth = mapEstimate(effect, (value) => value / Math.max(rate, leastRate))
  const widening = normalCritical(1 - (1 - confidence) * LOOK_SHARE) / normalCritical(confidence)
  const value = worth.value ?? 0
  const [least, most] = [worth.low ?? -Infinity, worth.high ?? Infinity].map((end) => value + widening * (end - value))
  return { games, effect, rate, worth, least, most }
}

export async function measure(table: Table, experiments: readonly Experiment[], plan: Sampling): Promise<Measured[]> {
  const { inquiry, variant, bar } = table
  const { phase, games: fixed } = plan
  const { isSettled = ({ least, most, worth }) => least > bar || (most < 2 * bar && (worth.value ?? 0) < bar) } = plan
  const most = Math.min(fixed ?? Infinity, gamesWithin(inquiry, variant, MOST_GAMES, BUDGET))
  const all = experiments.map((experiment) => ({
    experiment,
    tally: new Map() as Tally,
    measured: undefined as Measured | undefined,
  }))
  let played = 0
  for (const look of fixed ? [most] : looksUpTo(FIRST_LOOK, most)) {
    const running = all.filter(({ measured }) => !measured || !isSettled(measured))
    if (running.length === 0) break
    const series = seriesOf(table, `${plan.series}-${look}`)
    const variants = running.map(({ experiment, measured }) => ({
      ...deviated(table, experiment.deviation),
      cost: variant.cost * (measured?.rate ?? 1 / 2),
    }))
    const stage = { variants: [deviated(table), ...variants], baseline: 0, games: look - played }
    const { tallies } = await inquiry.runner.run({ ...stage, series, phase, isAside: true })
    for (const [index, each] of running.entries()) {
      const [[example] = []] = countsIn(tallies[index + 1], 'deviation/missed')
      merge(each.tally, tallies[index + 1])
      const replay = each.measured?.replay ?? replayOf(table, example, series)
      each.measured = { ...measuredIn(table, each.experiment, each.tally), replay }
    }
    played = look
  }
  return all.map(({ measured }) => measured as Measured)
}

/** Measures them all, and then again on fresh games any that may be over the bar, since those were picked from many. */
export async function screen(table: Table, experiments: readonly Experiment[], phase: string): Promise<Measured[]> {
  const first = await measure(table, experiments, { phase, series: 'first' })
  const suspects = experiments.filter((_, index) => first[index].least > table.bar)
  const again = await measure(table, suspects, {
    phase: 'Confirming on fresh games',
    series: 'again',
    isSettled: ({ least, most, games }) => games > FIRST_LOOK && (least > table.bar || most < 1.5 * table.bar),
  })
  return experiments.map((experiment, index) => again[suspects.indexOf(experiment)] ?? first[index])
}
