import { favourite } from '../result/fairness.ts'
import { isFixed } from '../result/length-verdict.ts'
import { FINISHING } from '../result/unfinished.ts'
import type { Block, Chart } from '../schema/document.ts'
import type { Target, VariantResult } from '../schema/result.ts'
import { UNKNOWN } from '../statistics/intervals.ts'
import { inWords } from '../text/words.ts'

import { type Column, LABELS, tableOf } from './tables.ts'

/** The swept options, where each variant's label is just their values. */
function sweptKeys(variants: readonly VariantResult[]): string[] {
  const keys = Object.keys(variants[0].choices ?? {})
  return keys.every((key) => variants.every(({ options }) => key in options && typeof options[key] !== 'object'))
    ? keys
    : []
}

function sweepChart(variants: readonly VariantResult[], target: Target | undefined): Block[] {
  const isInMinutes = target?.kind === 'length' && target.unit !== variants[0].length.unit
  const byShare = variants.every(isFixed)
  const measure = byShare ? 'the highest win share' : `mean ${isInMinutes ? 'minutes' : variants[0].length.unit}`
  const unit = byShare ? 'share' : 'number'
  const of = (variant: VariantResult) =>
    byShare ? favourite(variant.seats).winShare : ((isInMinutes && variant.minutes) || variant.length).mean
  const keys = sweptKeys(variants)
  const [x, y] = keys
  const at = (variant: VariantResult, key: string): string => String(variant.options[key])
  let chart: Chart = {
    type: 'bars',
    axis: measure,
    unit,
    rows: variants.map((variant) => ({ label: variant.label, estimate: of(variant) })),
  }
  if (keys.length === 1 && typeof variants[0].options[x] === 'number') {
    chart = {
      type: 'line',
      x,
      y: measure,
      unit,
      points: variants.map((variant) => ({ x: Number(at(variant, x)), estimate: of(variant) })),
    }
  } else if (keys.length === 2) {
    const cells = variants.flatMap((variant) =>
      of(variant).value === null ? [] : [{ x: at(variant, x), y: at(variant, y), value: of(variant).value ?? 0 }],
    )
    chart = { type: 'grid', x, y, unit, columns: [...new Set(variants.map((variant) => at(variant, x)))], cells }
  } else if (variants.length > 60) return []
  return [{ kind: 'chart', caption: `By variant: ${measure}${byShare ? '' : ', over finished games'}.`, chart }]
}

/** What each variant changes, against the baseline on the same luck. */
export function sweepBlocks(variants: readonly VariantResult[], target?: Target): Block[] {
  const paired = variants.flatMap(({ label, versusBaseline }) => (versusBaseline ? [{ label, ...versusBaseline }] : []))
  if (paired.length === 0) return []
  if (variants.every(isFixed))
    return [
      { kind: 'heading', text: 'Across the sweep' },
      ...sweepChart(variants, target),
      { kind: 'text', text: `The baseline is ${paired[0].baseline}.` },
    ]
  const paced = paired.some(({ minutes }) => minutes)
  const finishes = variants.some(({ endings }) => endings.stalled + endings.limit > 0)
  return [
    {
      kind: 'heading',
      text: `What each change costs against ${paired[0].baseline}, on paired games${finishes ? ' that both finish' : ''}`,
    },
    ...sweepChart(variants, target),
    tableOf(
      paired,
      LABELS,
      [variants[0].length.unit, ({ length }) => length, 'change'],
      paced && ['minutes', ({ minutes }) => minutes, 'change'],
      finishes && [FINISHING, ({ finished }) => finished, 'points'],
    ),
  ]
}

export function metricBlocks(variants: readonly VariantResult[]): Block[] {
  const names = [...new Set(variants.flatMap(({ metrics }) => Object.keys(metrics)))]
  if (names.length < 2) return []
  const byName = names.map((name): Column<VariantResult> => [inWords(name), ({ metrics }) => metrics[name] ?? UNKNOWN])
  const byVariant = variants.map(
    ({ label, metrics }): Column<string> => [variants.length > 1 ? label : 'mean', (name) => metrics[name] ?? UNKNOWN],
  )
  const table = variants.length > 6 ? tableOf(variants, LABELS, ...byName) : tableOf(names, ['', inWords], ...byVariant)
  return [{ kind: 'heading', text: 'In a game' }, table]
}
