import type { Options } from '@townsim/engine/options'
import type { Variant } from '../../plan/plan.ts'
import { PayoffMeasure } from '../../result/payoff-measure.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { EstimateTable, Findings, VariantResult } from '../../schema/result.ts'
import { counted } from '../../text/words.ts'
import { Survey } from '../why/survey.ts'
import { onUsage } from '../why/usage.ts'
import type { NamedEstimate } from './moved.ts'
import { figuresIn, figuresOf, whatMoved } from './moved.ts'

/** Past this many variants, a sweep does not say what each of them moved. */
const MOST_COMPARED = 12
const RECORD_GAMES = 5000
const MOST_EDITS = 10

export interface Compared {
  readonly label: string
  readonly options: Options
  readonly figures: readonly NamedEstimate[]
  /** The size of its table, where variants may differ in that. */
  readonly players?: number
}

/** For each variant but the baseline: how its sheets differ, and what that and its other options moved. */
export async function compare(
  { call, study }: Pick<Session, 'call'> & { study: { confidence: number } },
  all: readonly Compared[],
  baseline: Compared,
): Promise<Findings> {
  const parts: Findings[] = []
  for (const { label, options, figures, players } of all.filter((each) => each !== baseline)) {
    const edits = await call('listEdits', { before: baseline.options, after: options })
    // A fair share changes with the table, and so every win share would seem to move.
    const isAlike = players === baseline.players
    const comparable = figures.filter(({ unit }) => isAlike || (unit !== 'share' && unit !== 'points'))
    const { findings, tables } = whatMoved(baseline.figures, comparable, study.confidence, label)
    const more = edits.length > MOST_EDITS ? `; and ${counted(edits.length - MOST_EDITS, 'more')}` : ''
    const told = edits.length > 0 ? ` Edits: ${edits.slice(0, MOST_EDITS).join('; ')}${more}.` : ''
    parts.push({
      findings: [
        `From ${baseline.label} to ${label}.${told} ${findings[0]}${isAlike ? '' : ' Shares are not compared between tables of different sizes.'}`,
      ],
      tables,
    })
  }
  return { findings: parts.flatMap(({ findings }) => findings), tables: parts.flatMap(({ tables }) => tables) }
}

/** Where a sweep's variants differ in a sheet, it looks inside their games for what that moved. */
export async function compareSheets(
  session: Session,
  runner: Runner,
  variants: readonly Variant[],
  results: readonly VariantResult[],
  baseline: number,
): Promise<Findings | undefined> {
  const { info, study, call } = session
  const sheetsOf = ({ options }: Variant): string => JSON.stringify(Object.keys(info.sheets).map((key) => options[key]))
  if (variants.length > MOST_COMPARED || new Set(variants.map(sheetsOf)).size === 1) return undefined
  const { confidence } = study
  const hasCards = variants[0].traits?.isPlain
  const games = Math.min(results[0].games, RECORD_GAMES)
  const stage =
    info.hasRecord || hasCards
      ? await runner.run({
          phase: 'Comparing the sheets',
          variants,
          games,
          probe: true,
          survey: hasCards,
          isAside: true,
        })
      : undefined
  const records = stage && info.hasRecord ? await call('record', { stage, confidence }) : []
  const cardsIn = (index: number): readonly EstimateTable[] => {
    if (!stage || !hasCards) return []
    const survey = new Survey(stage.tallies[index], confidence)
    const payoffs = new PayoffMeasure(variants[index], info.unit, confidence)
    return onUsage(
      { survey, payoffs, confidence, experiments: undefined, unit: info.unit, hedge: '', who: 'a seat' },
      'card',
    ).tables
  }
  const all = results.map((result, index) => ({
    ...result,
    players: result.seats.length,
    figures: [...figuresOf(result), ...figuresIn([...(records[index] ?? []), ...cardsIn(index)])],
  }))
  return compare(session, all, all[baseline])
}
