import type { Block } from '../schema/document.ts'
import type { EstimateTable } from '../schema/result.ts'
import { NO_FIGURE, withError } from '../statistics/digits.ts'
import { margin, UNKNOWN } from '../statistics/intervals.ts'
import { capital } from '../text/words.ts'

function chartOf({ chart, columns, rows, title, subject }: EstimateTable): Block[] {
  if (chart === 'grid') {
    const cells = rows.flatMap(({ label, values }) =>
      columns.flatMap(({ key, label: x }) =>
        typeof values[key]?.value === 'number' ? [{ x, y: label, value: values[key].value }] : [],
      ),
    )
    return [
      {
        kind: 'chart',
        caption: `${title}; darker is more.`,
        chart: {
          type: 'grid',
          x: '',
          y: subject,
          unit: columns[0].unit,
          columns: columns.map(({ label }) => label),
          cells,
        },
      },
    ]
  }
  const column = columns.find(({ key }) => key === chart?.bars)
  if (!column || rows.every(({ values }) => typeof values[column.key]?.value !== 'number')) return []
  const bars = rows.map(({ label, values }) => ({ label, estimate: values[column.key] ?? UNKNOWN }))
  return [
    {
      kind: 'chart',
      caption: `${capital(column.label)}; the black lines are intervals.`,
      chart: { type: 'bars', axis: column.label, unit: column.unit, rows: bars },
    },
  ]
}

export function tableBlocks(table: EstimateTable): Block[] {
  const { title, caption, subject, columns, rows } = table
  const remarks = rows.some((row) => row.remark)
  // A wide grid gives its largest error once, in place of one in every cell.
  const wide = columns.length > 8 && columns[0].unit === 'number'
  const error = Math.max(...rows.flatMap(({ values }) => Object.values(values).map(margin)))
  const cell = (row: EstimateTable['rows'][number], { key, unit }: EstimateTable['columns'][number]): string => {
    if (!row.values[key]) return ''
    return wide ? (row.values[key].value?.toFixed(error < 0.1 ? 2 : 1) ?? NO_FIGURE) : withError(row.values[key], unit)
  }
  const texts = [caption, wide && Number.isFinite(error) && `Each is within ±${Number(error.toPrecision(1))}.`].filter(
    Boolean,
  )
  return [
    { kind: 'heading', text: title },
    ...(texts.length > 0 ? [{ kind: 'text', text: texts.join(' ') } as const] : []),
    ...chartOf(table),
    {
      kind: 'table',
      head: [subject, ...columns.map(({ label }) => label), ...(remarks ? [''] : [])],
      rows: rows.map((row) => [
        row.label,
        ...columns.map((column) => cell(row, column)),
        ...(remarks ? [row.remark ?? ''] : []),
      ]),
    },
  ]
}
