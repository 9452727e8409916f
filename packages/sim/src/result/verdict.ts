import type { Target, VariantResult, Verdict } from '../schema/result.ts'
import type { Counts } from '../statistics/intervals.ts'
import { judgeDifficulty } from './difficulty.ts'
import { type CutOff, judgeLength, lengthsOf } from './length-verdict.ts'
import { judgeLively } from './lively.ts'
import { unfinishedWarning } from './unfinished.ts'

export function judge(variant: VariantResult, target: Target, confidence: number, cutOff: CutOff): Verdict {
  if (target.kind === 'length') {
    const verdict = judgeLength(variant, target, confidence, cutOff)
    return { ...verdict, text: unfinishedWarning(variant) + verdict.text }
  }
  if (target.kind === 'win') return judgeDifficulty(variant, target, confidence)
  const { answer, text, gamesToSettle } = variant.fairness
  const fair = ({ even: 'on-target', uneven: 'unfair', undecided: 'undecided' } as const)[answer]
  if (target.kind === 'fair') return { answer: fair, text: unfinishedWarning(variant) + text, gamesToSettle }
  const lively = ({ lively: 'on-target', dull: 'dull', undecided: 'undecided' } as const)[
    variant.lively?.answer ?? 'undecided'
  ]
  const answers = target.isFair ? [fair, lively] : [lively]
  return {
    answer:
      answers.find((each) => each === 'unfair' || each === 'dull') ??
      answers.find((each) => each === 'undecided') ??
      'on-target',
    text: `${unfinishedWarning(variant)}${target.isFair ? `${text} ` : ''}${variant.lively?.text}`,
    gamesToSettle: target.isFair ? gamesToSettle : undefined,
  }
}

/** A saved variant against another target. A game that was cut off is taken to have run as long as the longest that ended. */
export function rejudged(variant: VariantResult, target: Target, confidence: number): VariantResult {
  const { endings, metrics, lively } = variant
  const lengths: Counts = endings.limit > 0 ? [[lengthsOf(variant).at(-1)?.[0] ?? 0, endings.limit]] : []
  const result = { ...variant, lively: lively && judgeLively(metrics, lively.bounds, target) }
  return { ...result, verdict: judge(result, target, confidence, { lengths, options: [] }) }
}
