// Other sizes of table. All are screened with a player that needs no training, and the worst is put to the whole panel.

import { benchmarkBot, type Variant } from '../../plan/plan.ts'
import { unfinishedShare } from '../../result/unfinished.ts'
import { onUnfinished } from '../../result/variant-conclusions.ts'
import { type Answer, conclusion } from '../../schema/conclusion.ts'
import type { Conclusion, EstimateTable, VariantResult } from '../../schema/result.ts'
import { listed, uncapital } from '../../text/words.ts'
import { unsettled } from '../balance/control.ts'
import type { Change, Panel } from '../balance/panel.ts'
import { causeOf } from '../balance/seats/cause.ts'
import { faultInSeats } from '../balance/seats/judge.ts'
import { inFairShares, widestLead } from '../balance/seats/sides.ts'
import { gamesWithin, replayOf } from '../balance/table.ts'
import { gapOf } from '../tune/miss.ts'

const KIND = 'player-counts'
const KEY = 'players'
const MOST_COUNTS = 6
const SCREENING = { games: 3000, budget: 1e6 }
/** It is not the table that was asked about, so its faults rank after those of that one. */
const HARM = 0.05

/** None if the study says how many play. */
function otherCounts({ inquiry: { session }, base }: Panel): Change[] {
  const declared = session.info.options[KEY]
  if (declared?.type !== 'integer' || session.study.fixed.some(({ key }) => key === KEY)) return []
  const value = Number(base.options[KEY])
  const [least, most] = [Math.max(2, declared.min, Math.ceil(value / 2)), Math.min(declared.max, 2 * value)]
  const step = Math.ceil((most - least) / MOST_COUNTS) || 1
  const range = Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, index) => least + step * index)
  const dial = { key: KEY, value, help: KEY }
  return (session.info.playerCounts ?? range).filter((to) => to !== value).map((to) => ({ dial, to }))
}

/** Above 0 where something may be amiss. */
function suspicionOf(result: VariantResult): number {
  if (onUnfinished(result).length > 0) return 100 + unfinishedShare(result)
  return result.fairness.answer === 'uneven' ? inFairShares(result, widestLead(result)) : 0
}

function countTable(results: readonly VariantResult[], bot: string): EstimateTable {
  const [{ length, goal, tableWins }] = results
  const unit = goal === 'score' && !tableWins ? 'number' : 'share'
  return {
    name: 'player-counts',
    title: 'Other numbers of players',
    caption: `With ${bot} alone.`,
    subject: 'table',
    columns: [
      { key: 'length', label: `mean ${length.unit}`, unit: 'number' },
      { key: 'finished', label: 'games that finish', unit: 'share' },
      { key: 'seats', label: tableWins ? 'games won' : 'widest gap from a fair result', unit },
    ],
    rows: results.map((result) => ({
      label: `${result.options[KEY]} players`,
      values: { length: result.length.mean, finished: result.finished, seats: result.tableWins ?? gapOf(result) },
    })),
    chart: { bars: 'seats' },
    shows: [KIND],
  }
}

async function judgeCount(panel: Panel, change: Change): Promise<Conclusion | undefined> {
  const there = await panel.changed([change], 'players', { isBrief: true })
  const subject = `${change.to} players`
  const retold = (found: Conclusion, more = ''): Conclusion => ({
    ...found,
    kind: KIND,
    subject,
    variant: undefined,
    harm: HARM,
    headline: found.headline && `With ${subject}, ${uncapital(found.headline)}`,
    text: `With ${subject}, ${uncapital(found.text)}${more}`,
  })
  const usual = await there.table(there.usual)
  const [stalls] = onUnfinished(usual.result)
  if (stalls) return retold({ ...stalls, replay: replayOf(usual, 'unfinished') })
  const obstacle = await there.obstacle()
  if (obstacle) return unsettled(KIND, `the seats are even with ${subject}`, obstacle, { subject })
  const fault = faultInSeats(await there.tables())
  return fault && retold(fault.conclusion, fault.side && ` ${(await causeOf(there, fault.side)).text}`)
}

export async function onPlayerCounts(panel: Panel): Promise<Answer> {
  const { inquiry, base, usual } = panel
  const { session, runner } = inquiry
  const bots = base.bots.some(({ training, saved }) => training ?? saved)
    ? [await session.bot(benchmarkBot(session.info))]
    : usual.bots
  const [like] = await session.variants.reseated([base], bots)
  const tried: { change: Change; variant: Variant }[] = []
  for (const change of otherCounts(panel)) {
    const variant = await panel.variantWith([change], like)
    if (variant) tried.push({ change, variant })
  }
  if (tried.length === 0) return { findings: [], tables: [] }
  const { results } = await runner.run({
    phase: 'Trying other numbers of players',
    variants: tried.map(({ variant }) => variant),
    games: gamesWithin(inquiry, tried[tried.length - 1].variant, SCREENING.games, SCREENING.budget),
    series: 'players',
    isAside: true,
  })
  const [worst] = [...results.keys()].sort((a, b) => suspicionOf(results[b]) - suspicionOf(results[a]))
  const judged = suspicionOf(results[worst]) > 0 ? tried[worst].change : undefined
  const found = judged && (await judgeCount(panel, judged))
  const rest = tried.flatMap(({ change }) => (found && change === judged ? [] : String(change.to)))
  const text = `The game was only sampled with ${listed(rest)} players. For a verdict on one of those, give players=N.`
  return {
    findings: [...(found ? [found] : []), ...(rest.length > 0 ? [conclusion(KIND, 'info', text)] : [])],
    tables: [countTable(results, listed(bots.map(({ label }) => label)))],
  }
}
