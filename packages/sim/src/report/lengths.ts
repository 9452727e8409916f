import { forecastFor, isFixed } from '../result/length-verdict.ts'
import { lengthsOf, minutesInWords } from '../result/minutes.ts'
import type { Block, Chart } from '../schema/document.ts'
import type { Result, VariantResult } from '../schema/result.ts'
import { NO_FIGURE, percent, withRange } from '../statistics/digits.ts'
import type { Estimate } from '../statistics/intervals.ts'
import { total } from '../statistics/intervals.ts'
import { labelInWords } from './overview.ts'
import { tableOf } from './tables.ts'

const BARS = '▁▂▃▄▅▆▇█'
const SPARK_WIDTH = 16
const MOST_CHARTED = 6
const CENSORED = `The mean is of finished games only; for the median, an unfinished game counts as the longest. ${NO_FIGURE} is a figure that falls among the unfinished ones.`

/** At most `most` equal bins, on one scale for all the variants, over all but the longest half percent of games. */
function binsFor(variants: readonly VariantResult[], most: number): { first: number; width: number; count: number } {
  const ends = variants.flatMap((variant) => {
    const lengths = lengthsOf(variant)
    let left = 0.995 * total(lengths)
    const last = lengths.find(([, games]) => {
      left -= games
      return left <= 0
    })
    return last ? [lengths[0][0], last[0]] : []
  })
  const first = ends.length > 0 ? Math.min(...ends) : 0
  const span = Math.max(first, ...ends) - first + 1
  const width = Math.ceil(span / most)
  return { first, width, count: Math.ceil(span / width) }
}

function shares(variant: VariantResult, { first, width, count }: ReturnType<typeof binsFor>): number[] {
  const bins = Array<number>(count).fill(0)
  for (const [length, games] of lengthsOf(variant)) {
    const bin = Math.floor((length - first) / width)
    if (bin < count) bins[bin] += games / variant.games
  }
  return bins
}

function spark(bins: number[]): string {
  const tallest = Math.max(...bins)
  return bins
    .map((share) => (share <= tallest / 200 ? '·' : BARS[Math.min(7, Math.floor((8 * share) / tallest))]))
    .join('')
}

function lengthChart({ target, terms }: Result, variants: readonly VariantResult[]): Chart {
  const bins = binsFor(variants, 60)
  const inMinutes = target?.kind === 'length' && target.unit !== variants[0].length.unit
  const series = variants.map((variant) => {
    const { setup = 0, perUnit = 60 } = inMinutes ? (variant.pace ?? {}) : {}
    const fitted = target?.kind === 'length' ? forecastFor(variant, target) : undefined
    const edge = (bin: number): number => {
      const length = bins.first - 0.5 + bin * bins.width
      return fitted?.valueOf(length) ?? (setup + length * perUnit) / 60
    }
    const scattered = (bin: number): number | undefined =>
      fitted && (fitted.gamesUnder(edge(bin + 1)) - fitted.gamesUnder(edge(bin))) / variant.games
    return {
      label: variants.length > 1 ? labelInWords(variant, terms) : '',
      bars: shares(variant, bins).map((share, bin) => ({
        from: edge(bin),
        to: edge(bin + 1),
        share: scattered(bin) ?? share,
      })),
      bounds: target?.kind === 'length' ? [target.low ?? [], target.high].flat() : [],
    }
  })
  return { type: 'lengths', unit: inMinutes ? 'minutes' : variants[0].length.unit, series }
}

export function lengthBlocks(result: Result, variants: readonly VariantResult[]): Block[] {
  if (variants.every(isFixed)) return []
  const { unit } = variants[0].length
  const bins = binsFor(variants, SPARK_WIDTH)
  const paced = variants.some((variant) => variant.minutes)
  const lost = variants.some(({ endings }) => endings.lost)
  const stuck = variants.some(({ endings }) => endings.stalled + endings.limit > 0)
  const drawn = variants.some(({ endings }) => endings.drawn > 0)
  const inMinutes = (variant: VariantResult, figure: Estimate | undefined): string =>
    figure && figure.value !== null ? minutesInWords(variant, figure, '') : NO_FIGURE
  const unfinished = ({ endings: { stalled, limit }, games }: VariantResult): string =>
    stalled + limit < 10 ? String(stalled + limit) : percent((stalled + limit) / games)
  const table = tableOf(
    variants,
    [unit, ({ label }) => label],
    ['median', ({ length }) => withRange(length.median)],
    ['9 in 10', ({ length }) => withRange(length.p90)],
    ['mean', ({ length }) => length.mean],
    paced && ['minutes', (variant) => inMinutes(variant, variant.minutes?.median)],
    paced && ['9 in 10', (variant) => inMinutes(variant, variant.minutes?.p90)],
    [`${bins.first} to ${bins.first + bins.count * bins.width - 1} ${unit}`, (variant) => spark(shares(variant, bins))],
    lost && ['lost', ({ endings, games }) => percent((endings.lost ?? 0) / games)],
    drawn && ['drawn', ({ endings, games }) => percent(endings.drawn / games)],
    ['shared', ({ sharedWins }) => percent(sharedWins.value ?? 0)],
    stuck && ['unfinished', unfinished],
  )
  const censored = variants.some(({ finished }) => (finished.value ?? 0) < 0.95)
  const caption = `Share of games by length${result.target?.kind === 'length' ? '; the dashed line is the target' : ''}.`
  return [
    {
      kind: 'heading',
      text: stuck ? 'Length, shared wins and unfinished games' : 'Length and shared wins; every game finished',
    },
    ...(variants.length <= MOST_CHARTED && variants.some(({ finished }) => finished.value)
      ? [{ kind: 'chart', shows: ['length', 'stalls'], caption, chart: lengthChart(result, variants) } as const]
      : []),
    table,
    ...(censored ? [{ kind: 'text', text: CENSORED } as const] : []),
  ]
}
