import type { Findings } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { rounded, withError } from '../../statistics/digits.ts'
import { counted, someOf } from '../../text/words.ts'
import type { MoveEvidence } from './evidence.ts'
import { NOTHING } from './evidence.ts'

/** The deal is luck, so it is an experiment that costs no further games. */
export function onDeals({ survey, payoffs, confidence, hedge }: MoveEvidence): Findings {
  const deals = survey.dealt
    .map((label) => ({
      label,
      dealt: rounded(payoffs.contrast(survey.sums('dealt', label), survey.sums('game', 'payoff'))),
    }))
    .filter(({ dealt }) => dealt.value !== null)
    .sort((a, b) => Number(b.dealt.value) - Number(a.dealt.value))
  if (deals.length === 0) return NOTHING
  const areReal = beyondChance(
    deals.map(({ dealt }) => dealt),
    confidence,
  )
  const real = deals
    .filter((_, index) => areReal[index])
    .map(({ label, dealt }) => `${label} (${withError(dealt, payoffs.unit)})`)
  return {
    findings:
      real.length > 0 ? [`Cards that it matters to be dealt, ${hedge}, in ${payoffs.countedIn}: ${someOf(real)}.`] : [],
    tables: [
      {
        name: 'deals',
        title: 'What it is worth to be dealt each card',
        caption: `A seat that starts with the card, less one that does not, in ${counted(survey.games, 'games')}.`,
        subject: 'card',
        columns: [{ key: 'dealt', label: payoffs.per, unit: payoffs.unit }],
        rows: deals.map(({ label, dealt }, index) => ({
          label,
          values: { dealt },
          remark: areReal[index] ? undefined : 'within chance',
        })),
        chart: real.length > 0 ? { bars: 'dealt' } : undefined,
      },
    ],
  }
}
