import type { VariantResult } from '../../../schema/result.ts'
import { asksForFairness } from '../../../schema/target.ts'
import type { Change, Panel } from '../panel.ts'
import { tryAtTable } from '../seats/cause.ts'

/** With no target, a table that plays together must go on winning about as often. No card is worth much in a hopeless game. */
const MOST_SHIFT = 0.1

/** What a changed game must keep of the designer's, if anything. */
function demandOn(
  { inquiry }: Panel,
  { verdict, tableWins }: VariantResult,
): ((result: VariantResult) => boolean) | undefined {
  const { target } = inquiry.session.study
  if (verdict?.answer === 'on-target' && !asksForFairness(target))
    return (result) => result.verdict?.answer === 'on-target'
  if (!tableWins || target?.kind === 'win') return undefined
  return (result) => Math.abs((result.tableWins?.value ?? 0) - (tableWins.value ?? 0)) <= MOST_SHIFT
}

/** Those of some changes to `panel` that keep the length or difficulty of the `original`. The earlier ones have priority. */
export async function keepingTarget(original: Panel, panel: Panel, changes: readonly Change[]): Promise<Change[]> {
  const isKept = demandOn(original, (await original.table(original.usual)).result)
  if (!isKept) return [...changes]
  const table = await panel.table(panel.usual)
  const keeps = async (some: readonly Change[]): Promise<boolean> => {
    const variant = await panel.variantWith(some, table.variant)
    const [result] = await tryAtTable(table, variant ? [variant] : [], 'Trying the changes against the target')
    return result !== undefined && isKept(result)
  }
  if (await keeps(changes)) return [...changes]
  const kept: Change[] = []
  for (const change of changes) if (await keeps([...kept, change])) kept.push(change)
  return kept
}
