import type { Target, VariantResult, Verdict } from '../schema/result.ts'
import type { LengthTarget } from '../schema/target.ts'
import { inTargetUnit } from '../schema/target.ts'
import { percent, plain } from '../statistics/digits.ts'
import { type Counts, quantile, wilson } from '../statistics/intervals.ts'
import { counted, singular } from '../text/words.ts'

/** Above this share of unfinished games, that is the first thing to say. */
const WORRYING = 0.05

export function lengthsOf(variant: VariantResult): Counts {
  return Object.entries(variant.length.histogram).map(([length, games]) => [Number(length), games] as const)
}

/** A warning, if so many games go unfinished that the lengths of the rest would mislead. */
export function unfinishedWarning({ endings, games }: VariantResult): string {
  const share = (endings.stalled + endings.limit) / games
  if (share <= WORRYING) return ''
  const causes = [
    endings.stalled > 0 && `${percent(endings.stalled / games)} stall`,
    endings.limit > 0 && `${percent(endings.limit / games)} reach the limit`,
  ]
  const lead =
    share === 1
      ? 'No game finished'
      : share > 0.5
        ? `It rarely finishes: only ${percent(1 - share)} of games do`
        : `${percent(share)} of games never finish`
  return `${lead} (${causes.filter(Boolean).join(', ')}). `
}

function quantileName(q: number): string {
  return q === 0.5 ? 'the median game' : `the game at p${Number((100 * q).toPrecision(4))}`
}

/** "the median game takes 19 rounds, about 20 min". */
export function lengthInWords(variant: VariantResult, length: number | null, q = 0.5): string {
  const { pace, games } = variant
  if (length === null) return `${games === 1 ? 'the one game played' : quantileName(q)} never finishes`
  const minutes = pace && `${plain((pace.setup + length * pace.perUnit) / 60)} min`
  if (pace?.exact && Object.keys(variant.length.histogram).length === 1) return `every game takes ${minutes}`
  const subject = games === 1 ? 'the one game played took' : `${quantileName(q)} takes`
  return `${subject} ${counted(length, variant.length.unit)}${minutes ? `, ${pace?.exact ? '' : 'about '}${minutes}` : ''}`
}

function breakEvenInWords(variant: VariantResult, target: LengthTarget, length: number): [number, string] {
  const { setup, perUnit } = variant.pace ?? { setup: 0, perUnit: 0 }
  const paceFor = (minutes: number): number => (60 * minutes - setup) / length
  const slowest = paceFor(target.high)
  const unit = singular(variant.length.unit)
  if (slowest <= 0) return [0, ' Set-up alone uses up the target.']
  const assumed = `(${plain(perUnit)} s assumed)`
  if (target.low !== null) {
    return [
      slowest,
      ` On target if a ${unit} takes ${plain(Math.max(0, paceFor(target.low)))} to ${plain(slowest)} s ${assumed}.`,
    ]
  }
  const condition =
    slowest >= perUnit ? `Too slow only if a ${unit} takes over` : `On target only if a ${unit} takes under`
  return [slowest, ` ${condition} ${plain(slowest)} s ${assumed}.`]
}

/** It rests on the share of all games within each bound, since a quantile's own interval often has no width. */
function judgeLength(variant: VariantResult, target: LengthTarget, confidence: number): Verdict {
  const { games, pace } = variant
  const lengths = lengthsOf(variant)
  const gamesWhere = (test: (length: number) => boolean): number =>
    lengths.reduce((sum, [length, count]) => sum + (test(inTargetUnit(variant, target, length)) ? count : 0), 0)
  const within = gamesWhere((length) => length <= target.high)
  const inTime = wilson(within, games, confidence)
  const early = wilson(
    gamesWhere((length) => length < (target.low ?? 0)),
    games,
    confidence,
  )
  const q = target.quantile
  let answer: Verdict['answer'] = 'undecided'
  if ((inTime.high ?? 1) < q) answer = 'too-slow'
  else if ((early.low ?? 0) >= q) answer = 'too-fast'
  else if ((inTime.low ?? 0) >= q && (!target.low || (early.high ?? 1) < q)) answer = 'on-target'

  const length = quantile(lengths, games, q, confidence).value
  const byPace = target.unit !== variant.length.unit && !pace?.exact
  const [breakEven, paceText] = byPace && length ? breakEvenInWords(variant, target, length) : [null, '']
  const word = {
    'on-target': 'On target',
    'too-slow': 'Too slow',
    'too-fast': 'Too fast',
    undecided: 'Undecided, on this many games',
  }[answer]
  const unit = target.unit === 'minutes' ? 'min' : target.unit
  const under = target.low ? ` and ${percent(early.value ?? 0)} end before ${Number(target.low.toFixed(2))}` : ''
  const over = `${percent(1 - within / games)} of games run over ${Number(target.high.toFixed(2))} ${unit}${under}`
  return {
    answer,
    text: `${unfinishedWarning(variant)}${word}: ${lengthInWords(variant, length, q)}; ${over}.${paceText}`,
    over: wilson(games - within, games, confidence),
    breakEven: byPace ? breakEven : undefined,
  }
}

export function judge(variant: VariantResult, target: Target, confidence: number): Verdict {
  if (target.kind === 'length') return judgeLength(variant, target, confidence)
  const answer = ({ even: 'on-target', uneven: 'unfair', undecided: 'undecided' } as const)[variant.fairness.answer]
  return { answer, text: unfinishedWarning(variant) + variant.fairness.text }
}
