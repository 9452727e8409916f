import type { Findings } from '../../schema/result.ts'
import { withError } from '../../statistics/digits.ts'
import { negated } from '../../statistics/intervals.ts'
import type { MoveEvidence, Tried } from './evidence.ts'
import { columnsOf, NOTHING, rowOf, triedAs } from './evidence.ts'

export function onSkill(evidence: MoveEvidence): Findings {
  const { experiments, yardstick, hedge } = evidence
  const [random, slips, rival] = (['random', 'slips', 'rival'] as const).map((rule) => triedAs(evidence, rule))
  if (!experiments || !random || !slips) return NOTHING
  const { before } = experiments
  const bar = yardstick.bar(before, yardstick.winShare(before).value ?? 0, 1)
  const sensible = rival ? [slips, rival] : [slips]
  const isLarge = ({ isReal, loss: { low, high } }: Tried): boolean =>
    isReal && ((low ?? 0) >= bar || (high ?? 0) <= -bar)
  const isSmall = ({ loss: { low, high } }: Tried): boolean =>
    low !== null && high !== null && Math.max(-low, high) < bar
  const verdict = sensible.some(isLarge)
    ? 'Skill counts for much, even between sensible players.'
    : sensible.every(isSmall)
      ? isSmall(random)
        ? 'How a seat plays hardly changes how it fares.'
        : 'Between sensible players, skill decides little.'
      : sensible.some(({ isReal }) => isReal)
        ? 'Skill shows, even between sensible players.'
        : 'These games are too few to tell sensible players apart.'
  const change = ({ loss }: Tried): string => withError(negated(loss), yardstick.unit)
  const other = rival ? `, and playing as ${rival.name} ${change(rival)}` : ''
  return {
    findings: [
      `Luck or skill, ${hedge}. ${verdict} A slip at one decision in ten is worth ${change(slips)} ${yardstick.per}${other}. A seat that plays wholly at random ${yardstick.told(random.tally)}.`,
    ],
    tables: [
      {
        name: 'skill',
        title: 'Luck or skill',
        caption: `One seat plays otherwise than the rest.${yardstick.unit === 'points' ? ' A draw counts as a shared win.' : ''}`,
        subject: 'the seat plays',
        columns: columnsOf(evidence),
        rows: [
          ...(rival ? [rowOf(evidence, `as ${rival.name}`, rival)] : []),
          { label: 'as the rest do', values: { result: yardstick.result(before) } },
          rowOf(evidence, 'with a slip in ten', slips),
          rowOf(evidence, 'at random', random),
        ],
      },
    ],
  }
}
