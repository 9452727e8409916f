import { botFor } from '../../../run/strength.ts'
import { conclusion } from '../../../schema/conclusion.ts'
import type { Conclusion, EstimateTable } from '../../../schema/result.ts'
import { withError } from '../../../statistics/digits.ts'
import type { BestResponse } from '../../exploit/respond.ts'
import type { CardVerdict } from '../cards/judge.ts'
import { allClear, unsettled } from '../control.ts'
import type { Panel } from '../panel.ts'
import type { Table } from '../table.ts'
import { gainBy, strategyControl } from './control.ts'
import { type TakenAway, takeAwayHabits } from './take-away.ts'

export const STRATEGY = 'broken-strategy'
export const ANY_BROKEN = 'any strategy is broken'

export interface StrategyVerdict {
  readonly conclusion: Conclusion
  readonly tables: readonly EstimateTable[]
}

function onTrick({ table, rival, habits }: TakenAway): Conclusion | undefined {
  const { payoffs, bar, name } = table
  const trick = habits.find(({ least }) => least > bar)
  if (!trick) {
    const open = habits.find(({ most }) => most >= 2 * bar)
    const reason = `these games do not rule out that a seat gains ${payoffs.amount(2 * bar)} by one habit (${open?.habit}). More --games would settle it`
    return open && unsettled(STRATEGY, ANY_BROKEN, reason)
  }
  const { habit, worth, replay } = trick
  const headline = `One trick decides too much, and is worth ${payoffs.amount(worth.value ?? 0)}: ${habit}.`
  const text = `${headline} It is how ${name} have learned to play, so no new strategy gains by it; making just those choices as ${rival} does ${payoffs.costs(worth)}.`
  return conclusion(STRATEGY, 'problem', text, {
    headline,
    estimate: worth,
    harm: (worth.value ?? 0) / bar / 4,
    replay,
  })
}

function habitTable({ table: { payoffs, bar, name }, rival, habits }: TakenAway): EstimateTable {
  return {
    name: 'tricks',
    title: `The habits of ${name}`,
    caption: `What one seat loses when it makes those choices as ${rival} does, on paired games.`,
    subject: 'a player',
    columns: [{ key: 'worth', label: payoffs.per, unit: payoffs.unit }],
    rows: habits.map(({ habit, worth }) => ({ label: habit, values: { worth } })),
    chart: { bars: 'worth', reference: { value: bar, meaning: 'where a habit becomes a broken strategy' } },
    shows: [STRATEGY],
  }
}

/** A strategy that beats one kind of player may show only that they are weak. It must beat another kind too. */
async function crossChecked(
  panel: Panel,
  { conclusion: found, exploit, saved, table: own }: BestResponse,
): Promise<Conclusion> {
  const other = (await panel.tables()).find((table) => table !== own)
  if (!other) return found
  const there: Table = { ...other, seats: exploit.seats, bar: exploit.bar / 2 }
  const { worth, least } = await gainBy(there, botFor(saved.model), {
    phase: `Trying the strategy against ${other.name}`,
  })
  const told = `against ${other.name} it gains ${withError(worth, other.payoffs.unit)} ${other.payoffs.per}`
  const isAlike = other.variant.bots[0].name === own.variant.bots[0].name
  if (least > there.bar && !isAlike) return { ...found, text: `${found.text} It holds with other players: ${told}.` }
  const doubt = isAlike ? 'these players all learned alike, and may share a weakness' : 'the players disagree'
  const reason = `${doubt}. Against ${own.name} a strategy gains ${withError(exploit.gain, other.payoffs.unit)}, and ${told}`
  return unsettled(STRATEGY, ANY_BROKEN, reason, { harm: found.harm, replay: found.replay })
}

/**
 * Whether any strategy is broken, given what is known of the cards and any best response that was trained. `training` is
 * that response's, or 0 for the game's default.
 */
export async function judgeStrategies(
  panel: Panel,
  cards: CardVerdict,
  response: BestResponse | undefined,
  training = 0,
): Promise<StrategyVerdict> {
  const table = await panel.table()
  const answered =
    response?.conclusion.status === 'problem' ? await crossChecked(panel, response) : response?.conclusion
  if (answered?.status === 'problem') return { conclusion: answered, tables: [] }
  const takenAway = await takeAwayHabits(table)
  const tables = takenAway?.habits.length ? [habitTable(takenAway)] : []
  const trick = takenAway && onTrick(takenAway)
  const doubt = [trick, answered].find((each) => each && each.status !== 'info')
  if (doubt) return { conclusion: doubt, tables }
  if (cards.weighing && !cards.control)
    return {
      conclusion: unsettled(STRATEGY, ANY_BROKEN, `not every ${cards.weighing.set.words.card} has been cleared`),
      tables,
    }
  const control = cards.control
    ? {
        ...cards.control,
        text: `a ${cards.weighing?.set.words.card} was made too good, and they ${cards.control.isFound ? 'found' : 'did not find'} it`,
      }
    : await strategyControl(response?.table ?? table, training)
  const most = Math.max(0, ...(takenAway?.habits ?? []).map((habit) => habit.most))
  const bounds = [answered?.text, takenAway && `No habit of ${table.name} is worth over ${table.payoffs.amount(most)}.`]
  const words = { headline: 'No strategy is broken.', bound: bounds.filter(Boolean).join(' '), question: ANY_BROKEN }
  return { conclusion: { ...allClear(STRATEGY, control, words), estimate: answered?.estimate }, tables }
}
