import { tableWinsInWords } from '../result/difficulty.ts'
import { unfinishedWarning } from '../result/unfinished.ts'
import { lengthInWords } from '../result/verdict.ts'
import type { Block, Document } from '../schema/document.ts'
import type { EstimateTable, Exhibit, Findings, Result, VariantResult } from '../schema/result.ts'
import { NO_FIGURE, percent, withError } from '../statistics/digits.ts'
import { margin, UNKNOWN } from '../statistics/intervals.ts'
import { capital, counted, listed, withTheseBots } from '../text/words.ts'
import { cautionBlocks } from './cautions.ts'
import { isFixed, lengthBlocks } from './lengths.ts'
import { botBlocks, seatBlocks } from './seats.ts'
import { metricBlocks, sweepBlocks } from './sweep.ts'

/** Past this many variants, a table of verdicts takes the place of a sentence each. */
const MOST_SENTENCES = 12

/** What a question adds to its findings and tables when its result is shown. */
export interface Presentation {
  /** Whether the first variant's verdict comes before the findings. */
  readonly leadsWithVerdict?: boolean
  readonly blocks?: readonly Block[]
  readonly exhibits?: readonly Exhibit[]
}

/** A question's answer is under the question's name. A partial result has none. */
export function answerOf(result: Result): (Findings & { exhibits?: Exhibit[] }) | undefined {
  const answer: unknown = Object.entries(result).find(([key]) => key === result.command)?.[1]
  return answer as Findings | undefined
}

/** How a table that plays together has done, unless it is a lone player who cannot lose. */
function tableNews(variant: VariantResult): string | undefined {
  const { tableWins, goal, bots, teams, endings } = variant
  if (!tableWins) return undefined
  if (goal === 'score') return bots.length === 1 ? `The mean score is ${withError(bots[0].score)}.` : undefined
  return teams || endings.lost ? `${capital(tableWinsInWords(variant))}.` : undefined
}

function sentence(variant: VariantResult): string {
  const { verdict, fairness } = variant
  if (verdict && !(isFixed(variant) && verdict.over)) return verdict.text
  const length =
    verdict?.text ?? `${unfinishedWarning(variant)}${capital(lengthInWords(variant, variant.length.median.value))}.`
  const warning = unfinishedWarning(variant)
  const first = tableNews(variant) ?? (isFixed(variant) ? fairness.text : '')
  return first ? `${warning}${first} ${length.slice(warning.length)}` : length
}

function sentences(variants: readonly VariantResult[]): Block[] {
  if (variants.length <= MOST_SENTENCES) {
    return variants.map((variant) => ({
      kind: 'answer',
      label: variant.label === 'defaults' ? undefined : variant.label,
      text: sentence(variant),
    }))
  }
  const brief = (variant: VariantResult): string =>
    (variant.verdict?.answer ?? variant.fairness.answer).replace('-', ' ')
  const tallied = [...new Set(variants.map(brief))].map(
    (answer) => `${variants.filter((variant) => brief(variant) === answer).length} ${answer}`,
  )
  const stuck = variants.filter(unfinishedWarning).length
  const warning = stuck > 0 ? `In ${counted(stuck, 'variants')}, over 5% of games never finish. ` : ''
  const summary: Block = {
    kind: 'answer',
    text: `${warning}Of ${counted(variants.length, 'variants')}${variants[0].verdict ? '' : ', by their seats'}: ${listed(tallied)}.`,
  }
  if (!variants[0].verdict) return [summary]
  return [
    summary,
    {
      kind: 'table',
      head: ['', 'verdict', ''],
      rows: variants.map((variant) => [variant.label, brief(variant), unfinishedWarning(variant).trim()]),
    },
  ]
}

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

function tableBlocks(table: EstimateTable): Block[] {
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

function questionBlocks(
  { variants }: Result,
  { findings, tables }: Findings,
  { leadsWithVerdict, blocks = [], exhibits = [] }: Presentation,
): [Block[], Block[]] {
  // The verdict's own sentence starts with this.
  const said = leadsWithVerdict && variants[0] ? unfinishedWarning(variants[0]).trim() : undefined
  const answers = [
    ...(leadsWithVerdict ? sentences(variants.slice(0, 1)) : []),
    ...findings.filter((text) => text !== said).map((text): Block => ({ kind: 'answer', text })),
  ]
  const shown = exhibits.flatMap(({ label, text, large }): Block[] => [
    { kind: 'heading', text: capital(label) },
    { kind: large ? 'symbols' : 'pre', text },
  ])
  return [answers, [...tables.flatMap(tableBlocks), ...blocks, ...shown]]
}

function variantBlocks(result: Result): [Block[], Block[]] {
  const { variants } = result
  if (variants.length === 0) return [[], []]
  const told = result.target?.kind === 'fair' || variants.every(isFixed)
  return [
    sentences(variants),
    [
      ...lengthBlocks(result, variants),
      ...sweepBlocks(variants),
      ...seatBlocks(variants, told, withTheseBots(!result.secondOpinion)),
      ...botBlocks(variants),
      ...metricBlocks(variants),
    ],
  ]
}

/** The answer first; then the figures; then what they rest on. */
export function compose(result: Result, presentation: Presentation): Document {
  const { variants, target, caveat, partial, secondOpinion: opinion } = result
  const answer = answerOf(result)
  const [answers, details] = answer ? questionBlocks(result, answer, presentation) : variantBlocks(result)
  const games = `${counted(variants[0]?.games ?? 0, 'games')}${variants.length > 1 ? ' a variant' : ''}`
  const first = partial ? result.notes[0] : undefined
  const aside = (text: string | undefined): Block[] => (text ? [{ kind: 'answer', text }] : [])
  return {
    title: `${result.title}: ${result.command}${result.atRandom ? ', played at random' : ''}${partial ? ' (partial)' : ''}`,
    subtitle: `${games}, ${target ? `target ${target.text}, ` : ''}seed ${result.seed}, ${percent(result.confidence)} intervals.`,
    blocks: [
      ...aside(first),
      ...cautionBlocks(result),
      ...answers,
      ...aside(caveat),
      ...(opinion ? [{ kind: 'heading', text: 'A second opinion' } as const, ...opinion.findings.flatMap(aside)] : []),
      ...details,
      ...(opinion?.tables.flatMap(tableBlocks) ?? []),
      { kind: 'heading', text: 'This rests on' },
      { kind: 'list', items: result.notes.filter((note) => note !== caveat && note !== first) },
    ],
  }
}
