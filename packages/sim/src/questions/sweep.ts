import type { Answer } from '../result/schema.ts'
import type { Variant } from '../run/plan.ts'
import { choiceText, combinations, MOST_VARIANTS, tooManyVariants } from '../study/choices.ts'
import type { Lab, Sketch } from './lab.ts'

export async function runOne(lab: Lab): Promise<Answer> {
  const variants = [await lab.soleVariant('run')]
  return { variants: (await lab.runner.run({ variants, games: lab.gamesFor(variants) })).results }
}

/** Whether two variants play the same game, however each was asked for. */
export function playAlike(lab: Lab, a: Variant, b: Variant): boolean {
  return Object.keys(lab.info.options).every(
    (key) => a.options[key] === b.options[key] || JSON.stringify(a.options[key]) === JSON.stringify(b.options[key]),
  )
}

export async function sweep(lab: Lab): Promise<Answer> {
  const rows = combinations(lab.swept.map((axis) => axis.choices))
  if (rows.length * lab.named.length > MOST_VARIANTS) throw tooManyVariants(rows.length * lab.named.length)
  const sketches: Sketch[] =
    lab.named.length === 0
      ? rows.map((choices) => ({ choices }))
      : lab.named.flatMap(({ label, choices }) =>
          rows.map((row) => ({ label: `${label} ${choiceText(row)}`.trim(), choices: [...choices, ...row] })),
        )
  const variants = await lab.variants(sketches)
  const [defaults] = await lab.possibleVariants([{ choices: [] }])
  const baseline = Math.max(
    0,
    variants.findIndex((variant) => typeof defaults !== 'string' && playAlike(lab, variant, defaults)),
  )
  return { variants: (await lab.runner.run({ variants, baseline, games: lab.gamesFor(variants) })).results }
}
