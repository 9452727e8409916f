import type { Findings } from '../../schema/result.ts'
import { withError } from '../../statistics/digits.ts'
import { mapEstimate, negated } from '../../statistics/intervals.ts'
import { singular } from '../../text/words.ts'
import type { MoveEvidence } from './evidence.ts'

export function onChoices({ survey, unit }: MoveEvidence): Findings {
  if (survey.perGame('choices') === 0)
    return { findings: ['No seat ever has a choice: the game plays itself.'], tables: [] }
  const { perUnit, perGame, share, among } = survey.choices()
  const [each, often] = unit === 'moves' || perUnit.value === null ? ['game', perGame] : [singular(unit), perUnit]
  // A game may make forced moves by itself, so that none is seen here.
  const forced = share.value === 1 ? undefined : mapEstimate(negated(share), (value) => 1 + value)
  const rest = forced ? `; ${withError(forced, 'share')} of moves are forced` : ''
  return {
    findings: [`Real choices come ${withError(often)} times a ${each}, each among ${withError(among)} moves${rest}.`],
    tables: [
      {
        name: 'choices',
        title: 'Real choices',
        caption: 'A choice is real if there is more than one legal move. Those of all seats are counted.',
        subject: '',
        columns: [
          { key: 'choices', label: 'real choices', unit: 'number' },
          { key: 'among', label: 'moves to choose from', unit: 'number' },
          ...(forced ? [{ key: 'forced', label: 'forced moves', unit: 'share' as const }] : []),
        ],
        rows: [{ label: `a ${each}`, values: { choices: often, among, ...(forced && { forced }) } }],
      },
    ],
  }
}
