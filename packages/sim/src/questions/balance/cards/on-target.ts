import { asksForFairness } from '../../../schema/target.ts'
import type { Change, Panel } from '../panel.ts'
import { tryAtTable } from '../seats/cause.ts'

/** Those of some changes that keep a target of length or difficulty, where it is met. The earlier ones have priority. */
export async function keepingTarget(panel: Panel, changes: readonly Change[]): Promise<Change[]> {
  const table = await panel.table(panel.usual)
  if (asksForFairness(panel.inquiry.session.study.target) || table.result.verdict?.answer !== 'on-target')
    return [...changes]
  const keeps = async (some: readonly Change[]): Promise<boolean> => {
    const variant = await panel.variantWith(some, table.variant)
    const [result] = await tryAtTable(table, variant ? [variant] : [], 'Trying the changes against the target')
    return result?.verdict?.answer === 'on-target'
  }
  if (await keeps(changes)) return [...changes]
  const kept: Change[] = []
  for (const change of changes) if (await keeps([...kept, change])) kept.push(change)
  return kept
}
