import { durationText } from '@townsim/engine/options'
import type { VariantResult, Verdict } from '../schema/result.ts'
import type { LengthTarget } from '../schema/target.ts'
import { inTargetUnit } from '../schema/target.ts'
import { percent, plain } from '../statistics/digits.ts'
import { normalCritical } from '../statistics/distributions.ts'
import { type Counts, quantile, total, wilson } from '../statistics/intervals.ts'
import { gamesToClear, roundedUp, settlingText } from '../statistics/settling.ts'
import { counted, listed, singular } from '../text/words.ts'
import { minutesInWords, paceArm } from './minutes.ts'

/** Whether the rules fix the length. */
export function isFixed(variant: VariantResult): boolean {
  return variant.pace?.exact === true && Object.keys(variant.length.histogram).length === 1
}

export function lengthsOf(variant: VariantResult): Counts {
  return Object.entries(variant.length.histogram).map(([length, games]) => [Number(length), games] as const)
}

function quantileName(q: number): string {
  return q === 0.5 ? 'the median game' : `the game at p${Number((100 * q).toPrecision(4))}`
}

/** "the median game takes 19 rounds, about 20 min". */
export function lengthInWords(variant: VariantResult, length: number | null, q = 0.5): string {
  const { pace, games } = variant
  const fate = variant.endings.limit > variant.endings.stalled ? 'is cut off at the limit' : 'never finishes'
  if (length === null) return `${games === 1 ? 'the one game played' : quantileName(q)} ${fate}`
  const minutes = pace && minutesInWords(variant, length)
  if (isFixed(variant)) return `every game takes ${minutes}`
  const subject = games === 1 ? 'the one game played took' : `${quantileName(q)} takes`
  return `${subject} ${counted(length, variant.length.unit)}${minutes ? `, ${pace?.exact ? '' : 'about '}${minutes}` : ''}`
}

function breakEvenInWords(variant: VariantResult, target: LengthTarget, length: number): [number, string] {
  const { setup, perUnit } = variant.pace ?? { setup: 0, perUnit: 0 }
  const paceFor = (minutes: number): number => (60 * minutes - setup) / length
  const slowest = paceFor(target.high)
  const unit = singular(variant.length.unit)
  if (slowest <= 0) return [0, ' Set-up alone uses up the target.']
  const assumed = `(${plain(perUnit)} s ${variant.paceErrors ? 'by the playtests' : 'assumed'})`
  const dial = variant.paceDial
  // Rounded down, so that what is typed back in is on target.
  const value = dial ? Math.floor(10 * (dial.value + (slowest - perUnit) / dial.weight) + 1e-6) / 10 : 0
  const typed = dial && value > 0 ? `; the limit is ${dial.key}=${durationText(value)}` : ''
  if (target.low !== null) {
    return [
      slowest,
      ` On target if a ${unit} takes ${plain(Math.max(0, paceFor(target.low)))} to ${plain(slowest)} s ${assumed}${typed}.`,
    ]
  }
  const condition =
    slowest >= perUnit ? `Too slow only if a ${unit} takes over` : `On target only if a ${unit} takes under`
  return [slowest, ` ${condition} ${plain(slowest)} s ${assumed}${typed}.`]
}

/** What a verdict needs to know of the games that reached a limit. */
export interface CutOff {
  /** Their lengths when they were cut off. A checkpoint of format 1 lacks those of its games. */
  readonly lengths: Counts
  /** The options that are limits. */
  readonly options: readonly string[]
}

/** How many games were cut off so early that they might have ended at a length that passes this test. */
function gamesHidden(variant: VariantResult, { lengths }: CutOff, test: (length: number) => boolean): number {
  const longer = total(lengths.filter(([length]) => !test(length + 1)))
  return lengths.length > 0 && test(lengths[0][0] + 1) ? variant.endings.limit - longer : 0
}

function hiddenText(variant: VariantResult, hidden: number, { lengths, options }: CutOff): string {
  const {
    pace,
    games,
    length: { unit },
  } = variant
  const [[length]] = lengths
  const minutes = pace ? `, about ${plain((pace.setup + length * pace.perUnit) / 60)} min` : ''
  return `${percent(hidden / games)} of games were cut off at ${counted(length, unit)}${minutes}, and might have ended in time. Raise ${listed(options) || 'the limit'}.`
}

