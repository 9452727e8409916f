import { isFixed } from '../result/length-verdict.ts'
import { unfinishedWarning } from '../result/unfinished.ts'
import type { Front } from '../schema/document.ts'
import type { Findings, Result, Target, VariantResult } from '../schema/result.ts'
import { percent, plain } from '../statistics/digits.ts'
import { counted, listed, someOf } from '../text/words.ts'
import type { Presentation } from './presentation.ts'
import { sentence, toneOf } from './sentences.ts'

const LONGEST_MEANING = 45

/** "quest.length=4" is "heroes in a quest: 4", where the option's help is short enough to serve as its name. */
export function labelInWords(label: string, terms: Front['terms']): string {
  const settings = label.split(/ (?=[^\s=]+=)/).map((setting) => {
    const [key, ...value] = setting.split('=')
    const [meaning] = terms.find(({ term }) => term === key)?.meaning.split(/[;:.]/) ?? []
    return meaning && value.length > 0 && meaning.length <= LONGEST_MEANING ? `${meaning}: ${value.join('=')}` : setting
  })
  return settings.join(', ')
}

/** "take at most 30 min". */
export function aimOf(target: Target): string {
  if (target.kind === 'fair') return 'be fair'
  if (target.kind === 'lively') return `be ${target.isFair ? 'fair and ' : ''}lively`
  if (target.kind === 'win') return `be won ${percent(target.low)} to ${percent(target.high)} of the time`
  const [low, high] = [target.low, target.high].map((bound) => bound && Number(bound.toFixed(2)))
  const often = target.quantile === 0.5 ? '' : ` in ${percent(target.quantile)} of games`
  return `take ${low ? `${low} to` : 'at most'} ${high} ${target.unit}${often}`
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

function spanOf(variants: readonly VariantResult[]): string {
  const ends = (read: (variant: VariantResult) => number | null | undefined): string => {
    const values = variants.flatMap((variant) => read(variant) ?? [])
    return values.length === 0 ? '' : [...new Set([Math.min(...values), Math.max(...values)].map(plain))].join(' to ')
  }
  const [units, minutes] = [ends(({ length }) => length.median.value), ends((variant) => variant.minutes?.median.value)]
  if (variants.every(isFixed)) return `A game takes ${minutes} min.`
  return units
    ? `The median game takes ${units} ${variants[0].length.unit}${minutes ? `, about ${minutes} min` : ''}.`
    : ''
}

/** One answer for all the variants of a sweep. */
function overall({ variants, terms = [] }: Result): Pick<Front, 'answer' | 'tone'> {
  const names = (some: readonly VariantResult[]): string =>
    someOf(
      some.map(({ label }) => `"${labelInWords(label, terms)}"`),
      3,
    )
  const [good, bad, unsure] = (['good', 'bad', 'unsure'] as const).map((tone) =>
    variants.filter((variant) => toneOf(variant) === tone),
  )
  const stuck = variants.filter(unfinishedWarning)
  const uneven = variants.filter(({ fairness }) => fairness.answer === 'uneven')
  const all = counted(variants.length, 'versions')
  const verdict = !variants[0].verdict
    ? ''
    : good.length === variants.length
      ? `Yes: all ${all} are on target.`
      : bad.length === variants.length
        ? `No: none of the ${all} is on target.`
        : `Of ${all}, ${listed([good.length > 0 && `${good.length} on target`, bad.length > 0 && `${bad.length} off it`, unsure.length > 0 && `${unsure.length} undecided`].filter((text) => typeof text === 'string')).replace(/^(\d+)/, (found) => `${found} ${found === '1' ? 'is' : 'are'}`)}.`
  const parts = [
    verdict,
    spanOf(variants),
    good.length > 0 && good.length < variants.length && `On target: ${names(good)}.`,
    stuck.length > 0 && `Over 5% of games never finish with ${names(stuck)}.`,
    !variants[0].verdict &&
      uneven.length > 0 &&
      `With these bots, the seats are uneven in ${uneven.length} of the ${all}.`,
  ]
  const tone = good.length === variants.length ? 'good' : bad.length === variants.length ? 'bad' : 'unsure'
  return { answer: parts.filter(Boolean).join(' '), tone: variants[0].verdict ? tone : undefined }
}

/** The opening words of each variant's answer, where there are several variants and many of them open alike. */
function gistsOf(each: NonNullable<Result['each']>): string | undefined {
  const gists = each.map(({ findings }) => findings[0]?.split(/[:.](?: |$)/)[0])
  const kinds = [...new Set(gists)]
  if (each.length <= 2 || kinds.length > each.length / 2) return undefined
  const labelsOf = (gist: string): string[] => each.flatMap(({ label }, index) => (gists[index] === gist ? label : []))
  return kinds.map((gist) => `${gist}, with ${listed(labelsOf(gist))}.`).join(' ')
}

function answerOf(
  result: Result,
  { leadsWithVerdict, tone, finding: chosen }: Presentation,
  found: Findings | undefined,
): Pick<Front, 'answer' | 'tone'> {
  const { variants, each, changes } = result
  const [first] = variants
  if (!first) return { answer: result.notes[0] ?? '' }
  if (each) return leadsWithVerdict ? overall(result) : { answer: gistsOf(each) ?? changes?.findings[0] ?? '' }
  if (!found) return variants.length > 1 ? overall(result) : { answer: sentence(first), tone: toneOf(first) }
  const warning = unfinishedWarning(first).trim()
  const finding = chosen ?? found.findings.find((text) => !leadsWithVerdict || text !== warning) ?? ''
  return {
    answer: leadsWithVerdict ? `${sentence(first)} ${finding}` : finding,
    tone: tone ?? (leadsWithVerdict ? toneOf(first) : undefined),
  }
}

export function frontOf(
  result: Result,
  presentation: Presentation,
  found: Findings | undefined,
  basis: readonly string[],
): Front {
  const { answer, tone } = answerOf(result, presentation, found)
  const isDoubtful = tone === 'good' && (result.partial || result.atRandom || result.notSimulated)
  return {
    question: result.description ?? presentation.title ?? questionOf(result),
    answer: result.readings?.overturn.length ? `${answer} One open rule, read another way, can overturn this.` : answer,
    tone: isDoubtful ? 'unsure' : tone,
    basis,
    terms: result.terms ?? [],
  }
}
