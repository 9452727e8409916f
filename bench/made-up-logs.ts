import { Random } from '@townsim/engine/random'
import { bisect, errorFunction, probit, sum } from 'simple-statistics'
import type { PaceTerm } from '../packages/sim/src/play/pace.ts'
import { fitGroup } from '../packages/sim/src/questions/playtests/group-fit.ts'
import { answering, likenessOf } from '../packages/sim/src/questions/playtests/likeness.ts'
import { slipsAmong } from '../packages/sim/src/questions/playtests/slips.ts'
import { judgeLength } from '../packages/sim/src/result/length-verdict.ts'
import { lengthsOf, minutesLess, minutesOf } from '../packages/sim/src/result/minutes.ts'
import type { VariantResult } from '../packages/sim/src/schema/result.ts'
import { type Estimate, exactly } from '../packages/sim/src/statistics/intervals.ts'

/** Makes up logs of Adventure Town for groups whose true minutes are known, and fits each as `--playtests` does. */

/** Logs are of the first three, or of the first alone. Questions are about the first and the last three. */
export const SETTINGS = ['players=4', 'players=3', 'players=5', 'players=2', 'players=6', 'quest.length=5']
/** One table of bots' results, by setting. */
export type Table = readonly VariantResult[]

export interface Trial {
  readonly estimate: Estimate
  readonly truth: number
}

interface Group {
  readonly table: Table
  /** Seconds for the set-up, a round and a turn. */
  readonly pace: readonly number[]
  /** A game's time is normal about its pace, with this share as its deviation. The fit assumes otherwise. */
  readonly scatter: number
}

const ASSUMED = [180, 15, 10]

function termsOf({ seats }: VariantResult): PaceTerm[] {
  return ASSUMED.map((value, term) => ({ value, setup: Number(term === 0), perUnit: [0, 1, seats.length][term] }))
}

function minutesAt(pace: readonly number[], { seats }: VariantResult, rounds: number): number {
  return (pace[0] + rounds * (pace[1] + seats.length * pace[2])) / 60
}

function meanMinutes(pace: readonly number[], result: VariantResult): number {
  return minutesAt(pace, result, result.length.mean.value ?? 0)
}

function trueQuantile({ table, pace, scatter }: Group, setting: number, q: number): number {
  const result = table[setting]
  const lengths = lengthsOf(result)
  const under = (limit: number, rounds: number): number =>
    (1 + errorFunction((limit / minutesAt(pace, result, rounds) - 1) / scatter / Math.SQRT2)) / 2
  const share = (limit: number): number =>
    sum(lengths.map(([rounds, games]) => games * under(limit, rounds))) / result.games
  return bisect((limit: number) => share(limit) - q, 0, 1000, 100, 0.005)
}

/** The limit is one that this share of the group's games pass, so that a verdict on p90 should not be "on target". */
const OVER = 0.17

function trialsOf(group: Group, panel: readonly Table[], size: number, hasRounds: boolean, random: Random) {
  const { table, pace, scatter } = group
  const settings = random.below(2) === 0 ? 1 : 3
  const log = Array.from({ length: size }, () => {
    const setting = random.below(settings)
    const lengths = lengthsOf(table[setting])
    let rank = random.below(sum(lengths.map(([, games]) => games)))
    const [rounds] = lengths.find(([, games]) => {
      rank -= games
      return rank < 0
    }) ?? [0]
    const minutes = minutesAt(pace, table[setting], rounds) * (1 + scatter * probit(random.fraction()))
    return { setting, length: hasRounds ? rounds : undefined, seconds: 60 * Math.max(1, Math.round(minutes)) }
  })
  const beside = (games: typeof log, bots: Table) =>
    games.map((game) => ({ ...game, isFinished: true, terms: termsOf(bots[game.setting]), result: bots[game.setting] }))
  const slips = slipsAmong(beside(log, panel[0]))
  const kept = log.filter((_, index) => !slips[index])
  const tables = panel.map((bots) => ({ bots, ...likenessOf(beside(kept, bots), 0.95) }))
  const { bots } = answering(tables, true).used
  const fit = fitGroup(beside(kept, bots), [false, false, false], 0.95)
  const [four, , , two, six, longer] = bots.map((result) => ({
    ...result,
    ...fit.timed(termsOf(result), result.seats.length, true),
  }))

  const minutes = (variant: VariantResult) => minutesOf(variant) as NonNullable<VariantResult['minutes']>
  const own = minutes(four)
  const high = trueQuantile(group, 0, 1 - OVER)
  const target = { kind: 'length', text: '', quantile: 0.9, unit: 'minutes', low: null, high } as const
  const verdict = judgeLength(four, target, 0.95, { lengths: [], options: [] })
  const paired = exactly(meanMinutes(fit.values, longer) - meanMinutes(fit.values, four))
  const trials: Record<string, Trial> = {
    median: { estimate: own.median, truth: trueQuantile(group, 0, 0.5) },
    mean: { estimate: own.mean, truth: meanMinutes(pace, table[0]) },
    p90: { estimate: own.p90, truth: trueQuantile(group, 0, 0.9) },
    'share over': { estimate: verdict.over as Estimate, truth: OVER },
    '2 players': { estimate: minutes(two).median, truth: trueQuantile(group, 3, 0.5) },
    '6 players': { estimate: minutes(six).median, truth: trueQuantile(group, 4, 0.5) },
    'quest of 5': { estimate: minutes(longer).median, truth: trueQuantile(group, 5, 0.5) },
    'its cost': {
      estimate: minutesLess(longer, four, paired),
      truth: meanMinutes(pace, table[5]) - meanMinutes(pace, table[0]),
    },
  }
  return { trials, passes: verdict.answer === 'on-target', slips: size - kept.length }
}

/** Each log is of a new group that plays as `table` does, with a pace of its own and a scatter of 5% to 25%. */
export function madeUpLogs(table: Table, panel: readonly Table[], logs: number, size: number, hasRounds: boolean) {
  const random = new Random(Math.round(1000 * (table[0].length.mean.value ?? 0)) + 2 * size + Number(hasRounds))
  const factor = (most: number): number => most ** (2 * random.fraction() - 1)
  return Array.from({ length: logs }, () => {
    const speed = factor(2)
    const group = {
      table,
      pace: ASSUMED.map((value) => value * speed * factor(3)),
      scatter: 0.05 + 0.2 * random.fraction(),
    }
    return trialsOf(group, panel, size, hasRounds, random)
  })
}

export function shareCovered(trials: readonly Trial[]): number {
  const covered = trials.filter(({ estimate: { low, high }, truth }) => (low ?? 0) <= truth && truth <= (high ?? 1e9))
  return covered.length / trials.length
}

/** Half of the median interval, as a share of the truth. */
export function halfWidth(trials: readonly Trial[]): number {
  const widths = trials.map(({ estimate: { low, high }, truth }) => ((high ?? 1e9) - (low ?? 0)) / 2 / truth)
  return widths.sort((a, b) => a - b)[widths.length >> 1]
}
