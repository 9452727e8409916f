import type { Reply } from '../../kit/question.ts'
import { type Answer, conclusion, isBadNews } from '../../schema/conclusion.ts'
import type { Conclusion, VariantResult } from '../../schema/result.ts'
import { asksForFairness, verdictConclusion } from '../../schema/target.ts'
import { InputError } from '../../text/errors.ts'
import { counted, listed, someOf } from '../../text/words.ts'
import { judgeCards, withCardFixes } from '../balance/cards/judge.ts'
import { cardTable } from '../balance/cards/table.ts'
import { confirmedBy, fixOf } from '../balance/fix.ts'
import { Panel } from '../balance/panel.ts'
import { saveSheet } from '../balance/saving.ts'
import { judgeSeats, seatTable } from '../balance/seats/judge.ts'
import { withSeatFix } from '../balance/seats/mend.ts'
import type { GeneralQuestion, HostInquiry } from '../general.ts'

export interface PriceAnswer extends Answer {
  /** `building` is the name of any kind of card. */
  changes: { building: string; from: number; to: number }[]
  /** The cards that are still too strong or unbought. */
  unmended: string[]
}

function changesIn({ changes, cards }: Panel): PriceAnswer['changes'] {
  return changes.map(({ dial, to }) => ({
    building: cards?.cards.find(({ cost }) => cost?.key === dial.key)?.name ?? dial.key,
    from: Number(dial.value),
    to: Number(to),
  }))
}

/** The advice, given what was found at the present costs and the game as it was last mended. */
function adviceOn(found: readonly Conclusion[], priced: Panel): Conclusion {
  const changes = changesIn(priced)
  const left = found.filter((each) => isBadNews(each) && !each.fix)
  const rest = left.map(({ headline, text }) => headline ?? text).join(' ')
  if (changes.length > 0) {
    const told = listed(changes.map(({ building, from, to }) => `the ${building} from ${from} to ${to}`))
    const headline = `Change ${counted(changes.length, 'costs')}: ${told}.`
    const text = `${headline} That is confirmed ${confirmedBy(priced)}.${rest && ` It does not mend everything. ${rest}`}`
    return conclusion('costs', 'problem', text, { headline, fix: fixOf(priced), checked: left.length > 0 })
  }
  if (left.some(({ status }) => status === 'problem'))
    return conclusion('costs', 'problem', `No change of cost was found that helps. ${rest}`, { checked: true })
  if (left.length > 0) return conclusion('costs', 'unknown', `No cost can be advised. ${rest}`, { checked: true })
  const noun = priced.cards?.words.card
  return conclusion(
    'costs',
    'fine',
    `Leave the costs as they are: with ${priced.names}, no ${noun} is too strong or goes unbought.`,
  )
}

async function resultOf(panel: Panel, label: string): Promise<VariantResult> {
  return { ...(await panel.table(panel.usual)).result, label }
}

async function ask(inquiry: HostInquiry): Promise<Reply<PriceAnswer>> {
  const { study, info, variants } = inquiry.session
  const { target } = study
  const panel = await Panel.of(inquiry, await variants.sole('price'))
  const { cards = [], unplayed = [] } = panel.cards ?? {}
  if (!cards.some(({ cost }) => cost) && unplayed.length === 0)
    throw new InputError(
      `price: ${info.title} has no cards to price. It needs a cardList with a cost column, and a move that takes a card, such as { buy: card }.`,
    )
  const verdict = await judgeCards(panel)
  const { conclusions, mending } = await withCardFixes(panel, verdict, 'cost')
  const seats = asksForFairness(target) ? await judgeSeats(panel) : undefined
  const evened = seats && (await withSeatFix(panel, seats, { conclusions, mending }, true))
  const priced = evened?.mended ?? mending?.panel ?? panel
  const found = [...conclusions, ...(evened ? [evened.conclusion] : [])]
  const advice = adviceOn(found, priced)
  const before = await resultOf(panel, 'at the present costs')
  const after = priced === panel ? before : await resultOf(priced, 'at the new costs')
  const onTarget = target && target.kind !== 'fair' ? [verdictConclusion(after, target)] : []
  const unmended = conclusions.flatMap(({ status, fix, subject }) => (status === 'problem' && !fix && subject) || [])
  return {
    variants: [...new Set([after, before])],
    notes: advice.status === 'unknown' ? [] : await saveSheet(priced),
    answer: {
      changes: changesIn(priced),
      unmended,
      findings: [
        advice,
        ...(unmended.length > 0
          ? [`Not mended by any cost: ${someOf(unmended)}. townsim review tries other numbers too.`]
          : []),
        ...onTarget.map((each) => ({ ...each, text: `${after === before ? '' : 'At the new costs: '}${each.text}` })),
        ...found,
      ],
      tables: [
        ...(verdict.weighing ? [cardTable(verdict.weighing)] : []),
        ...(seats && verdict.weighing ? [seatTable(verdict.weighing.tables)] : []),
      ],
    },
  }
}

export const price: GeneralQuestion<PriceAnswer> = {
  usage: '[GAME] [key=value…]',
  help: 'costs at which no card is too strong or goes unbought',
  title: ({ title }) => `What should things cost in ${title}?`,
  savesSheet: 'sheet',
  answersTarget: true,
  needsCards: true,
  identity: ({ target }) => [target],
  ask,
}
