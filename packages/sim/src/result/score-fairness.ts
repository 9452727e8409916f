import type { Tally } from '../plan/tally.ts'
import type { Fairness, VariantResult } from '../schema/result.ts'
import { beyondChance } from '../statistics/claims.ts'
import { twoDigits, withError } from '../statistics/digits.ts'
import { margin as armOf, difference, type Estimate } from '../statistics/intervals.ts'
import { settlingText } from '../statistics/settling.ts'
import { capital, listed } from '../text/words.ts'
import { gamesToJudge, widestGap } from './fairness.ts'
import { gapIn, groupsOf, type ScoredSide } from './sides.ts'

/**
 * The margin of fairness by score, in standard deviations of one game. For two players' win shares, this would be 2.5
 * points.
 */
const MARGIN = 0.05

/** The seats' gaps. Alike seats have the mean of their intervals, which holds however they are related. */
export function scoredSeats(
  seats: VariantResult['seats'],
  kinds: readonly string[] | undefined,
  tally: Tally,
  confidence: number,
): ScoredSide[] {
  const gaps = seats.map(({ seat }) => gapIn(tally, `goal/gap/${seat - 1}`, confidence))
  const pooled = (group: typeof seats): Estimate => {
    const of = (end: keyof Estimate): number | null =>
      group.some(({ seat }) => gaps[seat - 1].gap[end] === null)
        ? null
        : group.reduce((sum, { seat }) => sum + (gaps[seat - 1].gap[end] ?? 0), 0) / group.length
    return { value: of('value'), low: of('low'), high: of('high') }
  }
  const differ = (group: typeof seats): boolean =>
    beyondChance(
      group.map(({ seat }) => difference(gaps[seat - 1].gap, pooled(group))),
      confidence,
    ).includes(true)
  return groupsOf(seats, kinds, differ).map(({ group, ...side }) => ({
    ...side,
    gap: pooled(group),
    sd: gaps[group[0].seat - 1].sd,
  }))
}

/** Whether any side really scores more than the others. */
export function judgeScores(
  sides: readonly ScoredSide[],
  noun: string,
  fairShare: number,
  games: number,
  confidence: number,
  hedge: string,
): Fairness {
  const margin = MARGIN * Math.sqrt(sides.reduce((sum, { sd }) => sum + sd * sd, 0) / sides.length)
  const gaps = sides.map(({ gap }) => gap)
  const stands = beyondChance(gaps, confidence)
  const lead = (side: ScoredSide): number => side.gap.value ?? 0
  const real = sides.filter((_, index) => stands[index]).sort((a, b) => lead(b) - lead(a))
  const ahead = real.filter((side) => lead(side) > 0)
  const behind = real.filter((side) => lead(side) < 0).reverse()
  const found = {
    fairShare,
    margin,
    ahead: ahead.flatMap(({ seats }) => seats),
    behind: behind.flatMap(({ seats }) => seats),
    by: 'score' as const,
    widestGap: widestGap(gaps, 0),
  }
  const told = (some: readonly (ScoredSide | undefined)[]): string =>
    `${listed(some.flatMap((side) => (side ? `${side.label} scores ${withError(side.gap, 'change')}` : [])))} a game against the table's mean`
  const isLarge = ({ gap }: ScoredSide): boolean => (gap.low ?? 0) > margin || (gap.high ?? 0) < -margin
  if (real.some(isLarge))
    return {
      answer: 'uneven',
      text: `Uneven by score. ${capital(hedge)}, ${told([ahead.find(isLarge), behind.find(isLarge)])}.`,
      ...found,
    }
  const remark = real.length > 0 ? ` With these bots, ${told([ahead[0], behind[0]])}.` : ''
  const near = `every ${noun} is within ${twoDigits(margin)} of the table's mean, a twentieth of one game's spread`
  if (gaps.every(({ low, high }) => low !== null && high !== null && low >= -margin && high <= margin))
    return { answer: 'even', text: `Even by score: ${hedge}, ${near}.${remark}`, ...found }
  const spreads = sides.map((side) => ({
    gap: Math.abs(lead(side)),
    arm: armOf(side.gap),
    isReal: real.includes(side),
  }))
  const gamesToSettle = margin > 0 ? gamesToJudge(spreads, margin, games, confidence) : undefined
  const text = `Undecided by score: too few games to tell whether, ${hedge}, ${near}.${remark}`
  return {
    answer: 'undecided',
    text: gamesToSettle ? `${text} ${settlingText(gamesToSettle)}` : text,
    ...found,
    gamesToSettle,
  }
}
