import type { NamedQuestion } from '../kit/question.ts'
import { ASIDES, askedAbout, isOfAnswer, leading } from '../result/conclusions.ts'
import { isBadNews } from '../schema/conclusion.ts'
import type { Front, Tone } from '../schema/document.ts'
import type { Conclusion, Result, VariantResult } from '../schema/result.ts'
import { aimOf } from '../schema/target.ts'
import { listed } from '../text/words.ts'
import { overview } from './overview.ts'

const TONES = { problem: 'bad', unknown: 'unsure', fine: 'good', info: undefined } as const

/** A review calls these fine only after a planted fault was found. */
const CONTROLLED = ['seats', 'too-strong', 'broken-strategy']

/** That of the first of some ranked conclusions. */
export function toneOf([first]: readonly Conclusion[]): Tone | undefined {
  return first && TONES[first.status]
}

function questionOf({ title, target, variants }: Result): string {
  if (!target)
    return variants.length > 1
      ? `How do these versions of ${title} compare?`
      : `How long does ${title} take, and who wins?`
  const aim = aimOf(target)
  const question = aim.startsWith('be ') ? `Is ${title} ${aim.slice(3)}` : `Does ${title} ${aim}`
  return `${question}${variants.length > 1 ? ', in each of these versions' : ''}?`
}

/** Which bot is dominant in each variant, or else what moved between them. */
function acrossVariants(conclusions: readonly Conclusion[]): string {
  const dominant = conclusions.filter(({ kind }) => kind === 'dominant-strategy')
  const labelsOf = (bot: string | null): string[] =>
    dominant.flatMap(({ subject, variant = '' }) => (subject === bot ? variant : []))
  const texts = [...new Set(dominant.map(({ subject }) => subject))].map(
    (bot) => `${bot ? `${bot} is` : 'No strategy is shown to be'} dominant, with ${listed(labelsOf(bot))}.`,
  )
  return texts.join(' ') || (conclusions.find(({ kind }) => kind === ASIDES.changes)?.text ?? '')
}

/** The sentences that head a page, and the conclusions that they give word for word. */
interface Opening {
  readonly texts: readonly (string | undefined)[]
  readonly said: readonly Conclusion[]
}

/** Of several variants. A summary tells of their own verdicts, so the worst of anything else must be added. */
function summaryOf(result: Result, asked: readonly VariantResult[], conclusions: readonly Conclusion[]): Opening {
  const verdicts = conclusions.filter(({ kind, subject }) => kind === ASIDES.changes && subject !== null)
  if (verdicts.length === 1 && !result.target) return { texts: [verdicts[0].text], said: verdicts }
  const worst = conclusions.find((each) => isBadNews(each) && (asked.length === 0 || isOfAnswer(each)))
  const texts = [
    worst && `${worst.variant ? `With ${worst.variant}: ` : ''}${worst.headline ?? worst.text}`,
    asked.length > 0 ? overview(result, asked) : acrossVariants(conclusions),
    conclusions.some(({ overturned }) => overturned) ? 'Other players overturn a part of this.' : undefined,
  ]
  return { texts, said: [] }
}

function openingOf(result: Result, question: NamedQuestion, conclusions: readonly Conclusion[]): Opening {
  const asked = askedAbout(result, question)
  if (!result.partial && (asked.length > 1 || result.each)) return summaryOf(result, asked, conclusions)
  const main = leading(conclusions)
  // Where the question has an answer of its own, the game's length heads the page only if it was judged.
  const [first] = main.filter(({ kind, status }) => kind !== 'length' || status !== 'info' || !main.some(isOfAnswer))
  if (!first) return { texts: [], said: [] }
  if (question.isReview && !isBadNews(first)) {
    const isChecked = conclusions.some(({ kind, status }) => status === 'fine' && CONTROLLED.includes(kind))
    const by = isChecked ? ', by players who did find those that were planted for them' : ''
    return { texts: [`No fault was found${by}.`], said: [] }
  }
  if (first.kind === 'length' && asked[0]?.verdict && !first.overturned)
    return { texts: [overview(result, asked)], said: [] }
  return first.headline && !first.overturned
    ? { texts: [first.headline], said: [] }
    : { texts: [first.text], said: [first] }
}

/** The top of a page, and the conclusions that it gives word for word. */
export function frontOf(
  result: Result,
  question: NamedQuestion,
  conclusions: readonly Conclusion[],
  basis: readonly string[],
): { front: Front; said: readonly Conclusion[] } {
  const { texts, said } = openingOf(result, question, conclusions)
  const doubt = result.readings?.overturn.length && 'One open rule, read another way, can overturn this.'
  const tone = toneOf(conclusions)
  const front: Front = {
    question: result.description ?? question.title?.(result) ?? questionOf(result),
    answer: [...texts, doubt].filter(Boolean).join(' '),
    tone: tone === 'good' && (result.atRandom || result.notSimulated) ? 'unsure' : tone,
    kinds: conclusions.map(({ kind }) => kind),
    basis,
    terms: result.terms ?? [],
  }
  return { front, said }
}
