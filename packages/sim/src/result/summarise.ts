import { botLabels, type GameInfo, lineUp, type Plan, type Variant } from '../plan/plan.ts'
import { countIn, countsIn, DEFAULT_SCALE, GAP_SCALE, SHARE_SCALE, sumsIn, type Tally } from '../plan/tally.ts'
import { ENDINGS } from '../play/outcome.ts'
import type { Target, VariantResult } from '../schema/result.ts'
import {
  type Counts,
  deviation,
  type Estimate,
  mapEstimate,
  mean,
  meanCount,
  pairedDifference,
  pairedShare,
  quantile,
  share,
  sumsOf,
  total,
  wilson,
} from '../statistics/intervals.ts'
import { deadEndsIn } from './dead-ends.ts'
import { byGoal } from './goals.ts'
import { judgeLively } from './lively.ts'
import { minutesLess, minutesOf } from './minutes.ts'
import { winShare } from './sides.ts'
import { judge } from './verdict.ts'
import { withoutUnearned } from './withheld.ts'

/** All that turns a tally into a result, besides the tally. */
export interface SummarySettings {
  readonly info: Pick<GameInfo, 'unit' | 'metrics'> &
    Partial<Pick<GameInfo, 'houses'>> & { readonly limits?: readonly string[] }
  readonly confidence: number
  readonly target?: Target
  /** Whether claims about seats point to `--second-opinion`. */
  readonly namesFlag?: boolean
  /** Nobody named the bots, and the game's default is `random`. */
  readonly isRandomByDefault?: boolean
}

function gamesIn(tally: Tally): number {
  return total(countsIn(tally, 'endings'))
}

export function seatsOf(variant: Variant, tally: Tally, confidence: number): VariantResult['seats'] {
  const games = gamesIn(tally)
  return variant.seatLabels.map((label, seat) => ({
    seat: seat + 1,
    label,
    winShare: winShare(countsIn(tally, `seat/${seat}`), games, confidence),
    score: tally.has(`score/${seat}`) ? mean(sumsIn(tally, `score/${seat}`), confidence, DEFAULT_SCALE) : undefined,
  }))
}

/** The game is the unit of sampling: a bot's seats are pooled within each game, and the sum is then shared out. */
export function botsOf(variant: Variant, tally: Tally, confidence: number): VariantResult['bots'] {
  const games = gamesIn(tally)
  const labels = botLabels(variant)
  const mixed = labels.length > 1
  return labels.map((label, bot) => {
    const held = lineUp(variant).filter((each) => each.label === label).length
    // Seats of one team each have the whole of its win, so theirs are averaged before they are taken as a share.
    const parts = variant.traits?.hasTeams ? held : 1
    const pooled: Counts =
      mixed || variant.traits?.hasTeams
        ? countsIn(tally, `bot/${bot}`).map(([key, count]) => [(key >> 8) / (key & 255) / parts, count])
        : [[1, games - countIn(tally, 'winners', 0)]]
    const inSeat = (_: string, seat: number): Estimate => {
      const wins = countsIn(tally, `bot/${bot}/seat/${seat}`)
      return winShare(wins, total(wins), confidence)
    }
    return {
      bot: label,
      winShare: mapEstimate(share(pooled, games, confidence), (sum) => sum / (held / parts)),
      score: tally.has(`goal/bot/${bot}`) ? mean(sumsIn(tally, `goal/bot/${bot}`), confidence, GAP_SCALE) : undefined,
      seats: mixed ? variant.seatLabels.map(inSeat) : undefined,
    }
  })
}

/** A house rule's metrics belong only to variants that are played under it. */
function metricsOf(
  { info, confidence }: SummarySettings,
  variants: readonly Variant[],
  tally: Tally,
  prefix: string,
): Record<string, Estimate> {
  const isCounted = (metric: string): boolean => {
    const owners = info.houses?.filter(({ metrics }) => metrics.includes(metric)) ?? []
    return owners.length === 0 || variants.every(({ options }) => owners.some(({ key, name }) => options[key] === name))
  }
  const entries = Object.entries(info.metrics)
    .filter(([name]) => isCounted(name))
    .map(([name, { scale = DEFAULT_SCALE }]) => [name, mean(sumsIn(tally, `${prefix}/${name}`), confidence, scale)])
  return Object.fromEntries(entries)
}

