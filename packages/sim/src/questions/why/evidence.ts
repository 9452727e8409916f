import type { DeviationRule } from '../../plan/plan.ts'
import type { Tally } from '../../plan/tally.ts'
import { sumsIn } from '../../plan/tally.ts'
import type { Yardstick } from '../../result/deviation.ts'
import type { EstimateTable, Findings } from '../../schema/result.ts'
import type { Estimate } from '../../statistics/intervals.ts'
import { negated } from '../../statistics/intervals.ts'
import type { Survey } from './survey.ts'

/** A way in which one seat played, and what it lost by that. */
export interface Tried {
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
  readonly tried: readonly Tried[]
}

/** What `why` has found of a game's moves. `hedge` is the words for "with these bots". */
export interface MoveEvidence {
  readonly survey: Survey
  readonly experiments: Experiments | undefined
  readonly yardstick: Yardstick
  readonly unit: string
  readonly confidence: number
  readonly hedge: string
  /** Who is experimented on: a co-operative table as a whole, and otherwise a seat. */
  readonly who: 'a seat' | 'the table'
}

type Row = EstimateTable['rows'][number]

export const NOTHING: Findings = { findings: [], tables: [] }

export function triedAs({ experiments }: MoveEvidence, rule: Tried['rule'], name?: string): Tried | undefined {
  return experiments?.tried.find((each) => each.rule === rule && (name === undefined || each.name === name))
}

/** Whether the handicap had to be lifted, for the game to end, in more than a few games. */
export function drags({ tally }: Tried): boolean {
  return sumsIn(tally, 'deviation/lapses').n > 0.05 * sumsIn(tally, 'deviation/payoff').n
}

export function rowOf({ yardstick }: MoveEvidence, label: string, tried: Tried): Row {
  const remark = drags(tried) ? 'or worse: the game drags on' : tried.isReal ? undefined : 'within chance'
  return { label, values: { result: yardstick.result(tried.tally), change: negated(tried.loss) }, remark }
}

export function columnsOf({ yardstick }: MoveEvidence): EstimateTable['columns'] {
  return [yardstick.column, { key: 'change', label: yardstick.per, unit: yardstick.unit }]
}