const WORDS = {
  'on-target': 'On target',
  'too-slow': 'Too slow',
  'too-fast': 'Too fast',
  undecided: 'Undecided, on this many games',
}

/** It rests on the share of all games within each bound, since a quantile's own interval often has no width. */
export function judgeLength(variant: VariantResult, target: LengthTarget, confidence: number, cutOff: CutOff): Verdict {
  const { games, pace } = variant
  const lengths = lengthsOf(variant)
  const q = target.quantile
  const isInTime = (length: number): boolean => inTargetUnit(variant, target, length) <= target.high
  const isEarly = (length: number): boolean => inTargetUnit(variant, target, length) < (target.low ?? 0)
  const [within, early] = [isInTime, isEarly].map((test) =>
    lengths.reduce((sum, [length, count]) => sum + (test(length) ? count : 0), 0),
  )
  const [hidden, hiddenEarly] = [isInTime, isEarly].map((test) => gamesHidden(variant, cutOff, test))
  const answerIf = (inTime: number, tooSoon: number): keyof typeof WORDS => {
    const [met, under] = [inTime, tooSoon].map((count) => wilson(count, games, confidence))
    if ((met.high ?? 1) < q) return 'too-slow'
    if ((under.low ?? 0) >= q) return 'too-fast'
    return (met.low ?? 0) >= q && (!target.low || (under.high ?? 1) < q) ? 'on-target' : 'undecided'
  }
  const answer = answerIf(within, early)
  const over = {
    ...wilson(games - within, games, confidence),
    low: wilson(games - within - hidden, games, confidence).low,
  }
  if (answer !== answerIf(within + hidden, early + hiddenEarly)) {
    const text = `Undecided, since the limit hides the answer: ${hiddenText(variant, hidden, cutOff)}`
    return { answer: 'undecided', text, over: { ...over, value: null } }
  }

  const length = quantile(lengths, games, q, confidence).value
  const byPace = target.unit !== variant.length.unit && !pace?.exact
  // A fitted pace may be quicker or slower, and a verdict must hold at both ends.
  const [quick, slow] = [-1, 1].map((sign) => {
    const at = (units: number): number =>
      inTargetUnit(variant, target, units) + (byPace ? sign * paceArm(variant, units) : 0)
    const count = (test: (value: number) => boolean): number => total(lengths.filter(([units]) => test(at(units))))
    return { within: count((value) => value <= target.high), early: count((value) => value < (target.low ?? 0)) }
  })
  over.low = wilson(games - quick.within - hidden, games, confidence).low
  over.high = wilson(games - slow.within, games, confidence).high
  const isPaceOpen = [quick, slow].some((end) => answerIf(end.within, end.early) !== answer)
  const [breakEven, paceText] = byPace && length ? breakEvenInWords(variant, target, length) : [null, '']
  const unit = target.unit === 'minutes' ? 'min' : target.unit
  const under = target.low ? ` and ${percent(early / games)} end before ${Number(target.low.toFixed(2))}` : ''
  const [least, most] = [quick.within + hidden, slow.within].map((count) => percent(1 - count / games))
  const late = hidden > 0 || least !== most ? `${least} to ${most}` : most
  const overText = `${late} of games run over ${Number(target.high.toFixed(2))} ${unit}${under}`
  if (isPaceOpen) {
    const text = `Undecided, on this many playtests: ${lengthInWords(variant, length, q)}; ${overText}.${paceText} Time more games.`
    return { answer: 'undecided', text, over, breakEven }
  }
  const nearest = Math.min(...[within, ...(target.low ? [early] : [])].map((count) => Math.abs(count / games - q)))
  const arm = normalCritical(confidence) * Math.sqrt((q * (1 - q)) / games)
  // A share at the very line could take for ever, and one seen in few games may well be further off than it is.
  const distance = Math.max(Math.min(nearest, arm / 2), Math.min(q, 1 - q) / 100)
  const gamesToSettle =
    answer === 'undecided' ? roundedUp(gamesToClear(distance, arm, games, confidence), games) : undefined
  return {
    answer,
    text: `${WORDS[answer]}: ${lengthInWords(variant, length, q)}; ${overText}.${paceText}${gamesToSettle ? ` ${settlingText(gamesToSettle)}` : ''}`,
    over,
    breakEven: byPace ? breakEven : undefined,
    gamesToSettle,
  }
}
