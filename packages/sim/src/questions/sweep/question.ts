import type { Reply } from '../../kit/question.ts'
import { gamesFor } from '../../plan/budget.ts'
import type { Variant } from '../../plan/plan.ts'
import type { Session } from '../../run/session.ts'
import type { VariantSpec } from '../../run/variants.ts'
import { choiceText, combinations, MOST_VARIANTS, tooManyVariants } from '../../study/choices.ts'
import { testSeats } from '../balance/seats/tested.ts'
import { compareSheets } from '../comparison/sheets.ts'
import type { GeneralQuestion, HostInquiry } from '../general.ts'
import { secondOpinion } from '../second-opinion/panel.ts'

/** Every combination of the study's swept values and named variants. */
export function sweptSpecs({ study: { swept, named } }: Session): VariantSpec[] {
  const rows = combinations(swept.map((axis) => axis.choices))
  if (rows.length * named.length > MOST_VARIANTS) throw tooManyVariants(rows.length * named.length)
  return named.length === 0
    ? rows.map((choices) => ({ choices }))
    : named.flatMap(({ label, choices }) =>
        rows.map((row) => ({ label: `${label} ${choiceText(row)}`.trim(), choices: [...choices, ...row] })),
      )
}

/** The place of the defaults among these variants, or else of the first. */
export async function baselineAmong(session: Session, variants: readonly Variant[]): Promise<number> {
  const [defaults] = await session.variants.possible([{ choices: [], bots: variants[0].bots }])
  return Math.max(
    0,
    variants.findIndex((variant) => typeof defaults !== 'string' && session.variants.playAlike(variant, defaults)),
  )
}

async function ask(inquiry: HostInquiry): Promise<Reply<undefined>> {
  const { session, runner } = inquiry
  const variants = await session.variants.all(sweptSpecs(session))
  const baseline = await baselineAmong(session, variants)
  const { results } = await runner.run({ variants, baseline, games: gamesFor(session.study, variants) })
  await testSeats(inquiry, results)
  return {
    variants: results,
    answer: undefined,
    changes: await compareSheets(inquiry, variants, results, baseline),
    secondOpinion: await secondOpinion(session, runner, results),
  }
}

export const sweep: GeneralQuestion<undefined> = {
  usage: 'GAME key=a,b,c [key=2..6] [key=value…]',
  help: 'the same for every combination, each against the baseline',
  sweeps: 'own',
  takesSecondOpinion: true,
  judges: (variants) => variants,
  ask,
}
