import type { VariantResult } from '../../../schema/result.ts'
import { percent, twoDigits, withError } from '../../../statistics/digits.ts'
import { type Estimate, mapEstimate, UNKNOWN } from '../../../statistics/intervals.ts'

/** A seat or a team, and how far it is from a fair result: in win share, or in score where that is played for. */
export interface SideGap {
  readonly label: string
  readonly place: number
  readonly figure: Estimate
  readonly gap: Estimate
  /** The gap's estimate. */
  readonly lead: number
}

export function gapsIn({ fairness, seats, teams }: VariantResult): SideGap[] {
  const isByScore = fairness.by === 'score'
  const sides = isByScore ? seats.map(({ label, score = UNKNOWN }) => ({ label, winShare: score })) : (teams ?? seats)
  const fair = isByScore
    ? sides.reduce((sum, { winShare }) => sum + (winShare.value ?? 0), 0) / sides.length
    : fairness.fairShare
  return sides.map(({ label, winShare: figure }, place) => {
    const gap = mapEstimate(figure, (value) => value - fair)
    return { label, place, figure, gap, lead: gap.value ?? 0 }
  })
}

export function rankedSides(result: VariantResult): SideGap[] {
  return gapsIn(result).sort((a, b) => b.lead - a.lead)
}

/** The sides furthest ahead and furthest behind, the further first. Between two that are about as far, it is the one ahead. */
export function extremesOf(result: VariantResult): SideGap[] {
  const sorted = rankedSides(result)
  const ends = [sorted[0], sorted[sorted.length - 1]]
  return ends[0].lead >= -0.8 * ends[1].lead ? ends : ends.toReversed()
}

export function widestLead(result: VariantResult): number {
  return Math.max(...gapsIn(result).map(({ lead }) => Math.abs(lead)))
}

/** A gap as a part of a fair share. A margin of score is a twentieth of a game's spread, which stands for that share. */
export function inFairShares({ fairness: { by, margin, fairShare } }: VariantResult, lead: number): number {
  return Math.abs(lead) / (by === 'score' ? 20 * margin : fairShare)
}

/** "wins 31% ± 2". */
export function fares({ fairness }: VariantResult, { figure }: SideGap): string {
  return fairness.by === 'score' ? `scores ${withError(figure)}` : `wins ${withError(figure, 'share')}`
}

/** "wins 31%, where a fair share is 25%". */
export function faresRoundly(result: VariantResult, side: SideGap): string {
  const { by, fairShare } = result.fairness
  if (by === 'score')
    return `scores ${twoDigits(Math.abs(side.lead))} ${side.lead > 0 ? 'more' : 'less'} than the table's mean`
  return `wins ${percent(twoDigits(side.figure.value ?? 0))}, where a fair share is ${percent(Number(fairShare.toPrecision(fairShare < 0.1 ? 2 : 3)))}`
}
