import type { EstimateTable, Findings, VariantResult } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import type { Unit } from '../../statistics/digits.ts'
import { withError } from '../../statistics/digits.ts'
import type { Estimate } from '../../statistics/intervals.ts'
import { difference, margin } from '../../statistics/intervals.ts'
import { counted, inWords } from '../../text/words.ts'

/** One figure of an answer, under a name that it has in any other answer to that question. */
export interface NamedEstimate {
  readonly subject: string
  readonly measure: string
  readonly unit: Unit
  /** Its column's, if it is from a table. Otherwise it is of the games as a whole. */
  readonly key?: string
  readonly estimate: Estimate
}

const MOST_TOLD = 4
const MOST_LISTED = 30

export function figuresOf(result: VariantResult): NamedEstimate[] {
  const { length, minutes, pace, finished, seats, teams, tableWins, metrics } = result
  const of = (subject: string, measure: string, unit: Unit, estimate: Estimate): NamedEstimate => ({
    subject,
    measure,
    unit,
    estimate,
  })
  return [
    of('', `mean ${length.unit}`, 'number', length.mean),
    ...(minutes && !pace?.exact ? [of('', 'mean minutes', 'number', minutes.mean)] : []),
    of('', 'games that finish', 'share', finished),
    ...(tableWins
      ? [of('', 'games won', 'share', tableWins)]
      : (teams ?? seats).map(({ label, winShare }) => of(label, 'win share', 'share', winShare))),
    ...Object.entries(metrics).flatMap(([name, estimate]) =>
      name === 'decisions' ? [] : of('', inWords(name), 'number', estimate),
    ),
  ]
}

/** A figure that two tables share is given once. Where a heading alone would not tell it apart, its table is named. */
export function figuresIn(tables: readonly EstimateTable[]): NamedEstimate[] {
  const figures = new Map<string, NamedEstimate>()
  for (const { columns, rows, title, chart } of tables) {
    for (const { label: subject, values } of rows) {
      for (const { key, label, unit } of columns.filter((column) => values[column.key])) {
        const twin = figures.get(`${subject}: ${label}`)
        if (twin && key === twin.key) continue
        const measure = twin || chart === 'grid' ? `${label}, in "${title}"` : label
        figures.set(`${subject}: ${measure}`, { subject, measure, unit, key, estimate: values[key] })
      }
    }
  }
  return [...figures.values()]
}

/**
 * Which figures differ beyond chance, allowing for how many there are. The two answers share their luck, and are
 * treated as if they did not, which errs toward silence. The largest moves for their errors come first.
 */
export function whatMoved(
  before: readonly NamedEstimate[],
  after: readonly NamedEstimate[],
  confidence: number,
  label: string,
): Findings {
  const nameOf = ({ subject, measure }: NamedEstimate): string => (subject ? `${subject} (${measure})` : measure)
  const earlier = new Map(before.map((figure) => [nameOf(figure), figure.estimate]))
  const pairs = after.flatMap((figure) => {
    const [was, now] = [earlier.get(nameOf(figure)), figure.estimate]
    // A figure with no error on either side is an input, and no finding.
    const isMeasured = was && Number.isFinite(margin(was) + margin(now)) && margin(was) + margin(now) > 0
    return isMeasured ? { ...figure, was, change: difference(now, was) } : []
  })
  const areReal = beyondChance(
    pairs.map(({ change }) => change),
    confidence,
  )
  const size = ({ change }: (typeof pairs)[number]): number => Math.abs(change.value ?? 0) / margin(change)
  const moved = pairs.filter((_, index) => areReal[index]).sort((a, b) => size(b) - size(a))
  const isWhole = ({ key }: NamedEstimate): boolean => key === undefined
  const leads = moved.filter((pair) => isWhole(pair) || moved.find(({ subject }) => subject === pair.subject) === pair)
  const told = [...leads.filter(isWhole).slice(0, 2), ...leads.filter((pair) => !isWhole(pair))]
    .slice(0, MOST_TOLD)
    .map((pair) => `${nameOf(pair)} from ${withError(pair.was, pair.unit)} to ${withError(pair.estimate, pair.unit)}`)
  const listed = moved.slice(0, MOST_LISTED)
  const titles = { number: 'counts', share: 'shares', points: 'points of win share', change: 'differences' }
  return {
    findings: [
      moved.length > 0
        ? `${moved.length > told.length ? 'Among what moved' : 'Moved'} beyond chance: ${told.join('; ')}.`
        : `Nothing moved beyond chance, among ${counted(pairs.length, 'figures')}.`,
    ],
    tables: [...new Set(listed.map(({ unit }) => unit))].map((unit) => ({
      name: `moved ${unit}, ${label}`,
      title: `What moved with ${label}: ${titles[unit]}`,
      subject: '',
      columns: [
        { key: 'before', label: 'before', unit },
        { key: 'after', label: 'after', unit },
      ],
      rows: listed.flatMap((pair) =>
        pair.unit === unit ? { label: nameOf(pair), values: { before: pair.was, after: pair.estimate } } : [],
      ),
    })),
  }
}
