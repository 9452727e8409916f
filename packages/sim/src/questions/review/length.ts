import { unfinishedShare } from '../../result/unfinished.ts'
import { conclusionsOnVariant, onUnfinished } from '../../result/variant-conclusions.ts'
import type { Conclusion, Target, VariantResult } from '../../schema/result.ts'
import { asksForFairness } from '../../schema/target.ts'
import { replayOf, type Table } from '../balance/table.ts'

/** A missed target ranks as a fault of this many fair shares would. */
const HARM_OF_A_MISS = 0.3
/** A game that nobody finishes spoils every seat's evening. */
const HARM_OF_A_STALL = 4

function withHarm(found: Conclusion, result: VariantResult): Conclusion {
  const harm = found.kind === 'stalls' ? HARM_OF_A_STALL * unfinishedShare(result) : HARM_OF_A_MISS
  return { ...found, subject: null, variant: undefined, ...(found.status === 'problem' && { harm }) }
}

/** How long the game takes and whether it ends, against any target but fairness, which the seats' own verdict answers. */
export function onLength(result: VariantResult, target: Target | undefined): Conclusion[] {
  const isLively = target?.kind === 'lively' && result.lively?.answer !== 'lively'
  return conclusionsOnVariant(result, asksForFairness(target) && !isLively ? undefined : target)
    .filter(({ kind }) => kind !== 'seats')
    .map((found) => withHarm(found, result))
}

/** The same conclusions, each problem with a game to watch; and any dead ends that only another kind of player finds. */
export function withGamesToWatch(found: readonly Conclusion[], usual: Table, others: readonly Table[]): Conclusion[] {
  const watched = (each: Conclusion, table: Table): Conclusion => {
    const wanted =
      each.kind === 'stalls' ? 'unfinished' : table.result.verdict?.answer === 'too-fast' ? 'shortest' : 'longest'
    return each.status === 'problem' ? { ...each, replay: replayOf(table, wanted) } : each
  }
  const theirs = others.flatMap((table) =>
    onUnfinished(table.result).map((each) =>
      watched({ ...withHarm(each, table.result), text: `With ${table.name}: ${each.text}` }, table),
    ),
  )
  return [...found.map((each) => watched(each, usual)), ...(found.some(({ kind }) => kind === 'stalls') ? [] : theirs)]
}
