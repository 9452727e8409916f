import { deadEndsInWords, finishedInWords } from '../result/dead-ends.ts'
import { tableWinsInWords } from '../result/difficulty.ts'
import { isFixed, lengthInWords } from '../result/length-verdict.ts'
import { oftenStalls, unfinishedWarning } from '../result/unfinished.ts'
import { provisoFor } from '../result/withheld.ts'
import type { Block, Tone } from '../schema/document.ts'
import type { VariantResult } from '../schema/result.ts'
import { withError } from '../statistics/digits.ts'
import { answerInWords, capital, counted, listed } from '../text/words.ts'

/** Past this many variants, a table of verdicts takes the place of a sentence each. */
const MOST_SENTENCES = 12

export function toneOf({ verdict }: VariantResult): Tone | undefined {
  return verdict && (verdict.answer === 'on-target' ? 'good' : verdict.answer === 'undecided' ? 'unsure' : 'bad')
}

/** How a table that plays together has done, unless it is a lone player who cannot lose. */
function tableNews(variant: VariantResult): string | undefined {
  const { tableWins, goal, bots, teams, endings } = variant
  if (!tableWins) return undefined
  if (goal === 'score') return bots.length === 1 ? `The mean score is ${withError(bots[0].score)}.` : undefined
  return teams || endings.lost ? `${capital(tableWinsInWords(variant))}.` : undefined
}

export function sentence(variant: VariantResult): string {
  const { verdict, fairness } = variant
  if (verdict && !(isFixed(variant) && verdict.over)) return verdict.text
  const warning = unfinishedWarning(variant)
  const proviso = provisoFor({ ...variant, hasNoPlayers: false })
  const lengths = oftenStalls(variant)
    ? [...deadEndsInWords(variant), ...finishedInWords(variant).map((text) => capital(proviso + text))]
    : [`${capital(proviso + lengthInWords(variant, variant.length.median.value))}.`]
  const length = verdict?.text.slice(warning.length) ?? lengths.join(' ')
  const first = tableNews(variant) ?? (isFixed(variant) ? fairness.text : '')
  return `${warning}${[first, length].filter(Boolean).join(' ')}`.trim()
}

export function sentences(variants: readonly VariantResult[]): Block[] {
  if (variants.length <= MOST_SENTENCES) {
    return variants.map((variant) => ({
      kind: 'answer',
      label: variant.label === 'defaults' ? undefined : variant.label,
      text: sentence(variant),
      tone: toneOf(variant),
    }))
  }
  const brief = (variant: VariantResult): string =>
    answerInWords(variant.verdict?.answer ?? variant.fairness.answer) ?? ''
  const tallied = [...new Set(variants.map(brief))].map(
    (answer) => `${variants.filter((variant) => brief(variant) === answer).length} ${answer}`,
  )
  const stuck = variants.filter(unfinishedWarning).length
  const warning = stuck > 0 ? `In ${counted(stuck, 'variants')}, over 5% of games never finish. ` : ''
  const summary: Block = {
    kind: 'answer',
    text: `${warning}Of ${counted(variants.length, 'variants')}${variants[0].verdict ? '' : ', by their seats'}: ${listed(tallied)}.`,
  }
  if (!variants[0].verdict) return [summary]
  return [
    summary,
    {
      kind: 'table',
      head: ['', 'verdict', ''],
      rows: variants.map((variant) => [variant.label, brief(variant), unfinishedWarning(variant).trim()]),
    },
  ]
}

export function livelyBlocks(variants: readonly VariantResult[]): Block[] {
  const told = variants.length > MOST_SENTENCES ? [] : variants
  return told.flatMap(({ label, lively }) =>
    lively ? { kind: 'answer', label: told.length > 1 ? label : undefined, text: lively.text } : [],
  )
}
