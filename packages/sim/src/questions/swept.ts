import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import { narrowed } from '../run/session.ts'
import type { Answer, Findings } from '../schema/result.ts'
import { InputError } from '../text/errors.ts'
import { count } from '../text/words.ts'
import { compare } from './comparison/compare.ts'
import { figuresIn, figuresOf } from './comparison/moved.ts'
import type { Question } from './question.ts'
import { baselineAmong, sweptSketches } from './sweep/question.ts'

const MOST_VARIANTS = 12

/** Asks a question of each variant of a sweep, and says what moved from the baseline's answer. */
export async function askEach(question: Question, session: Session, runner: Runner): Promise<Answer> {
  const { name } = question
  const sketches = sweptSketches(session)
  if (sketches.length > MOST_VARIANTS)
    throw new InputError(
      `That is ${count(sketches.length)} variants, and ${name} takes ${MOST_VARIANTS} at most. Narrow them with townsim sweep first.`,
    )
  if (session.study.secondOpinion)
    throw new InputError(`--second-opinion: ${name} takes it for one variant at a time. Give each option one value.`)
  const bots = question.leadsWithVerdict ? undefined : session.study.bots.slice(0, 1)
  const variants = await session.variants.all(sketches.map((sketch) => ({ ...sketch, bots })))
  await runner.begin(variants)
  const answers = []
  for (const [index, { choices }] of sketches.entries()) {
    const { label, options, seatLabels } = variants[index]
    const { variants: results, notes = [], ...rest } = await question.ask(narrowed(session, choices), runner)
    const found = (rest as Record<string, Findings>)[name]
    const own = question.leadsWithVerdict ? results.slice(0, 1) : []
    answers.push({
      label,
      options,
      players: seatLabels.length,
      notes,
      found,
      figures: [...own.flatMap(figuresOf), ...figuresIn(found.tables)],
      results:
        own.length > 0
          ? own.map((result) => ({ ...result, label }))
          : results.map((result) => ({ ...result, label: `${label}: ${result.label}` })),
    })
  }
  const baseline = answers[await baselineAmong(session, variants)]
  return {
    variants: answers.flatMap(({ results }) => results),
    notes: [...new Set(answers.flatMap(({ notes }) => notes))],
    [name]: baseline.found,
    changes: await compare(session, answers, baseline),
    each: answers.map(({ label, found }) => ({ label, ...found })),
  }
}
