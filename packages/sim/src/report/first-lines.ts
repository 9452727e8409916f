import type { NamedQuestion } from '../kit/question.ts'
import { ASIDES, askedAbout, LIVELINESS, leading, UNPLAYED } from '../result/conclusions.ts'
import { unfinishedWarning } from '../result/unfinished.ts'
import type { Block } from '../schema/document.ts'
import type { Conclusion, Result, VariantResult } from '../schema/result.ts'
import { answerInWords, counted, listed } from '../text/words.ts'
import { toneOf } from './front.ts'
import { labelInWords } from './overview.ts'
import { LABELS, tableOf } from './tables.ts'

/** Past this many variants, a table of verdicts takes the place of a paragraph each. */
export const MOST_PARAGRAPHS = 12

/** A review leads with this many conclusions. */
const MOST_LEADING = 5

/** These kinds are shown as cautions, or under headings of their own. */
const ELSEWHERE: readonly string[] = [UNPLAYED, LIVELINESS, ASIDES.playtests, ASIDES.secondOpinion]

function tallyOf(variants: readonly VariantResult[]): Block[] {
  const brief = (variant: VariantResult): string =>
    answerInWords(variant.verdict?.answer ?? (variant.fairness.isUntested ? 'not judged' : variant.fairness.answer)) ??
    ''
  const tallied = [...new Set(variants.map(brief))].map(
    (answer) => `${variants.filter((variant) => brief(variant) === answer).length} ${answer}`,
  )
  const stuck = variants.filter(unfinishedWarning).length
  const warning = stuck > 0 ? `In ${counted(stuck, 'variants')}, over 5% of games never finish. ` : ''
  const text = `${warning}Of ${counted(variants.length, 'variants')}${variants[0].verdict ? '' : ', by their seats'}: ${listed(tallied)}.`
  const table = tableOf(variants, LABELS, ['verdict', brief], ['', (variant) => unfinishedWarning(variant).trim()])
  return [{ kind: 'answer', text }, ...(variants[0].verdict ? [table] : [])]
}

/** A page's front gives the verdicts on length in plain words, so their full wording goes with the method. */
function placeOf(
  some: readonly Conclusion[],
  said: readonly Conclusion[],
  asked: readonly VariantResult[],
): 'front' | 'method' | undefined {
  if (some.every((one) => said.includes(one))) return 'front'
  return asked.length > 0 && some.every(({ kind }) => kind === 'length') ? 'method' : undefined
}

/**
 * The conclusions as an answer opens with them: worst first, except that a sweep's variants keep their order, with a
 * paragraph each. A page has already `said` some.
 */
export function firstLines(
  result: Result,
  question: NamedQuestion,
  conclusions: readonly Conclusion[],
  said: readonly Conclusion[],
): Block[] {
  const { variants, each, terms } = result
  const asked = askedAbout(result, question)
  const paragraph = (some: readonly Conclusion[], label?: string): Block => {
    const variant = variants.find((one) => one.label === label)
    return {
      kind: 'answer',
      ...(label !== 'defaults' && { label, labelInWords: variant && labelInWords(variant, terms) }),
      text: some.map(({ text }) => text).join(' '),
      tone: toneOf(some),
      place: placeOf(some, said, asked),
    }
  }
  const shown = conclusions.filter(({ kind }) => !ELSEWHERE.includes(kind))
  const swept = (each ?? (asked.length > 1 ? asked : [])).map(({ label }) => label)
  const ofVariant = (label: string): Conclusion[] => {
    const own = shown.filter(({ variant }) => variant === label)
    return each ? leading(own) : own
  }
  const rest = shown.filter(({ variant }) => variant === undefined || !swept.includes(variant))
  const isFirstOfVariant = (one: Conclusion): boolean => rest.find(({ variant }) => variant === one.variant) === one
  const isFirst = ({ kind, subject }: Conclusion): boolean =>
    kind === 'partial' || (kind === ASIDES.changes && subject !== null)
  const lines = (some: readonly Conclusion[]): Block[] =>
    some.map((one) => paragraph([one], isFirstOfVariant(one) ? one.variant : undefined))
  const after = lines(rest.filter((one) => !isFirst(one)))
  if (question.isReview && !each && after.length > MOST_LEADING)
    after.splice(MOST_LEADING, 0, { kind: 'heading', text: 'Also' })
  return [
    ...lines(rest.filter(isFirst)),
    ...(swept.length > MOST_PARAGRAPHS ? tallyOf(asked) : swept.map((label) => paragraph(ofVariant(label), label))),
    ...after,
  ]
}
