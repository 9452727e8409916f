import { isFixed } from '../result/length-verdict.ts'
import { oftenStalls, unfinishedWarning } from '../result/unfinished.ts'
import { reasonToWithhold } from '../result/withheld.ts'
import type { Result, Target, VariantResult } from '../schema/result.ts'
import { aimOf } from '../schema/target.ts'
import { plain } from '../statistics/digits.ts'
import { answerInWords, counted, someOf } from '../text/words.ts'

const LONGEST_MEANING = 45
const MOST_NAMED = 6

/** "quest.length=4" is "heroes in a quest: 4", where the option's help is short enough to serve as its name. */
export function labelInWords({ label, choices }: VariantResult, terms: Result['terms'] = []): string {
  if (!choices) return label
  const settings = Object.entries(choices).map(([key, value]) => {
    const [meaning] = terms.find(({ term }) => term === key)?.meaning.split(/[;:.]/) ?? []
    return meaning && meaning.length <= LONGEST_MEANING ? `${meaning}: ${value}` : `${key}=${value}`
  })
  return settings.join(', ')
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
function verdictPhrase({ verdict }: VariantResult, target: Target): string {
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
  const [key] = Object.keys(variants[0].choices ?? {})
  const isOneOption = variants.every(({ choices = {} }) => key in choices && Object.keys(choices).length === 1)
  const names = variants.map(({ label, choices }) => (isOneOption ? choices?.[key] : `"${label}"`))
  const some =
    names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names
  const either = some.length > 1 ? `${some.slice(0, -1).join(', ')} or ${some.at(-1)}` : `${some[0]}`
  return isOneOption ? `${key.replaceAll('.', ' ')} ${either}` : either
}

/** One answer for all the variants, in a designer's words. A study may title the page with any question, so this never says yes or no. */
export function overview({ target, title, terms }: Result, variants: readonly VariantResult[]): string {
  const phrases = variants.map((variant) => target && variant.verdict && verdictPhrase(variant, target))
  const verdicts = [...new Set(phrases)].flatMap((phrase, index) =>
    phrase
      ? `${variants.length > 1 ? `With ${settingsInWords(variants.filter((_, each) => phrases[each] === phrase))}, ` : ''}${index === 0 ? title : 'it'} ${phrase}.`
      : [],
  )
  const [reason] = variants.flatMap((variant) =>
    variant.verdict || variant.unplayed ? (reasonToWithhold(variant) ?? []) : [],
  )
  const stuck = variants.filter((variant) => unfinishedWarning(variant) && variant.verdict?.answer !== 'stalls')
  const uneven = variants.filter(({ fairness }) => fairness.answer === 'uneven' && !fairness.isUntested)
  const parts = [
    ...verdicts,
    reason && `There is no verdict where ${reason}.`,
    spanOf(variants.filter((variant) => !oftenStalls(variant))),
    stuck.length > 0 &&
      `Over 5% of games never finish with ${someOf(
        stuck.map((variant) => `"${labelInWords(variant, terms)}"`),
        3,
      )}.`,
    verdicts.length === 0 &&
      uneven.length > 0 &&
      `With these bots, the seats are uneven in ${uneven.length} of the ${counted(variants.length, 'versions')}.`,
  ]
  return parts.filter(Boolean).join(' ')
}
