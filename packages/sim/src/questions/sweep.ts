import type { Variant } from '../plan/plan.ts'
import type { Session, Sketch } from '../run/session.ts'
import type { Answer } from '../schema/result.ts'
import { choiceText, combinations, MOST_VARIANTS, tooManyVariants } from '../study/choices.ts'

export async function runOne(session: Session): Promise<Answer> {
  const variants = [await session.soleVariant('run')]
  return { variants: (await session.runner.run({ variants, games: session.gamesFor(variants) })).results }
}

/** Whether two variants play the same game, however each was asked for. */
export function playAlike(session: Session, a: Variant, b: Variant): boolean {
  return Object.keys(session.info.options).every(
    (key) => a.options[key] === b.options[key] || JSON.stringify(a.options[key]) === JSON.stringify(b.options[key]),
  )
}

export async function sweep(session: Session): Promise<Answer> {
  const rows = combinations(session.swept.map((axis) => axis.choices))
  if (rows.length * session.named.length > MOST_VARIANTS) throw tooManyVariants(rows.length * session.named.length)
  const sketches: Sketch[] =
    session.named.length === 0
      ? rows.map((choices) => ({ choices }))
      : session.named.flatMap(({ label, choices }) =>
          rows.map((row) => ({ label: `${label} ${choiceText(row)}`.trim(), choices: [...choices, ...row] })),
        )
  const variants = await session.variants(sketches)
  const [defaults] = await session.possibleVariants([{ choices: [] }])
  const baseline = Math.max(
    0,
    variants.findIndex((variant) => typeof defaults !== 'string' && playAlike(session, variant, defaults)),
  )
  return { variants: (await session.runner.run({ variants, baseline, games: session.gamesFor(variants) })).results }
}
