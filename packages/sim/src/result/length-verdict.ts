import { durationText } from '@townsim/engine/options'
import type { VariantResult, Verdict } from '../schema/result.ts'
import type { LengthTarget } from '../schema/target.ts'
import { inTargetUnit } from '../schema/target.ts'
import { percent, plain } from '../statistics/digits.ts'
import { normalCritical } from '../statistics/distributions.ts'
import { type Counts, quantile, total, wilson } from '../statistics/intervals.ts'
import { gamesToClear, roundedUp, settlingText } from '../statistics/settling.ts'
import { counted, listed, singular } from '../text/words.ts'
import { Forecast, lengthsOf, minutesAt, minutesInWords, withMinutes } from './minutes.ts'

/** Whether the rules fix the length. */
export function isFixed(variant: VariantResult): boolean {
  return variant.pace?.exact === true && Object.keys(variant.length.histogram).length === 1
}

/** The forecast for a playtest group, in the target's unit. There is none if the bots' own lengths are judged. */
export function forecastFor(variant: VariantResult, target: LengthTarget): Forecast | undefined {
  const isInMinutes = target.unit !== variant.length.unit
  return (isInMinutes ? variant.paceErrors : variant.group?.lengths) && new Forecast(variant, isInMinutes)
}

function quantileName(q: number): string {
  return q === 0.5 ? 'the median game' : `the game at p${Number((100 * q).toPrecision(4))}`
}

/** "the median game takes 19 rounds, about 20 min". `length` is the bots' at `q`; a fitted group has its own. */
export function lengthInWords(variant: VariantResult, length: number | null, q = 0.5): string {
  const { pace, paceErrors, games, group } = variant
  const fate = variant.endings.limit > variant.endings.stalled ? 'is cut off at the limit' : 'never finishes'
  if (length === null) return `${games === 1 ? 'the one game played' : quantileName(q)} ${fate}`
  const [ofGroup, inMinutes] = [false, true].map((flag) => paceErrors && new Forecast(variant, flag).quantile(q))
  const minutes = pace && minutesInWords(variant, inMinutes?.value ? inMinutes : minutesAt(variant, length))
  if (isFixed(variant)) return `every game takes ${minutes}`
  const subject = games === 1 ? 'the one game played took' : `${quantileName(q)} takes`
  const units = counted((group?.lengths && ofGroup?.value) || length, variant.length.unit)
  return `${subject} ${units}${minutes ? `, ${pace?.exact ? '' : 'about '}${minutes}` : ''}`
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

/** How many games the limit stopped early enough that they might still have finished at a length that passes `test`. */
function gamesHidden(variant: VariantResult, { lengths }: CutOff, test: (length: number) => boolean): number {
  const longer = total(lengths.filter(([length]) => !test(length + 1)))
  return lengths.length > 0 && test(lengths[0][0] + 1) ? variant.endings.limit - longer : 0
}

function hiddenText(variant: VariantResult, hidden: number, { lengths, options }: CutOff): string {
  const [[length]] = lengths
  return `${percent(hidden / variant.games)} of games were cut off at ${withMinutes(variant, length)}, and might have ended in time. Raise ${listed(options) || 'the limit'}.`
}

const WORDS = {
  'on-target': 'On target',
  'too-slow': 'Too slow',
  'too-fast': 'Too fast',
  undecided: 'Undecided, on this many games',
}

/** The games that end within the target, and before it. A fitted group's are counted at each `end` of the fit's interval too. */
function gamesMeeting(variant: VariantResult, target: LengthTarget, forecast: Forecast | undefined, end: -1 | 0 | 1) {
  const { high } = target
  const low = target.low ?? 0
  if (!forecast) {
    const count = (test: (value: number) => boolean): number =>
      total(lengthsOf(variant).filter(([length]) => test(inTargetUnit(variant, target, length))))
    return { within: count((value) => value <= high), early: count((value) => value < low) }
  }
  // Stretched lengths count as the nearest whole number.
  const bounds = target.unit === variant.length.unit ? [Math.floor(high) + 0.5, Math.ceil(low) - 0.5] : [high, low]
  const [within, early] = bounds.map((bound) => forecast.gamesUnder(bound, end))
  return { within, early }
}

/**
 * Judges a length by the share of games within each bound. A quantile's own interval would not do: lengths are whole
 * numbers, so it often has no width.
 */
export function judgeLength(variant: VariantResult, target: LengthTarget, confidence: number, cutOff: CutOff): Verdict {
  const { games, pace } = variant
  const lengths = lengthsOf(variant)
  const q = target.quantile
  const forecast = forecastFor(variant, target)
  const inUnit = (length: number): number => forecast?.valueOf(length) ?? inTargetUnit(variant, target, length)
  const isInTime = (length: number): boolean => inUnit(length) <= target.high
  const isEarly = (length: number): boolean => inUnit(length) < (target.low ?? 0)
  // The group may be quicker or slower than was fitted, and a verdict must hold at both ends.
  const [quick, { within, early }, slow] = ([-1, 0, 1] as const).map((end) =>
    gamesMeeting(variant, target, forecast, end),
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
  over.low = wilson(games - quick.within - hidden, games, confidence).low
  over.high = wilson(games - slow.within, games, confidence).high
  const isPaceOpen = [quick, slow].some((end) => answerIf(end.within, end.early) !== answer)
  const fitted = forecast?.quantile(q)
  // The group's time at q includes scatter, so turn it back into a length at the fitted pace.
  const paced = pace && fitted?.value ? (60 * fitted.value - pace.setup) / pace.perUnit : length
  const [breakEven, paceText] = byPace && paced && paced > 0 ? breakEvenInWords(variant, target, paced) : [null, '']
  const unit = target.unit === 'minutes' ? 'min' : target.unit
  const under = target.low ? ` and ${percent(early / games)} end before ${Number(target.low.toFixed(2))}` : ''
  const { stalled } = variant.endings
  const [least, most] = [quick.within + hidden, slow.within].map((count) =>
    percent(Math.max(0, games - stalled - count) / games),
  )
  const late = hidden > 0 || least !== most ? `${least} to ${most}` : most
  const overText = `${late} of games run over ${Number(target.high.toFixed(2))} ${unit}${under}${stalled > 0 ? `, and ${percent(stalled / games)} stall` : ''}`
  if (isPaceOpen) {
    const cure = byPace ? 'Time more games.' : `Count the ${unit} of more games.`
    const text = `Undecided, on this many playtests: ${lengthInWords(variant, length, q)}; ${overText}.${paceText} ${cure}`
    return { answer: 'undecided', text, over, breakEven }
  }
  const nearest = Math.min(...[within, ...(target.low ? [early] : [])].map((count) => Math.abs(count / games - q)))
  const arm = normalCritical(confidence) * Math.sqrt((q * (1 - q)) / games)
  // Bound the distance to the line: one of 0 would need endless games, and one from few games may be overstated.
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
