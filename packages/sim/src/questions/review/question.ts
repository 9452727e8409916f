// `review` asks every question on balance of one panel of players, and then looks for fixes. The length comes first,
// since it needs no training.

import type { Reply } from '../../kit/question.ts'
import { gamesFor } from '../../plan/budget.ts'
import { lengthBlocks } from '../../report/lengths.ts'
import { type Answer, conclusionsIn, type Finding } from '../../schema/conclusion.ts'
import type { Conclusion } from '../../schema/result.ts'
import { judgeCards, withCardFixes } from '../balance/cards/judge.ts'
import { cardTable } from '../balance/cards/table.ts'
import { Panel } from '../balance/panel.ts'
import { checkSavable, saveSheet } from '../balance/saving.ts'
import { judgeSeats, seatTable } from '../balance/seats/judge.ts'
import { withSeatFix } from '../balance/seats/mend.ts'
import type { GeneralQuestion, HostInquiry } from '../general.ts'
import { onLength, withGamesToWatch } from './length.ts'
import { onLuck } from './luck.ts'
import { onPlayerCounts } from './player-counts.ts'
import { onRunaway } from './runaway.ts'
import { onStrategies } from './strategies.ts'

const LENGTH_GAMES = 5000

async function ask(inquiry: HostInquiry): Promise<Reply> {
  const { session, runner } = inquiry
  const { study, settings, progress } = session
  const settled = (findings: readonly Finding[]): Conclusion[] => {
    const conclusions = conclusionsIn(findings, 'review')
    for (const each of conclusions) settings.onConclusion?.(each)
    return conclusions
  }
  const base = await session.variants.sole('review')
  const panel = await progress.before(5, () => Panel.of(inquiry, base))
  checkSavable(panel)
  const [played] = (await runner.run({ variants: [base], games: gamesFor(study, [base], LENGTH_GAMES) })).results
  const length = settled(onLength(played, study.target))

  const seats = await progress.before(4, () => judgeSeats(panel))
  settled(seats ? [seats.conclusion] : [])
  const cards = await progress.before(2, () => judgeCards(panel))
  settled(cards.conclusions)
  const strategies = await progress.before(1, () => onStrategies(panel, cards))
  const usual = await panel.table(panel.usual)
  const tables = (await panel.obstacle()) ? [] : await panel.tables()
  const others = settled([
    ...strategies.findings,
    ...(tables.length > 0 ? [...onRunaway(tables), ...(await onLuck(tables[0]))] : []),
  ])
  const counts = tables.length > 0 && !played.unplayed ? await onPlayerCounts(panel) : { findings: [], tables: [] }
  others.push(...settled(counts.findings))

  const { conclusions: onCards, mending } = await withCardFixes(panel, cards, 'numbers')
  const evened = seats && (await withSeatFix(panel, seats, { conclusions: onCards, mending }))
  const findings = [
    ...withGamesToWatch(
      length,
      usual,
      tables.filter((table) => table !== usual),
    ),
    ...(evened ? [evened.conclusion] : []),
    ...onCards,
    ...others,
  ]
  return {
    variants: [played],
    notes: await saveSheet(evened?.mended ?? mending?.panel ?? panel),
    answer: {
      findings: findings.map((each) => ({ ...each, checked: true })),
      tables: [
        ...(seats && tables.length > 0 ? [seatTable(tables)] : []),
        ...(cards.weighing ? [cardTable(cards.weighing)] : []),
        ...strategies.tables,
        ...counts.tables,
      ],
    },
  }
}

export const review: GeneralQuestion<Answer> = {
  usage: 'GAME [key=value…] [key=a,b]',
  help: 'what is wrong with this game, worst first, and what would mend it',
  title: ({ title }) => `What is wrong with ${title}?`,
  charts: (_, result) => lengthBlocks(result, result.variants),
  savesSheet: 'mended sheet',
  sweeps: 'each',
  isReview: true,
  answersTarget: true,
  needsNoTarget: true,
  identity: ({ target }) => [target],
  ask,
}
