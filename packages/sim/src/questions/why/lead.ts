import { countIn, sumsIn, type Tally } from '../../plan/tally.ts'
import type { Findings } from '../../schema/result.ts'
import { withError } from '../../statistics/digits.ts'
import { meanCount, wilson } from '../../statistics/intervals.ts'

export function onLead(tally: Tally, confidence: number): Findings {
  if (!tally.has('lead/changes')) return { findings: [], tables: [] }
  const rate = (name: string) =>
    wilson(countIn(tally, name, 1), countIn(tally, name, 0) + countIn(tally, name, 1), confidence)
  const changes = meanCount(sumsIn(tally, 'lead/changes'), confidence)
  const leaderWins = rate('lead/leaderWins')
  const comebacks = rate('lead/comebacks')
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
