import type { Variant } from '../../plan/plan.ts'
import { PayoffMeasure } from '../../result/payoff-measure.ts'
import type { Changes, EstimateTable, VariantResult } from '../../schema/result.ts'
import type { HostInquiry } from '../general.ts'
import { Survey } from '../why/survey.ts'
import { onUsage } from '../why/usage.ts'
import { compare } from './compare.ts'
import { figuresIn, figuresOf } from './moved.ts'
import { signsAtTables } from './signs.ts'

/** Past this many variants, a sweep does not say what each of them moved. */
const MOST_COMPARED = 12
const RECORD_GAMES = 5000

/** Where a sweep's variants differ in a sheet, it looks inside their games for what that moved. */
export async function compareSheets(
  inquiry: HostInquiry,
  variants: readonly Variant[],
  results: readonly VariantResult[],
  baseline: number,
): Promise<Changes | undefined> {
  const { session, runner } = inquiry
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
    variant: variants[index],
    players: result.seats.length,
    figures: [...figuresOf(result), ...figuresIn([...(records[index] ?? []), ...cardsIn(index)])],
  }))
  return compare(session, all, all[baseline], signsAtTables(inquiry))
}
