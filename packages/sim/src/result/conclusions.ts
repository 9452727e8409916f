import type { Question } from '../kit/question.ts'
import { answerOf, conclusion, conclusionsIn, failsCheck } from '../schema/conclusion.ts'
import type { Claim, Conclusion, Result, VariantResult } from '../schema/result.ts'
import { conclusionsOnVariant } from './variant-conclusions.ts'

const STATUSES = ['problem', 'unknown', 'fine', 'info']

/** Unless their harm is measured, these come before any other kind. */
const GRAVEST = ['partial', 'no-verdict', 'stalls', 'costs']
/** The kinds that can head an answer, the most harmful first. */
const MAIN_KINDS = [
  ...GRAVEST,
  'broken-strategy',
  'too-strong',
  'never-used',
  'seats',
  'difficulty',
  'length',
  'rulings',
]
const MOST_LEADING = 3

/** The kinds of conclusion that come from the parts of a result beside its answer. */
export const ASIDES = {
  readings: 'readings',
  changes: 'comparison',
  playtests: 'playtests',
  secondOpinion: 'second-opinion',
} as const

export const UNPLAYED = 'unplayed-text'
/** How lively a game is, where that is not the target. */
export const LIVELINESS = 'liveliness'

export type Asked = Pick<Question, 'leadsWithVerdict' | 'answersTarget'>

/** By status, then by harm, then by kind, and otherwise in the order given. */
export function ranked(conclusions: readonly Conclusion[]): Conclusion[] {
  const placeOf = ({ kind }: Conclusion): number =>
    MAIN_KINDS.includes(kind) ? MAIN_KINDS.indexOf(kind) : MAIN_KINDS.length
  const harmOf = ({ kind, harm }: Conclusion): number => harm ?? (GRAVEST.includes(kind) ? Number.MAX_VALUE : 0)
  return conclusions.toSorted(
    (a, b) =>
      STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || harmOf(b) - harmOf(a) || placeOf(a) - placeOf(b),
  )
}

/** Those of some ranked conclusions that make a headline. Text that is not played has a caution of its own. */
export function leading(conclusions: readonly Conclusion[]): Conclusion[] {
  const told = conclusions.filter(({ kind }) => kind !== UNPLAYED)
  const main = told.filter(({ status, kind }) => status !== 'info' || MAIN_KINDS.includes(kind))
  return main.length > 0 ? main.slice(0, MOST_LEADING) : told.slice(0, 1)
}

/** Whether a conclusion is of a kind that only a question's answer gives, and so stands under any target. */
export function isOfAnswer({ kind }: Conclusion): boolean {
  const derived = [
    'partial',
    'stalls',
    'seats',
    'difficulty',
    'length',
    'lively',
    LIVELINESS,
    UNPLAYED,
    ...Object.values(ASIDES),
  ]
  return !derived.includes(kind)
}

/** The variants that the designer asked about, where the rest are a question's trials. */
export function askedAbout(result: Result, { leadsWithVerdict }: Asked): VariantResult[] {
  if (!answerOf(result)) return result.variants
  return leadsWithVerdict ? result.variants.slice(0, result.each?.length ?? 1) : []
}

function onUnplayed({ variants }: Result): Conclusion[] {
  return [...new Set(variants.flatMap(({ unplayed = [] }) => unplayed))].map((subject) =>
    conclusion(UNPLAYED, 'unknown', `The text of ${subject} is not played.`, { subject, checked: true }),
  )
}

function onComparisons({ changes, variants }: Result): Conclusion[] {
  const status = variants.some(({ unplayed }) => unplayed) ? 'unknown' : 'problem'
  const verdicts = changes?.verdicts ?? []
  // Among several, one that shows nothing is no news to open with.
  return verdicts.map(({ label, answer, text }) =>
    conclusion(ASIDES.changes, answer === 'worse' ? status : 'info', text, {
      subject: answer === 'alike' && verdicts.length > 1 ? null : label,
    }),
  )
}

/** A conclusion that other players overturn is no fact about the game. */
function reconsidered(found: Conclusion, claims: readonly Claim[]): Conclusion {
  const overturns = ({ holds, about, kind = about, subject, variant }: Claim): boolean =>
    holds === false &&
    kind === found.kind &&
    (subject ?? found.subject) === found.subject &&
    (!variant || !found.variant || variant === found.variant)
  // A length with no target is only a measurement, and the second opinion gives its range.
  if (!claims.some(overturns) || (found.kind === 'length' && found.status === 'info')) return found
  return { ...found, status: 'unknown', text: `${found.text} Other players overturn this.`, overturned: true }
}

/** All of a result's conclusions, ranked: its question's `own`, and those that follow from its other parts. */
export function conclusionsOn(result: Result, question: Asked, own: readonly Conclusion[]): Conclusion[] {
  const { target, partial, notes, secondOpinion } = result
  const asked = askedAbout(result, question)
  // A question that says nothing of the target must not pass it in silence.
  const missed =
    asked.length > 0 || question.answersTarget
      ? []
      : result.variants.flatMap((variant) => conclusionsOnVariant(variant, target)).filter(failsCheck)
  const isRepeat = ({ kind, variant }: Conclusion): boolean =>
    kind === 'stalls' && asked.some(({ label }) => label === variant)
  const lively = asked.flatMap(({ label, lively }) =>
    lively && target?.kind !== 'lively' ? conclusion(LIVELINESS, 'info', lively.text, { variant: label }) : [],
  )
  const asides = Object.entries(ASIDES).flatMap(([part, kind]) =>
    conclusionsIn(result[part as keyof typeof ASIDES]?.findings ?? [], kind),
  )
  const all = [
    ...(partial ? [conclusion('partial', 'unknown', notes[0], { checked: true })] : []),
    ...onUnplayed(result),
    ...asked.flatMap((variant) => conclusionsOnVariant(variant, target)),
    ...own.filter((each) => !isRepeat(each)),
    ...missed,
    ...onComparisons(result),
    ...asides,
    ...lively,
  ]
  return ranked(all.map((each) => reconsidered(each, secondOpinion?.claims ?? [])))
}
