import { type Answer, conclusionsIn } from '../../schema/conclusion.ts'
import type { CardVerdict } from '../balance/cards/judge.ts'
import { unsettled } from '../balance/control.ts'
import type { Panel } from '../balance/panel.ts'
import { ANY_BROKEN, judgeStrategies, STRATEGY } from '../balance/strategies/judge.ts'
import { hasNamedHabits } from '../balance/strategies/take-away.ts'
import { respondTo } from '../exploit/respond.ts'

const CONFIRMING_GAMES = 2000

/** Why no strategy is looked for, as a clause. */
async function reasonToWait(panel: Panel, { conclusions }: CardVerdict): Promise<string | undefined> {
  if (panel.base.traits?.unplayed) return 'some text is not played'
  const strong = conclusions.find(({ kind, status }) => kind === 'too-strong' && status === 'problem')
  return strong ? `the ${strong.subject} would hide any other. Mend it, and review the game again` : panel.obstacle()
}

/** Self-play has found what one seat can, so a best response is trained only for pacts, or where habits have no names. */
export async function onStrategies(panel: Panel, cards: CardVerdict): Promise<Answer> {
  const { result } = await panel.table(panel.usual)
  if (!result.metrics.decisions.value) return { findings: [], tables: [] }
  const reason = await reasonToWait(panel, cards)
  if (reason) return { findings: [unsettled(STRATEGY, ANY_BROKEN, reason)], tables: [] }
  const table = await panel.table()
  const deviators = await panel.inquiry.session.call('listDeviators', { options: panel.base.options })
  const isNeeded = !hasNamedHabits(table) || deviators.some((seats) => seats.length > 1)
  const response = isNeeded ? await respondTo(table, CONFIRMING_GAMES) : undefined
  const { conclusion, tables } = await judgeStrategies(panel, cards, response)
  if (!response || conclusion.status !== 'problem' || tables.length > 0) return { findings: [conclusion], tables }
  const text = [conclusion.text, ...conclusionsIn(response.details.findings, STRATEGY).map((each) => each.text)].join(
    ' ',
  )
  return { findings: [{ ...conclusion, text }], tables: response.details.tables }
}