function versusBaseline(
  settings: SummarySettings,
  variant: Variant,
  tally: Tally,
  baseline: Variant,
): NonNullable<VariantResult['versusBaseline']> {
  const { confidence } = settings
  const [both, onlyVariant, onlyBaseline, neither] = [3, 2, 1, 0].map((cell) => countIn(tally, 'paired/finished', cell))
  const seat = (_: string, index: number) => ({
    winShare: pairedShare(sumsIn(tally, `paired/seat/${index}`), confidence, SHARE_SCALE),
    score: tally.has(`paired/score/${index}`)
      ? mean(sumsIn(tally, `paired/score/${index}`), confidence, DEFAULT_SCALE)
      : undefined,
  })
  return {
    baseline: baseline.label,
    length: mean(sumsIn(tally, 'paired/length'), confidence),
    minutes: variant.pace && mean(sumsIn(tally, 'paired/milliseconds'), confidence, 60_000),
    finished: pairedDifference(both, onlyVariant, onlyBaseline, neither, confidence),
    metrics: metricsOf(settings, [variant, baseline], tally, 'paired/metric'),
    seats: tally.has('paired/seat/0') ? variant.seatLabels.map(seat) : undefined,
  }
}

/** Whether the game has choices, and every one was made at random. */
export function isAllRandom({ bots }: Variant, { metrics }: Pick<VariantResult, 'metrics'>): boolean {
  return bots.every(({ name }) => name === 'random') && Boolean(metrics.decisions.value)
}

function summariseVariant(settings: SummarySettings, variant: Variant, tally: Tally): VariantResult {
  const { confidence } = settings
  const { label, options, pace } = variant
  const games = gamesIn(tally)
  const [won, drawn, stalled, limit] = ENDINGS.map((_, ending) => countIn(tally, 'endings', ending))
  const lengths = countsIn(tally, 'length')
  const spread = {
    mean: meanCount(sumsOf(lengths), confidence),
    median: quantile(lengths, games, 0.5, confidence),
    p90: quantile(lengths, games, 0.9, confidence),
  }
  const { paceErrors, group, paceDial, lively, unplayed, weakPlayers, weakness } = variant.traits ?? {}
  const length = {
    unit: settings.info.unit,
    ...spread,
    sd: deviation(sumsOf(lengths)),
    histogram: Object.fromEntries(lengths),
  }
  const metrics = metricsOf(settings, [variant], tally, 'metric')
  const seats = seatsOf(variant, tally, confidence)
  const lost = seats.length === 1 ? drawn : countIn(tally, 'goal/tables', 3)
  return {
    label,
    options,
    games,
    unplayed,
    weakPlayers,
    weakness,
    hasNoPlayers: (settings.isRandomByDefault && isAllRandom(variant, { metrics })) || undefined,
    goal: variant.traits?.goal,
    endings: { won, drawn: drawn - lost, lost: lost || undefined, stalled, limit },
    deadEnds: deadEndsIn(tally),
    finished: wilson(won + drawn, games, confidence),
    sharedWins: wilson(won - countIn(tally, 'winners', 1), games, confidence),
    length,
    minutes: minutesOf({ games, length, pace, paceErrors, group }),
    pace,
    paceErrors,
    group,
    paceDial,
    lively: lively && judgeLively(metrics, lively, settings.target),
    seats,
    ...byGoal(variant, tally, seats, settings),
    bots: botsOf(variant, tally, confidence),
    metrics,
  }
}

export function summarise(
  settings: SummarySettings,
  plan: Pick<Plan, 'variants' | 'baseline'>,
  tallies: readonly Tally[],
): VariantResult[] {
  const baseline = plan.baseline === null ? undefined : plan.variants[plan.baseline]
  const results = plan.variants.map((variant, index) =>
    withoutUnearned(summariseVariant(settings, variant, tallies[index])),
  )
  return results.map((result, index) => {
    if (baseline && index !== plan.baseline) {
      const versus = versusBaseline(settings, plan.variants[index], tallies[index], baseline)
      const minutes = versus.minutes && minutesLess(result, results[plan.baseline ?? 0], versus.minutes)
      result.versusBaseline = { ...versus, minutes }
    }
    const cutOff = { lengths: countsIn(tallies[index], 'cut-off'), options: settings.info.limits ?? [] }
    if (settings.target) result.verdict = judge(result, settings.target, settings.confidence, cutOff)
    return result
  })
}
