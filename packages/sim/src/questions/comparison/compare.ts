import type { Options } from '@townsim/engine/options'
import type { Session } from '../../run/session.ts'
import type { Changes } from '../../schema/result.ts'
import { counted, someOf } from '../../text/words.ts'
import { type NamedEstimate, whatMoved } from './moved.ts'

const MOST_EDITS = 10

export interface Compared {
  readonly label: string
  readonly options: Options
  readonly figures: readonly NamedEstimate[]
  /** The size of its table, where variants may differ in that. */
  readonly players?: number
  /** The cards whose text is not played. */
  readonly unplayed?: readonly string[]
}

/** One way in which a variant differs from the baseline, as a clause. With no `isBetter`, the players disagree on it. */
export interface Sign {
  readonly isBetter?: boolean
  readonly text: string
}

/** `renamed` gives the name that one of the baseline's cards has in the other variant. */
export type SignFinder<Side> = (
  before: Side,
  after: Side,
  renamed: (name: string) => string,
) => Promise<Sign[]> | Sign[]

function verdictOf(side: Compared, before: Compared, signs: readonly Sign[]): NonNullable<Changes['verdicts']>[number] {
  const [label, baseline] = [side.label, before.label]
  const unplayed = [...new Set([before, side].flatMap((each) => each.unplayed ?? []))]
  const proviso = unplayed.length > 0 ? `Without the text of ${someOf(unplayed, 4)}, ` : ''
  const [worse, better, disputed] = [false, true, undefined].map((isBetter) =>
    signs.flatMap((sign) => (sign.isBetter === isBetter ? sign.text : [])).join('; '),
  )
  const answer = worse && better ? 'mixed' : worse ? 'worse' : better ? 'better' : 'alike'
  const lead = {
    worse: `${label} is worse than ${baseline}: ${worse}.`,
    better: `${label} is better than ${baseline}: ${better}.`,
    mixed: `${label} is worse than ${baseline} in that ${worse}. It is better in that ${better}.`,
    alike: `${label} is not shown to be better or worse than ${baseline}.`,
  }[answer]
  return { label, answer, text: `${proviso}${lead}${disputed && ` The players disagree on this: ${disputed}.`}` }
}

type Comparing = Pick<Session, 'call'> & { study: { confidence: number } }

/** How a variant's sheets differ from the baseline's, and what that and its other options moved. */
export async function differences(
  { call, study }: Comparing,
  baseline: Compared,
  { label, options, figures, players }: Compared,
): Promise<{ sentences: string[]; tables: Changes['tables']; renamed(name: string): string }> {
  const { edits, renames } = await call('listEdits', { before: baseline.options, after: options })
  const renamed = (name: string): string => renames.find(([old]) => old === name)?.[1] ?? name
  // A fair share changes with the table, and so every win share would seem to move.
  const isAlike = players === baseline.players
  const comparable = figures.filter(({ unit }) => isAlike || (unit !== 'share' && unit !== 'points'))
  const earlier = baseline.figures.map((figure) => ({ ...figure, subject: renamed(figure.subject) }))
  const { findings, tables } = whatMoved(earlier, comparable, study.confidence, label)
  const more = edits.length > MOST_EDITS ? `; and ${counted(edits.length - MOST_EDITS, 'more')}` : ''
  const sentences = [
    `From ${baseline.label} to ${label}.`,
    edits.length > 0 ? `Edits: ${edits.slice(0, MOST_EDITS).join('; ')}${more}.` : '',
    findings[0],
    isAlike ? '' : 'Shares are not compared between tables of different sizes.',
  ]
  return { sentences: sentences.filter(Boolean), tables, renamed }
}

/** For each variant but the baseline: whether it is better, and how it differs. */
export async function compare<Side extends Compared>(
  session: Comparing,
  all: readonly Side[],
  baseline: Side,
  signsOf?: SignFinder<Side>,
): Promise<Changes> {
  const changes: Required<Changes> = { findings: [], tables: [], verdicts: [] }
  for (const side of all.filter((each) => each !== baseline)) {
    const { sentences, tables, renamed } = await differences(session, baseline, side)
    changes.findings.push(sentences.join(' '))
    changes.tables.push(...tables)
    if (signsOf) changes.verdicts.push(verdictOf(side, baseline, await signsOf(baseline, side, renamed)))
  }
  return signsOf ? changes : { ...changes, verdicts: undefined }
}
