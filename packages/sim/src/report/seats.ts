import { favourite } from '../result/fairness.ts'
import type { Block } from '../schema/document.ts'
import type { VariantResult } from '../schema/result.ts'
import { percent, points, withError } from '../statistics/digits.ts'
import { capital, listed } from '../text/words.ts'

const MOST_ACROSS = 6

function shareChart(variant: VariantResult, alone: boolean): Block {
  const { seats, fairness } = variant
  return {
    kind: 'chart',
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

/** One variant's seats, a row each. */
function seatRows({ seats, fairness, versusBaseline }: VariantResult): Block {
  const scored = seats.some((seat) => seat.score)
  const tallest = Math.max(1e-9, ...seats.map((seat) => seat.winShare.value ?? 0))
  const paired = versusBaseline?.seats
  return {
    kind: 'table',
    head: ['', 'win share', ...(scored ? ['score'] : []), ...(paired ? ['points from the baseline'] : []), '', ''],
    rows: seats.map(({ seat, label, winShare, score }) => [
      label,
      withError(winShare, 'share'),
      ...(scored ? [withError(score)] : []),
      ...(paired ? [withError(paired[seat - 1]?.winShare, 'points')] : []),
      fairness.ahead.includes(seat) ? 'ahead' : fairness.behind.includes(seat) ? 'behind' : '',
      '█'.repeat(Math.round((16 * (winShare.value ?? 0)) / tallest)),
    ]),
  }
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

function teamBlocks(variants: readonly VariantResult[]): Block[] {
  const rows = variants.flatMap(({ label, teams = [], tableWins }) =>
    (tableWins ? [] : teams).map((team) => [
      variants.length > 1 ? `${team.label}, ${label}` : team.label,
      withError(team.winShare, 'share'),
    ]),
  )
  return rows.length === 0
    ? []
    : [
        { kind: 'heading', text: 'Win shares by team' },
        { kind: 'table', head: ['', 'win share'], rows },
      ]
}

/** Where the seats win and lose together, there is one figure for them all. */
function tableBlocks(variants: readonly VariantResult[]): Block[] {
  const scored = variants.some(({ seats }) => seats[0].score)
  if (variants.length === 1 && !scored) return []
  const seats = variants
    .reduce((a, b) => (b.seats.length > a.seats.length ? b : a))
    .seats.slice(0, scored ? MOST_ACROSS : 0)
  const rows = variants.map((variant) => [
    variant.label,
    withError(variant.tableWins, 'share'),
    ...seats.map((_, seat) => withError(variant.seats[seat]?.score)),
  ])
  return [
    { kind: 'heading', text: 'Wins' },
    { kind: 'table', head: ['', 'games won', ...seats.map(({ label }) => `score of ${label}`)], rows },
  ]
}

/** `told` says that the answers above have already said who is favoured. */
export function seatBlocks(variants: readonly VariantResult[], told: boolean, hedge: string): Block[] {
  if (variants.every(({ tableWins }) => tableWins)) return tableBlocks(variants)
  const most = Math.max(...variants.map(({ seats }) => seats.length))
  const few = variants.length <= MOST_ACROSS
  const blocks: Block[] = [...teamBlocks(variants), { kind: 'heading', text: 'Win shares' }]
  const charts = few ? variants.map((variant) => shareChart(variant, variants.length === 1)) : []
  const [{ seats: first }] = variants
  const labelsAlike = variants.every(({ seats }) =>
    seats.every((seat, index) => !first[index] || seat.label === first[index].label),
  )
  const longest = variants.find(({ seats }) => seats.length === most)?.seats ?? first
  if (variants.length === 1) blocks.push(...charts, seatRows(variants[0]))
  else if (most <= 8 && labelsAlike && !first[0].score) {
    const rows = variants.map(({ label, seats, fairness }) => [
      label,
      ...longest.map((_, seat) => (seats[seat] ? withError(seats[seat].winShare, 'share') : '')),
      fairness.answer,
    ])
    blocks.push(...charts, { kind: 'table', head: ['', ...longest.map((seat) => seat.label), 'seats'], rows })
  } else if (few && labelsAlike) {
    const rows = longest.map(({ label }, seat) => [
      label,
      ...variants.map(({ seats }) => (seats[seat] ? withError(seats[seat].winShare, 'share') : '')),
    ])
    blocks.push(...charts, { kind: 'table', head: ['', ...variants.map(({ label }) => label)], rows })
  } else if (few)
    blocks.push(
      ...variants.flatMap((variant, index): Block[] => [
        { kind: 'text', text: `${variant.label}:` },
        charts[index],
        seatRows(variant),
      ]),
    )
  else {
    const rows = variants.map((variant) => {
      const top = favourite(variant.seats)
      return [
        variant.label,
        top.label,
        withError(top.winShare, 'share'),
        percent(variant.fairness.fairShare),
        variant.fairness.answer,
      ]
    })
    blocks.push({ kind: 'table', head: ['', 'wins most', 'its share', 'fair share', 'seats'], rows })
  }
  if (told || variants.length > 8) return blocks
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
  const rows = mixed.flatMap(({ label, bots }) =>
    bots.map((bot) => [
      variants.length > 1 ? `${bot.bot}, ${label}` : bot.bot,
      ...(scored ? [withError(bot.score)] : []),
      withError(bot.winShare, 'share'),
      ...seats.map((_, seat) => withError(bot.seats?.[seat], 'share')),
    ]),
  )
  return [
    { kind: 'heading', text: 'Win shares by bot, for each seat held' },
    {
      kind: 'table',
      head: ['', ...(scored ? ['score'] : []), 'overall', ...seats.map(({ label }) => `as ${label}`)],
      rows,
    },
  ]
}
