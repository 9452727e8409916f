import { favourite } from '../result/fairness.ts'
import type { Block } from '../schema/document.ts'
import type { VariantResult } from '../schema/result.ts'
import { percent, points } from '../statistics/digits.ts'
import { capital, listed } from '../text/words.ts'

import { type Column, LABELS, tableOf } from './tables.ts'

type Seat = VariantResult['seats'][number]

const MOST_ACROSS = 6

function shareChart(variant: VariantResult, alone: boolean): Block {
  const { seats, fairness } = variant
  return {
    kind: 'chart',
    shows: ['seats'],
    caption: `Win shares${alone ? '' : ` with ${variant.label}`}, with intervals; the dashed line is a fair share, ${percent(fairness.fairShare)}.`,
    chart: {
      type: 'bars',
      axis: 'win share',
      unit: 'share',
      reference: fairness.fairShare,
      rows: seats.map(({ label, winShare }) => ({ label, estimate: winShare })),
    },
  }
}

function markOf({ isUntested, ahead, behind }: VariantResult['fairness'], seat: number): string {
  if (isUntested) return ''
  return ahead.includes(seat) ? 'ahead' : behind.includes(seat) ? 'behind' : ''
}

/** One variant's seats, a row each. */
function seatRows({ seats, fairness, versusBaseline }: VariantResult): Block {
  const scored = seats.some((seat) => seat.score)
  const tallest = Math.max(1e-9, ...seats.map((seat) => seat.winShare.value ?? 0))
  const paired = versusBaseline?.seats
  return tableOf(
    seats,
    LABELS,
    ['win share', ({ winShare }) => winShare, 'share'],
    scored && ['score', ({ score }) => score],
    paired !== undefined && ['points from the baseline', ({ seat }) => paired[seat - 1]?.winShare, 'points'],
    ['', ({ seat }) => markOf(fairness, seat)],
    ['', ({ winShare }) => '█'.repeat(Math.round((16 * (winShare.value ?? 0)) / tallest))],
  )
}

function noneUneven(variants: readonly VariantResult[], hedge: string): Block {
  const margin = Math.max(...variants.map(({ fairness }) => fairness.margin))
  const claims = new Map<string, string[]>()
  for (const { label, seats, fairness } of variants) {
    for (const way of ['ahead', 'behind'] as const) {
      for (const claim of fairness[way].map((seat) => `${seats[seat - 1].label} is ${way}`))
        claims.set(claim, [...(claims.get(claim) ?? []), label])
    }
  }
  // Claims that hold in the same variants share one mention of them.
  const where = (labels: string[]): string => (labels.length === variants.length ? 'every variant' : listed(labels))
  const real = [...new Set([...claims.values()].map(where))].map(
    (some) => `${listed([...claims].flatMap(([claim, labels]) => (where(labels) === some ? claim : [])))} with ${some}`,
  )
  const found = real.length > 0 ? `${real.join('; ')}, by little` : 'no seat is ahead beyond chance'
  return { kind: 'text', text: `Even is within ${points(margin)}. ${capital(hedge)}, ${found}.` }
}

/** A row's label, and its variant's where there are several. */
function labelled<Row>(
  variants: readonly VariantResult[],
  rowsOf: (variant: VariantResult) => (Row & { label: string })[],
) {
  return variants.flatMap((variant) =>
    rowsOf(variant).map((row) => ({
      ...row,
      label: variants.length > 1 ? `${row.label}, ${variant.label}` : row.label,
    })),
  )
}

function teamBlocks(variants: readonly VariantResult[]): Block[] {
  const rows = labelled(variants, ({ teams = [], tableWins }) => (tableWins ? [] : teams))
  const table = tableOf(rows, LABELS, ['win share', ({ winShare }) => winShare, 'share'])
  return rows.length === 0 ? [] : [{ kind: 'heading', text: 'Win shares by team' }, table]
}

function mostSeats(variants: readonly VariantResult[]): VariantResult['seats'] {
  return variants.reduce((a, b) => (b.seats.length > a.seats.length ? b : a)).seats
}

