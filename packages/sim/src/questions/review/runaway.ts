import { conclusion } from '../../schema/conclusion.ts'
import type { Conclusion } from '../../schema/result.ts'
import { percent, plain, twoDigits, withError } from '../../statistics/digits.ts'
import { mapEstimate } from '../../statistics/intervals.ts'
import { capital } from '../../text/words.ts'
import { unsettled } from '../balance/control.ts'
import { replayOf, type Table } from '../balance/table.ts'
import { leadIn } from '../why/lead.ts'

const KIND = 'runaway-leader'
/** A leader runs away if, at half time, this part of its rivals' chances is gone. */
const DECIDED = 0.8

/** Whether the game is decided by half time, and the odds of a comeback. */
export function onRunaway(tables: readonly Table[]): Conclusion[] {
  const [table] = tables
  const { result, inquiry } = table
  const sides = result.teams?.length ?? result.seats.length
  if (sides === 1) return []
  const leads = tables.flatMap(({ tally, name }) => {
    const lead = leadIn(tally, inquiry.session.study.confidence)
    if (!lead || lead.leaderWins.value === null) return []
    return { ...lead, name, decided: mapEstimate(lead.leaderWins, (wins) => (wins - 1 / sides) / (1 - 1 / sides)) }
  })
  if (leads.length < tables.length) {
    const text =
      'The game does not show who leads at half time, so comebacks are not counted. Give it a standing or a score.'
    return [conclusion(KIND, 'info', text)]
  }
  const [{ leaderWins, comebacks, changes, decided }] = leads
  const roundly = (share: number | null): string => percent(twoDigits(share ?? 0))
  const odds = `the leader at half time wins ${roundly(leaderWins.value)} of games, and a player who is last or level for last wins ${roundly(comebacks.value)}`
  const figures = leads
    .map((each) => `with ${each.name} the leader wins ${withError(each.leaderWins, 'share')}`)
    .join('; ')
  const running = leads.filter((each) => (each.decided.low ?? 0) > DECIDED)
  if (running.length === 0)
    return [conclusion(KIND, 'info', `Comebacks: ${odds}. ${capital(figures)}.`, { estimate: comebacks })]
  if (running.length < leads.length)
    return [unsettled(KIND, 'the leader runs away', `the players disagree: ${figures}`)]
  const headline = `The leader runs away: ${odds}.`
  const cause = `An early lead lasts: it changes hands only ${plain(changes.value ?? 0)} times a game.`
  const more = { headline, estimate: leaderWins, harm: (decided.value ?? 0) / 4, replay: replayOf(table, 1) }
  return [conclusion(KIND, 'problem', `${headline} ${cause} ${capital(figures)}.`, more)]
}
