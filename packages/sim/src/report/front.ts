import type { NamedQuestion } from '../kit/question.ts'
import { ASIDES, askedAbout, isOfAnswer, leading } from '../result/conclusions.ts'
import { isBadNews } from '../schema/conclusion.ts'
import type { Front, Tone } from '../schema/document.ts'
import type { Conclusion, Result } from '../schema/result.ts'
import { aimOf } from '../schema/target.ts'
import { listed } from '../text/words.ts'
import { overview } from './overview.ts'

const TONES = { problem: 'bad', unknown: 'unsure', fine: 'good', info: undefined } as const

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

/** The top of a page, and the conclusions that it gives word for word. */
export function frontOf(
  result: Result,
  question: NamedQuestion,
  conclusions: readonly Conclusion[],
  basis: readonly string[],
): { front: Front; said: readonly Conclusion[] } {
  const asked = askedAbout(result, question)
  const isSummary = !result.partial && (asked.length > 1 || result.each !== undefined)
  const main = isSummary ? [] : leading(conclusions)
  // Where the question has an answer of its own, the game's length heads the page only if it was judged.
  const said = main.filter(({ kind, status }) => kind !== 'length' || status !== 'info' || !main.some(isOfAnswer))
  const summary = isSummary && (asked.length > 0 ? overview(result, asked) : acrossVariants(conclusions))
  // A summary tells of the variants' own verdicts, so the worst of anything else must be added.
  const worst = conclusions.find((each) => isSummary && isBadNews(each) && (asked.length === 0 || isOfAnswer(each)))
  const doubts = [
    isSummary && conclusions.some(({ overturned }) => overturned) && 'Other players overturn a part of this.',
    result.readings?.overturn.length && 'One open rule, read another way, can overturn this.',
  ]
  const tone = toneOf(conclusions)
  const front: Front = {
    question: result.description ?? question.title?.(result) ?? questionOf(result),
    answer: [
      worst && `${worst.variant ? `With ${worst.variant}: ` : ''}${worst.text}`,
      summary,
      ...said.map(({ text }) => text),
      ...doubts,
    ]
      .filter(Boolean)
      .join(' '),
    tone: tone === 'good' && (result.atRandom || result.notSimulated) ? 'unsure' : tone,
    basis,
    terms: result.terms ?? [],
  }
  return { front, said }
}
