import { countIn, sumsIn, type Tally } from '../../plan/tally.ts'
import type { Findings } from '../../schema/result.ts'
import { withError } from '../../statistics/digits.ts'
import { type Estimate, meanCount, wilson } from '../../statistics/intervals.ts'

/** What was counted of the lead, if the game says who has it. */
export function leadIn(
  tally: Tally,
  confidence: number,
): Record<'changes' | 'leaderWins' | 'comebacks', Estimate> | undefined {
  if (!tally.has('lead/changes')) return undefined
  const rate = (name: string): Estimate =>
    wilson(countIn(tally, name, 1), countIn(tally, name, 0) + countIn(tally, name, 1), confidence)
  const changes = meanCount(sumsIn(tally, 'lead/changes'), confidence)
  return { changes, leaderWins: rate('lead/leaderWins'), comebacks: rate('lead/comebacks') }
}

export function onLead(tally: Tally, confidence: number): Findings {
  const lead = leadIn(tally, confidence)
  if (!lead) return { findings: [], tables: [] }
  const { changes, leaderWins, comebacks } = lead
  const held =
    leaderWins.value === null
      ? ''
      : `; a sole leader at half time goes on to win ${withError(leaderWins, 'share')} of won games`
  return {
    findings: [`The lead changes ${withError(changes)} times a game${held}.`],
    tables: [
      {
        name: 'lead',
        title: 'The lead',
        caption: 'A comeback is a win by a seat that was last, or level for last, at half time.',
        subject: '',
        columns: [
          { key: 'changes', label: 'lead changes', unit: 'number' },
          { key: 'leaderWins', label: 'half-time leader wins', unit: 'share' },
          { key: 'comebacks', label: 'comebacks', unit: 'share' },
        ],
        rows: [{ label: 'a game', values: { changes, leaderWins, comebacks } }],
      },
    ],
  }
}