/** Where the seats win and lose together, there is one figure for them all. */
function togetherBlocks(variants: readonly VariantResult[]): Block[] {
  const scored = variants.some(({ seats }) => seats[0].score)
  if (variants.length === 1 && !scored) return []
  const scores = mostSeats(variants)
    .slice(0, scored ? MOST_ACROSS : 0)
    .map(({ label }, seat): Column<VariantResult> => [`score of ${label}`, ({ seats }) => seats[seat]?.score])
  const table = tableOf(variants, LABELS, ['games won', ({ tableWins }) => tableWins, 'share'], ...scores)
  return [{ kind: 'heading', text: 'Wins' }, table]
}

/** The seats' win shares, in whichever layout fits so many seats and variants. */
function shareBlocks(variants: readonly VariantResult[]): Block[] {
  const few = variants.length <= MOST_ACROSS
  const charts = few ? variants.map((variant) => shareChart(variant, variants.length === 1)) : []
  if (variants.length === 1) return [...charts, seatRows(variants[0])]
  const all = mostSeats(variants)
  const areAlike = variants.every(({ seats }) => seats.every(({ label }, seat) => label === all[seat].label))
  const verdicts: Column<VariantResult> | false = !variants.some(({ fairness }) => fairness.isUntested) && [
    'seats',
    ({ fairness }) => fairness.answer,
  ]
  if (areAlike && all.length <= 8 && !all[0].score) {
    const bySeat = all.map(
      ({ label }, seat): Column<VariantResult> => [label, ({ seats }) => seats[seat]?.winShare, 'share'],
    )
    return [...charts, tableOf(variants, LABELS, ...bySeat, verdicts)]
  }
  if (areAlike && few) {
    const byVariant = variants.map(
      ({ label, seats }): Column<Seat> => [label, ({ seat }) => seats[seat - 1]?.winShare, 'share'],
    )
    return [...charts, tableOf(all, LABELS, ...byVariant)]
  }
  if (few)
    return variants.flatMap((variant, index) => [
      { kind: 'text', text: `${variant.label}:` },
      charts[index],
      seatRows(variant),
    ])
  return [
    tableOf(
      variants,
      LABELS,
      ['wins most', ({ seats }) => favourite(seats).label],
      ['its share', ({ seats }) => favourite(seats).winShare, 'share'],
      ['fair share', ({ fairness }) => percent(fairness.fairShare)],
      verdicts,
    ),
  ]
}

/** `told` says that the answers above have already said who is favoured. */
export function seatBlocks(variants: readonly VariantResult[], told: boolean, hedge: string): Block[] {
  if (variants.every(({ tableWins }) => tableWins)) return togetherBlocks(variants)
  const blocks: Block[] = [...teamBlocks(variants), { kind: 'heading', text: 'Win shares' }, ...shareBlocks(variants)]
  if (told) return blocks
  const untested = variants.find(({ fairness }) => fairness.isUntested)
  if (untested) return [...blocks, { kind: 'text', text: untested.fairness.text }]
  if (variants.length > 8) return blocks
  if (variants.length === 1) return [...blocks, { kind: 'text', text: variants[0].fairness.text }]
  const uneven = variants.filter(({ fairness }) => fairness.answer === 'uneven')
  const isBySeat = variants.every(({ fairness, unplayed, weakPlayers }) => !(fairness.by ?? unplayed ?? weakPlayers))
  if (uneven.length === 0 && isBySeat) return [...blocks, noneUneven(variants, hedge)]
  return [...blocks, { kind: 'list', items: variants.map(({ label, fairness }) => `${label}: ${fairness.text}`) }]
}

/** Each bot's win share for each seat that it holds, in runs that mix bots. */
export function botBlocks(variants: readonly VariantResult[]): Block[] {
  const mixed = variants.filter(({ bots }) => bots.length > 1)
  if (mixed.length === 0) return []
  const seats = mixed.length === 1 && mixed[0].seats.length <= 8 ? mixed[0].seats : []
  const scored = mixed.some(({ bots }) => bots[0].score)
  const rows = labelled(variants, ({ bots }) =>
    bots.length > 1 ? bots.map((bot) => ({ ...bot, label: bot.bot })) : [],
  )
  const bySeat = seats.map(
    ({ label }, seat): Column<(typeof rows)[number]> => [`as ${label}`, (bot) => bot.seats?.[seat], 'share'],
  )
  return [
    { kind: 'heading', text: 'Win shares by bot, for each seat held' },
    tableOf(
      rows,
      LABELS,
      scored && ['score', ({ score }) => score],
      ['overall', ({ winShare }) => winShare, 'share'],
      ...bySeat,
    ),
  ]
}
