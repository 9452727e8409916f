import type { Target, VariantResult, Verdict } from '../schema/result.ts'
import { percent, withError } from '../statistics/digits.ts'
import { margin, wilson } from '../statistics/intervals.ts'
import { gamesToClear, roundedUp, settlingText } from '../statistics/settling.ts'
import { unfinishedWarning } from './unfinished.ts'

export const NO_TABLE =
  'the seats play against each other, so there is no table to win. Use --target fair; or, for a co-operative game, have team(seat) give every seat one number'

const WORDS = {
  'on-target': 'On target',
  'too-hard': 'Too hard',
  'too-easy': 'Too easy',
  undecided: 'Undecided, on this many games',
}

/** "the table wins 12.5% ± 0.5 of games". */
export function tableWinsInWords({ seats, tableWins }: VariantResult): string {
  return `the ${seats.length === 1 ? 'player' : 'table'} wins ${withError(tableWins, 'share')} of games`
}

/** Whether a co-operative or solo game is won as often as it should be. */
export function judgeDifficulty(
  variant: VariantResult,
  target: Extract<Target, { kind: 'win' }>,
  confidence: number,
): Verdict {
  const { games, endings, tableWins } = variant
  if (!tableWins) return { answer: 'undecided', text: `Undecided: ${NO_TABLE}.` }
  const answerIf = (won: number): keyof typeof WORDS => {
    const { low, high } = wilson(won, games, confidence)
    if ((high ?? 1) < target.low) return 'too-hard'
    if ((low ?? 0) > target.high) return 'too-easy'
    return (low ?? 0) >= target.low && (high ?? 1) <= target.high ? 'on-target' : 'undecided'
  }
  const answer = answerIf(endings.won)
  const lead = unfinishedWarning(variant)
  if (answer !== answerIf(endings.won + endings.limit)) {
    const text = `${lead}Undecided, since the limit hides the answer: ${tableWinsInWords(variant)}, and might have won the ${percent(endings.limit / games)} that were cut off. Raise the limit.`
    return { answer: 'undecided', text }
  }
  const text = `${lead}${WORDS[answer]}: ${tableWinsInWords(variant)}, against a target of ${percent(target.low)} to ${percent(target.high)}.`
  if (answer !== 'undecided') return { answer, text }
  const arm = margin(tableWins)
  const nearest = Math.min(...[target.low, target.high].map((bound) => Math.abs(endings.won / games - bound)))
  // Bound the distance to the line: one of 0 would need endless games, and one from few games may be overstated.
  const distance = Math.max(Math.min(nearest, arm / 2, (target.high - target.low) / 2), 0.0025)
  const gamesToSettle = roundedUp(gamesToClear(distance, arm, games, confidence), games)
  return { answer, text: `${text} ${settlingText(gamesToSettle)}`, gamesToSettle }
}
