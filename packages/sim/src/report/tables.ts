import type { Block, Chart } from '../schema/document.ts'
import type { EstimateTable } from '../schema/result.ts'
import { NO_FIGURE, type Unit, withError } from '../statistics/digits.ts'
import { type Estimate, margin, UNKNOWN } from '../statistics/intervals.ts'
import { capital } from '../text/words.ts'

type Row = EstimateTable['rows'][number]

function chartOf({ chart, columns, rows, title, subject, shows }: EstimateTable): Block[] {
  if (chart === 'grid') {
    const cells = rows.flatMap(({ label, values }) =>
      columns.flatMap(({ key, label: x }) =>
        typeof values[key]?.value === 'number' ? [{ x, y: label, value: values[key].value }] : [],
      ),
    )
    const labels = columns.map(({ label }) => label)
    const grid: Chart = { type: 'grid', x: '', y: subject, unit: columns[0].unit, columns: labels, cells }
    return [{ kind: 'chart', caption: `${title}; darker is more.`, chart: grid }]
  }
  const column = columns.find(({ key }) => chart && key === ('bars' in chart ? chart.bars : chart.y))
  if (!chart || !column || rows.every(({ values }) => typeof values[column.key]?.value !== 'number')) return []
  const { label: axis, unit, key } = column
  const reference = chart.reference?.value
  const dashed = chart.reference ? `, and the dashed one is ${chart.reference.meaning}` : ''
  const lines = `the black lines are intervals${dashed}`
  if ('bars' in chart) {
    const bars = rows.map(({ label, values }) => ({ label, estimate: values[key] ?? UNKNOWN }))
    const caption = `${capital(axis)}; ${lines}.`
    return [{ kind: 'chart', shows, caption, chart: { type: 'bars', axis, unit, reference, rows: bars } }]
  }
  const points = rows.map(({ label, values }) => ({
    x: values[chart.x]?.value ?? 0,
    estimate: values[key] ?? UNKNOWN,
    label: chart.named.includes(label) ? label : undefined,
  }))
  const x = columns.find((each) => each.key === chart.x)?.label ?? ''
  const caption = `Each ${subject}'s ${axis} against its ${x}; ${lines}.`
  return [{ kind: 'chart', shows, caption, chart: { type: 'scatter', x, y: axis, unit, reference, points } }]
}

/** A column's heading, its cell for an item, and how estimates in it are shown. A false one is left out. */
export type Column<Item> = readonly [label: string, cell: (item: Item) => Estimate | string | undefined, unit?: Unit]

/** Every table of a report is made here: a row for each item. */
export function tableOf<Item>(items: readonly Item[], ...wanted: (Column<Item> | false)[]): Block {
  const columns = wanted.filter((column) => column !== false)
  const textOf = (item: Item, [, cell, unit]: Column<Item>): string => {
    const value = cell(item) ?? ''
    return typeof value === 'string' ? value : withError(value, unit)
  }
  return {
    kind: 'table',
    head: columns.map(([label]) => label),
    rows: items.map((item) => columns.map((column) => textOf(item, column))),
  }
}

/** The first column of most tables. */
export const LABELS: Column<{ readonly label: string }> = ['', ({ label }) => label]

export function tableBlocks(table: EstimateTable): Block[] {
  const { title, caption, subject, columns, rows } = table
  // A wide grid gives its largest error once, in place of one in every cell.
  const wide = columns.length > 8 && columns[0].unit === 'number'
  const error = Math.max(...rows.flatMap(({ values }) => Object.values(values).map(margin)))
  const shown = (estimate: Estimate | undefined): Estimate | string | undefined =>
    wide && estimate ? (estimate.value?.toFixed(error < 0.1 ? 2 : 1) ?? NO_FIGURE) : estimate
  const within = wide && Number.isFinite(error) && `Each is within ±${Number(error.toPrecision(1))}.`
  const text = [caption, within].filter(Boolean).join(' ')
  return [
    { kind: 'heading', text: title },
    ...(text ? [{ kind: 'text', text } as const] : []),
    ...chartOf(table),
    tableOf(
      rows,
      [subject, ({ label }) => label],
      ...columns.map(({ key, label, unit }): Column<Row> => [label, ({ values }) => shown(values[key]), unit]),
      rows.some((row) => row.remark) && ['', ({ remark }) => remark],
    ),
  ]
}
