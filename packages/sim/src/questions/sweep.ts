import { gamesFor } from '../plan/budget.ts'
import type { Variant } from '../plan/plan.ts'
import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import type { Sketch } from '../run/variants.ts'
import type { Answer } from '../schema/result.ts'
import { choiceText, combinations, MOST_VARIANTS, tooManyVariants } from '../study/choices.ts'
import type { Question } from './question.ts'
import { secondOpinion } from './second-opinion.ts'

/** Every combination of the study's swept values and named variants. */
export function sweptVariants(session: Session): Promise<Variant[]> {
  const rows = combinations(session.study.swept.map((axis) => axis.choices))
  if (rows.length * session.study.named.length > MOST_VARIANTS)
    throw tooManyVariants(rows.length * session.study.named.length)
  const sketches: Sketch[] =
    session.study.named.length === 0
      ? rows.map((choices) => ({ choices }))
      : session.study.named.flatMap(({ label, choices }) =>
          rows.map((row) => ({ label: `${label} ${choiceText(row)}`.trim(), choices: [...choices, ...row] })),
        )
  return session.variants.all(sketches)
}

async function ask(session: Session, runner: Runner): Promise<Answer> {
  const variants = await sweptVariants(session)
  const [defaults] = await session.variants.possible([{ choices: [] }])
  const baseline = Math.max(
    0,
    variants.findIndex((variant) => typeof defaults !== 'string' && session.variants.playAlike(variant, defaults)),
  )
  const { results } = await runner.run({ variants, baseline, games: gamesFor(session.study, variants) })
  return { variants: results, secondOpinion: await secondOpinion(session, runner, results) }
}

export const sweep: Question = {
  name: 'sweep',
  usage: 'GAME key=a,b,c [key=2..6] [key=value…]',
  help: 'the same for every combination, each against the baseline',
  examples: ['sweep adventure-town quest.length=3,4,5 --target 30min', 'sweep numbertown gang.max=1,2,3,14 players=14'],
  sweeps: true,
  reconsiders: true,
  ask,
}
