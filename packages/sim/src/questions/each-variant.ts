import type { NamedQuestion } from '../kit/question.ts'
import type { QuestionResult } from '../run/runner.ts'
import { narrowed } from '../run/session.ts'
import { choicesShownBy } from '../run/variants.ts'
import type { Findings } from '../schema/result.ts'
import { InputError } from '../text/errors.ts'
import { count } from '../text/words.ts'
import { compare } from './comparison/compare.ts'
import { figuresIn, figuresOf } from './comparison/moved.ts'
import { signsInReviews } from './comparison/signs.ts'
import type { HostInquiry } from './general.ts'
import { concluded } from './reply.ts'
import { baselineAmong, sweptSpecs } from './sweep/question.ts'

const MOST_VARIANTS = 12

/** Asks a question of each variant of a sweep, and says what moved from the baseline's answer. */
export async function askEach(
  question: NamedQuestion<HostInquiry>,
  { session, runner }: HostInquiry,
): Promise<QuestionResult> {
  const { name } = question
  const specs = sweptSpecs(session)
  if (specs.length > MOST_VARIANTS)
    throw new InputError(
      `That is ${count(specs.length)} variants, and ${name} takes ${MOST_VARIANTS} at most. Narrow them with townsim sweep first.`,
    )
  if (session.study.secondOpinion)
    throw new InputError(`--second-opinion: ${name} takes it for one variant at a time. Give each option one value.`)
  const isOwn = question.leadsWithVerdict ?? question.isReview
  const bots = isOwn ? undefined : session.study.bots.slice(0, 1)
  const variants = await session.variants.all(specs.map((spec) => ({ ...spec, bots })))
  await runner.begin(variants)
  const answers = []
  for (const [index, { choices }] of specs.entries()) {
    const { label, options, seatLabels } = variants[index]
    const reply = await question.ask({ session: narrowed(session, choices), runner })
    const own = isOwn ? [{ ...reply.variants[0], label, choices: choicesShownBy(variants[index]) }] : []
    const results = own.length > 0 ? own : reply.variants.map((each) => ({ ...each, label: `${label}: ${each.label}` }))
    const { answer, conclusions = [], notes = [] } = concluded({ ...reply, variants: results }, question)
    const found = answer as Findings
    const figures = [...own.flatMap(figuresOf), ...figuresIn(found.tables)]
    answers.push({
      label,
      options,
      players: seatLabels.length,
      unplayed: results[0]?.unplayed,
      notes,
      found,
      conclusions,
      figures,
      results,
    })
  }
  const baseline = answers[await baselineAmong(session, variants)]
  return {
    variants: answers.flatMap(({ results }) => results),
    notes: [...new Set(answers.flatMap(({ notes }) => notes))],
    conclusions: answers.flatMap(({ label, conclusions }) => conclusions.map((each) => ({ ...each, variant: label }))),
    answer: baseline.found,
    changes: await compare(session, answers, baseline, question.isReview ? signsInReviews : undefined),
    each: answers.map(({ label, found }) => ({ label, ...found })),
  }
}
