import type { Conclusion } from '../../../schema/result.ts'
import { withError } from '../../../statistics/digits.ts'
import { type Control, unsettled } from '../control.ts'
import { withFix } from '../fix.ts'
import type { Panel } from '../panel.ts'
import {
  onDoubtful,
  onNeeded,
  onNoneStrong,
  onTooStrong,
  onUnused,
  strengthQuestion,
  type Weighing,
} from './conclusions.ts'
import { cardControl } from './control.ts'
import { isMended, type Mending, mendCards, type Scope } from './mend.ts'
import { type Weighed, weighCards } from './worth.ts'

export interface CardVerdict {
  readonly conclusions: readonly Conclusion[]
  readonly weighing?: Weighing
  /** It is run only where nothing was found. */
  readonly control?: Control
}

const UNNAMED = 'no move takes a card by its name. Put the card in the move, as in { buy: card }'

/** Which cards are too strong, and which are never worth taking. A game with no cards to take has no conclusion. */
export async function judgeCards(panel: Panel): Promise<CardVerdict> {
  const { cards: set } = panel
  if (!set) return { conclusions: [] }
  const { progress } = panel.inquiry.session
  const obstacle =
    set.cards.length + set.unplayed.length === 0 ? UNNAMED : await progress.before(2, () => panel.obstacle())
  if (obstacle) return { conclusions: [unsettled('too-strong', strengthQuestion(set), obstacle)] }
  const tables = await panel.tables()
  const weighing = { set, tables, weighed: await progress.before(1, () => weighCards(panel, tables)) }
  const found = [...onTooStrong(weighing), ...onDoubtful(weighing)]
  const control = found.length === 0 ? await cardControl(panel, weighing.weighed) : undefined
  const onStrength = control ? [onNoneStrong(weighing, control)] : found
  return { conclusions: [...onStrength, ...onUnused(weighing), ...onNeeded(weighing)], weighing, control }
}

function withCardFix(
  problem: Conclusion,
  { panel, weighed }: Mending,
  { tables, set }: Weighing,
  earlier: readonly Conclusion[],
): Conclusion {
  const { worths, mark } = weighed.find(({ card }) => card.name === problem.subject) as Weighed
  const [taken] = worths.map((worth) => worth.taken).sort((a, b) => (b.value ?? 0) - (a.value ?? 0))
  const worth = withError(worths[0].best.worth, tables[0].payoffs.unit)
  return withFix(
    problem,
    panel,
    `it is then worth ${worth}${mark === 'needed' ? ' only for being needed' : ''}, and is ${set.words.taken} in ${withError(taken, 'share')} of games`,
    earlier,
  )
}

/** The same conclusions, with a fix for each problem that has one; and the game as it was last mended. */
export async function withCardFixes(
  panel: Panel,
  { conclusions, weighing }: CardVerdict,
  scope: Scope,
): Promise<{ conclusions: Conclusion[]; mending?: Mending }> {
  const problems = conclusions.filter(({ status }) => status === 'problem')
  if (!weighing || problems.length === 0) return { conclusions: [...conclusions] }
  const present = { panel, weighed: weighing.weighed }
  const unused = problems.flatMap(({ kind, subject }) => (kind === 'never-used' && subject) || [])
  const { mending, spared } = await mendCards(present, unused, scope)
  const fixed: Conclusion[] = []
  for (const each of conclusions) {
    const card = weighing.set.cards.find(({ name }) => name === each.subject)
    if (!card || !problems.includes(each)) fixed.push(each)
    else if (mending && (await isMended(present, mending, card.name)))
      fixed.push(withCardFix(each, mending, weighing, fixed))
    else {
      const isSpared = [card.cost, ...card.figures].some((dial) => dial && spared.includes(dial.key))
      const why = isSpared
        ? `To keep the ${panel.inquiry.session.study.target ? 'target' : 'game about as hard'}, it is left alone.`
        : `No change of its ${scope} was found that mends it.`
      fixed.push({ ...each, text: `${each.text} ${why}` })
    }
  }
  return { conclusions: fixed, mending: fixed.some(({ fix }) => fix) ? mending : undefined }
}
