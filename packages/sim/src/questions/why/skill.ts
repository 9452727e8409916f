import type { EstimateTable, Findings } from '../../schema/result.ts'
import type { Ablation, SkillEvidence } from './evidence.ts'
import { columnsOf, NOTHING, rowOf, triedAs } from './evidence.ts'

/** The other player has games of its own, so only its change can be set beside the other rows. */
function rivalRow({ values: { change }, ...row }: EstimateTable['rows'][number]): EstimateTable['rows'][number] {
  return { ...row, values: { change } }
}

export function onSkill(evidence: SkillEvidence): Findings {
  const { experiments, payoffs, hedge, who } = evidence
  const [random, slips, rival] = (['random', 'slips', 'bot'] as const).map((rule) => triedAs(evidence, rule))
  if (!experiments || !random || !slips) return NOTHING
  const { before } = experiments
  const bar = payoffs.bar(before, payoffs.winShare(before).value ?? 0, 1)
  const sensible = rival ? [slips, rival] : [slips]
  const isLarge = ({ isReal, loss: { low, high } }: Ablation): boolean =>
    isReal && ((low ?? 0) >= bar || (high ?? 0) <= -bar)
  const isSmall = ({ loss: { low, high } }: Ablation): boolean =>
    low !== null && high !== null && Math.max(-low, high) < bar / 2
  const verdict = sensible.some(isLarge)
    ? 'Skill counts for much, even between sensible players.'
    : sensible.every(isSmall)
      ? isSmall(random)
        ? random.isReal
          ? 'In any one game, luck far outweighs skill.'
          : `How ${who} plays is not shown to change how it fares.`
        : 'Small differences in skill decide little.'
      : sensible.some(({ isReal }) => isReal)
        ? 'Skill shows, even between sensible players.'
        : 'These games are too few to tell sensible players apart; more --games would.'
  const other = rival ? `, and playing as ${rival.name} ${payoffs.costs(rival.loss)}` : ''
  return {
    findings: [
      `Luck or skill, ${hedge}. ${verdict} A slip at one decision in ten ${payoffs.costs(slips.loss)}${other}. Playing wholly at random, ${who} ${payoffs.told(random.tally)}.`,
    ],
    tables: [
      {
        name: 'skill',
        title: 'Luck or skill',
        caption:
          who === 'a seat'
            ? `One seat plays otherwise than the rest.${payoffs.unit === 'points' ? ' A draw counts as a shared win.' : ''}`
            : undefined,
        subject: `${who} plays`,
        columns: columnsOf(evidence),
        rows: [
          ...(rival ? [rivalRow(rowOf(evidence, `as ${rival.name}`, rival))] : []),
          { label: 'as usual', values: { result: payoffs.result(before) } },
          rowOf(evidence, 'with a slip in ten', slips),
          rowOf(evidence, 'at random', random),
        ],
      },
    ],
  }
}
