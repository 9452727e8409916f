import type { Target, VariantResult, Verdict } from '../schema/result.ts'
import { percent } from '../statistics/digits.ts'
import { type Counts, wilson } from '../statistics/intervals.ts'
import { FEWEST_GAMES } from '../statistics/settling.ts'
import { capital } from '../text/words.ts'
import { deadEndsInWords, finishedInWords } from './dead-ends.ts'
import { judgeDifficulty, tableWinsInWords } from './difficulty.ts'
import { type CutOff, judgeLength, lengthInWords } from './length-verdict.ts'
import { judgeLively } from './lively.ts'
import { lengthsOf } from './minutes.ts'
import { unfinishedWarning, WORRYING } from './unfinished.ts'
import { provisoFor, reasonToWithhold, tooFewGames, withoutUnearned } from './withheld.ts'

/** What the figures say of the target, if they are taken as they stand. */
function judgeFigures(variant: VariantResult, target: Target, confidence: number, cutOff: CutOff): Verdict {
  if (target.kind === 'length') {
    const verdict = judgeLength(variant, target, confidence, cutOff)
    return { ...verdict, text: unfinishedWarning(variant) + verdict.text }
  }
  if (target.kind === 'win') return judgeDifficulty(variant, target, confidence)
  const { answer, text, gamesToSettle, isUntested } = variant.fairness
  const fair = ({ even: 'on-target', uneven: 'unfair', undecided: 'undecided' } as const)[
    isUntested ? 'undecided' : answer
  ]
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

/** The figure that the target is about, where one sentence can give it. */
function figureInWords(variant: VariantResult, target: Target): string[] {
  const figure =
    target.kind === 'length'
      ? lengthInWords(variant, variant.length.median.value)
      : target.kind === 'win' && variant.tableWins && tableWinsInWords(variant)
  return figure ? [`${capital((variant.unplayed ? 'without it, ' : provisoFor(variant)) + figure)}.`] : []
}

function stalls(variant: VariantResult): Verdict {
  const { endings, games } = variant
  const more = endings.limit > 0 ? `, and ${percent(endings.limit / games)} more reach the limit` : ''
  const lead = `Stalls: ${percent(endings.stalled / games)} of games reach a dead end and never finish${more}.`
  return {
    answer: 'stalls',
    text: [lead, ...deadEndsInWords(variant), ...finishedInWords(variant).map(capital)].join(' '),
  }
}

/** A verdict is on the designer's game as players would play it, and passes only on enough games that reach an end. */
export function judge(variant: VariantResult, target: Target, confidence: number, cutOff: CutOff): Verdict {
  const { games, endings } = variant
  const verdict = judgeFigures(variant, target, confidence, cutOff)
  const undecided = (lead: string): Verdict => ({
    answer: 'undecided',
    text: [unfinishedWarning(variant) + lead, ...figureInWords(variant, target)].join(' '),
    over: verdict.over,
  })
  const reason = reasonToWithhold(variant)
  if (reason) return undecided(`No verdict, since ${reason}.`)

  const stalled = wilson(endings.stalled, games, confidence)
  const isFlawed = verdict.answer === 'unfair' || verdict.answer === 'dull'
  if ((stalled.low ?? 0) > WORRYING && !isFlawed) return stalls(variant)
  if (verdict.answer === 'too-slow' && endings.stalled > 0) {
    const rest = { ...variant, games: games - endings.stalled, endings: { ...endings, stalled: 0 } }
    const isSlow = rest.games > 0 && judgeFigures(rest, target, confidence, cutOff).answer === 'too-slow'
    if (!isSlow) return stalls(variant)
  }

  if (verdict.answer !== 'on-target') return verdict
  if (games < FEWEST_GAMES)
    return { ...undecided(`Undecided, since ${tooFewGames(variant)}.`), gamesToSettle: FEWEST_GAMES }
  if (endings.stalled > 0 && (stalled.high ?? 1) > WORRYING)
    return undecided(
      `Undecided, on this many games: ${percent(endings.stalled / games)} reach a dead end, which is not shown to be under ${percent(WORRYING)}.`,
    )
  // A verdict on length or on difficulty has allowed for the games that were cut off.
  if (target.kind !== 'length' && target.kind !== 'win' && endings.limit / games > WORRYING)
    return undecided('Undecided, since the games that were cut off might have turned it. Raise the limit.')
  return verdict
}

/** A saved variant against another target. A game that was cut off is taken to have run as long as the longest that ended. */
export function rejudged(variant: VariantResult, target: Target, confidence: number): VariantResult {
  const { endings, metrics, lively } = variant
  const lengths: Counts = endings.limit > 0 ? [[lengthsOf(variant).at(-1)?.[0] ?? 0, endings.limit]] : []
  const result = withoutUnearned({ ...variant, lively: lively && judgeLively(metrics, lively.bounds, target) })
  return { ...result, verdict: judge(result, target, confidence, { lengths, options: [] }) }
}
