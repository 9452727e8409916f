import { percent } from '../statistics/digits.ts'
import { conclusion } from './conclusion.ts'
import type { Conclusion, Target, VariantResult } from './result.ts'

export type LengthTarget = Extract<Target, { kind: 'length' }>

/** The length, in the target's unit, of a game of this many of the game's units. */
export function inTargetUnit({ pace, length: { unit } }: VariantResult, target: LengthTarget, length: number): number {
  return target.unit === unit || !pace ? length : Number(((pace.setup + length * pace.perUnit) / 60).toPrecision(12))
}

const KINDS = { length: 'length', fair: 'seats', win: 'difficulty', lively: 'lively' }

export function asksForFairness(target: Target | undefined): boolean {
  return target?.kind === 'fair' || (target?.kind === 'lively' && target.isFair)
}

/** The kind of the conclusion on a target. */
export function kindOf(target: Target): string {
  return asksForFairness(target) ? KINDS.fair : KINDS[target.kind]
}

/** A variant's verdict on its target, as a conclusion. */
export function verdictConclusion(variant: VariantResult, target: Target): Conclusion {
  const { verdict: { answer = 'undecided', text = '' } = {}, length, minutes, tableWins } = variant
  const kind = answer === 'stalls' ? answer : answer === 'dull' ? KINDS.lively : kindOf(target)
  const status = answer === 'on-target' ? 'fine' : answer === 'undecided' ? 'unknown' : 'problem'
  const median = (target.kind === 'length' && target.unit !== length.unit && minutes ? minutes : length).median
  const estimate = { length: median, difficulty: tableWins }[kind]
  return conclusion(kind, status, text, { estimate, checked: true })
}

/** What a game must do to meet a target, as in "take at most 30 minutes". */
export function aimOf(target: Target): string {
  if (target.kind === 'fair') return 'be fair'
  if (target.kind === 'lively') return `be ${target.isFair ? 'fair and ' : ''}lively`
  if (target.kind === 'win') return `be won ${percent(target.low)} to ${percent(target.high)} of the time`
  const [low, high] = [target.low, target.high].map((bound) => bound && Number(bound.toFixed(2)))
  const often = target.quantile === 0.5 ? '' : ` in ${percent(target.quantile)} of games`
  return `take ${low ? `${low} to` : 'at most'} ${high} ${target.unit}${often}`
}
