import { isFixed } from '../result/length-verdict.ts'
import { oftenStalls, unfinishedWarning } from '../result/unfinished.ts'
import { reasonToWithhold } from '../result/withheld.ts'
import type { Front } from '../schema/document.ts'
import type { Claim, Findings, Result, Target, VariantResult } from '../schema/result.ts'
import { percent, plain } from '../statistics/digits.ts'
import { answerInWords, counted, listed, someOf } from '../text/words.ts'
import type { Presentation } from './presentation.ts'
import { sentence, toneOf } from './sentences.ts'

const LONGEST_MEANING = 45
const MOST_NAMED = 6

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
  if (variants.length > 0 && variants.every(isFixed)) return `A game takes ${minutes} min.`
  return units
    ? `The median game takes ${units} ${variants[0].length.unit}${minutes ? `, about ${minutes} min` : ''}.`
    : ''
}

/** "fits in 30 minutes": what a variant does, in words that answer no question but the target's. */
function deedOf({ verdict }: VariantResult, target: Target): string {
  const aim = aimOf(target)
  const isMedianLimit = target.kind === 'length' && !target.low && target.quantile === 0.5
  const limit = isMedianLimit && `fit in ${aim.replace('take at most ', '')}`
  switch (verdict?.answer) {
    case 'on-target':
      return (limit || aim).replace(/^\w+/, (verb) => (verb === 'be' ? 'is' : `${verb}s`))
    case 'stalls':
      return 'reaches a dead end too often'
    case 'unfair':
    case 'dull':
      return `is ${verdict.answer}`
    case 'undecided':
    case undefined:
      return `is not shown to ${limit || aim}`
    default:
      return `is ${answerInWords(verdict?.answer)} to ${limit || aim}`
  }
}

/** "quest length 3, 4 or 5", where the variants differ in one option. */
function settingsInWords(variants: readonly VariantResult[]): string {
  const settings = variants.map(({ label }) => /^([\w.-]+)=(\S+)$/.exec(label))
  const key = settings[0]?.[1]
  const isOneOption = key !== undefined && settings.every((setting) => setting?.[1] === key)
  const names = variants.map(({ label }, index) => (isOneOption ? (settings[index]?.[2] ?? '') : `"${label}"`))
  const some =
    names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names
  const either = some.length > 1 ? `${some.slice(0, -1).join(', ')} or ${some.at(-1)}` : some[0]
  return isOneOption ? `${key.replaceAll('.', ' ')} ${either}` : either
}

/** One answer for all the variants of a sweep. A study gives the page its title, so this never says yes or no. */
function overall({ variants, target, title, terms = [] }: Result): Pick<Front, 'answer' | 'tone'> {
  const deeds = variants.map((variant) => target && variant.verdict && deedOf(variant, target))
  const verdicts = [...new Set(deeds)].flatMap((deed, index) =>
    deed
      ? `With ${settingsInWords(variants.filter((_, each) => deeds[each] === deed))}, ${index === 0 ? title : 'it'} ${deed}.`
      : [],
  )
  const [reason] = variants.flatMap((variant) =>
    variant.verdict || variant.unplayed ? (reasonToWithhold(variant) ?? []) : [],
  )
  const stuck = variants.filter((variant) => unfinishedWarning(variant) && variant.verdict?.answer !== 'stalls')
  const uneven = variants.filter(({ fairness }) => fairness.answer === 'uneven')
  const parts = [
    ...verdicts,
    reason && `There is no verdict where ${reason}.`,
    spanOf(variants.filter((variant) => !oftenStalls(variant))),
    stuck.length > 0 &&
      `Over 5% of games never finish with ${someOf(
        stuck.map(({ label }) => `"${labelInWords(label, terms)}"`),
        3,
      )}.`,
    verdicts.length === 0 &&
      uneven.length > 0 &&
      `With these bots, the seats are uneven in ${uneven.length} of the ${counted(variants.length, 'versions')}.`,
  ]
  const [tone, ...otherTones] = new Set(variants.map(toneOf))
  return { answer: parts.filter(Boolean).join(' '), tone: otherTones.length > 0 ? 'unsure' : tone }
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
  { leadsWithVerdict, tone, headline }: Presentation,
  found: Findings | undefined,
): Pick<Front, 'answer' | 'tone'> {
  const { variants, each, changes } = result
  const [first] = variants
  if (!first) return { answer: result.notes[0] ?? '' }
  if (each) return leadsWithVerdict ? overall(result) : { answer: gistsOf(each) ?? changes?.findings[0] ?? '' }
  if (!found) return variants.length > 1 ? overall(result) : { answer: sentence(first), tone: toneOf(first) }
  const warning = unfinishedWarning(first).trim()
  const finding = found.findings.find((text) => !leadsWithVerdict || text !== warning) ?? ''
  if (found.unknown) return { answer: found.findings.slice(0, 2).join(' '), tone: 'unsure' }
  if (!leadsWithVerdict) return { answer: finding, tone }
  const parts = headline
    ? [warning && !first.verdict && warning, headline, first.verdict && sentence(first)]
    : [sentence(first), finding]
  return { answer: parts.filter(Boolean).join(' '), tone: tone ?? toneOf(first) }
}

/** Whether other players overturn a claim that the overall answer makes. */
function isOverturned({ secondOpinion, target, why }: Result): boolean {
  const general = ['length', 'seats', 'difficulty']
  const judged = target && { length: 'length', fair: 'seats', lively: 'seats', win: 'difficulty' }[target.kind]
  const isMade = ({ about }: Claim): boolean => about === judged || (why !== undefined && !general.includes(about))
  return secondOpinion?.claims.some((claim) => claim.holds === false && isMade(claim)) ?? false
}

export function frontOf(
  result: Result,
  presentation: Presentation,
  found: Findings | undefined,
  basis: readonly string[],
): Front {
  const { answer, tone } = answerOf(result, presentation, found)
  const isDoubtful =
    tone === 'good' && (result.partial || result.atRandom || result.notSimulated || isOverturned(result))
  const doubts = [
    isOverturned(result) && 'Other players overturn a part of this.',
    result.readings?.overturn.length && 'One open rule, read another way, can overturn this.',
  ]
  return {
    question: result.description ?? presentation.title ?? questionOf(result),
    answer: [answer, ...doubts].filter(Boolean).join(' '),
    tone: isDoubtful ? 'unsure' : tone,
    basis,
    terms: result.terms ?? [],
  }
}
