import type { DeviationRule } from '../../plan/plan.ts'
import type { Tally } from '../../plan/tally.ts'
import { sumsIn } from '../../plan/tally.ts'
import type { PayoffMeasure } from '../../result/payoff-measure.ts'
import type { EstimateTable, Findings } from '../../schema/result.ts'
import type { Estimate } from '../../statistics/intervals.ts'
import { negated } from '../../statistics/intervals.ts'
import type { Survey } from './survey.ts'

/** A way in which one seat played, and what it lost by that. */
export interface Ablation {
  readonly rule: DeviationRule
  readonly name: string
  readonly tally: Tally
  readonly loss: Estimate
  readonly isReal: boolean
}

export interface Experiments {
  readonly games: number
  /** The seat's games when it plays as the others do. */
  readonly before: Tally
  readonly tried: readonly Ablation[]
}

/** What `why` has found of a game's moves. `hedge` is the words for "with these bots". */
export interface MoveEvidence {
  readonly survey: Survey
  readonly experiments: Experiments | undefined
  readonly payoffs: PayoffMeasure
  readonly unit: string
  readonly confidence: number
  readonly hedge: string
  /** Who is experimented on: a co-operative table as a whole, and otherwise a seat. */
  readonly who: 'a seat' | 'the table'
}

export type SkillEvidence = Pick<MoveEvidence, 'experiments' | 'payoffs' | 'hedge' | 'who'>

type Row = EstimateTable['rows'][number]

export const NOTHING: Findings = { findings: [], tables: [] }

export function triedAs({ experiments }: SkillEvidence, rule: Ablation['rule'], name?: string): Ablation | undefined {
  return experiments?.tried.find((each) => each.rule === rule && (name === undefined || each.name === name))
}

/** Whether the handicap had to be lifted, for the game to end, in more than a few games. */
export function hitDeviationLimit({ tally }: Ablation): boolean {
  return sumsIn(tally, 'deviation/lapses').n > 0.05 * sumsIn(tally, 'deviation/payoff').n
}

export function rowOf({ payoffs }: SkillEvidence, label: string, tried: Ablation): Row {
  const remark = hitDeviationLimit(tried) ? 'or worse: the game drags on' : tried.isReal ? undefined : 'within chance'
  return { label, values: { result: payoffs.result(tried.tally), change: negated(tried.loss) }, remark }
}

export function columnsOf({ payoffs }: SkillEvidence): EstimateTable['columns'] {
  return [payoffs.column, { key: 'change', label: payoffs.per, unit: payoffs.unit }]
}
