import type { Fairness } from '../schema/result.ts'
import { holm, shareP } from '../statistics/claims.ts'
import { percent, points } from '../statistics/digits.ts'
import type { Counts, Estimate } from '../statistics/intervals.ts'
import { margin as armOf, total } from '../statistics/intervals.ts'
import { gamesToClear, roundedUp, settlingText } from '../statistics/settling.ts'
import { capital, listed, withTheseBots } from '../text/words.ts'
import type { Side } from './sides.ts'

/** Seats are even within 2.5 points of a fair share, or within a quarter of that share where it is small. */
function marginFor(fairShare: number): number {
  return Math.min(0.025, fairShare / 4)
}

/**
 * About how many games would settle fairness. One real gap past the margin is enough; otherwise every seat must be
 * shown to be within it.
 */
export function gamesToJudge(
  seats: readonly { gap: number; arm: number; isReal: boolean }[],
  margin: number,
  games: number,
  confidence: number,
): number {
  const needed = ({ gap, arm, isReal }: (typeof seats)[number]): number => {
    // A gap that may be chance is expected to shrink. The distance has a floor, since 0 would need endless games.
    const distance = Math.abs(margin - (isReal ? gap : Math.min(gap, margin / 2)))
    return gamesToClear(Math.max(margin / 10, distance), arm, games, confidence)
  }
  const past = seats.filter(({ gap, isReal }) => isReal && gap > margin)
  return roundedUp(past.length > 0 ? Math.min(...past.map(needed)) : Math.max(...seats.map(needed)), games)
}

/** The furthest that any of these figures is from a fair one. */
export function widestGap(figures: readonly Estimate[], fair: number): Estimate {
  const most = (gap: (figure: Estimate) => number): number => Math.max(0, ...figures.map(gap))
  return {
    value: most(({ value }) => Math.abs((value ?? 0) - fair)),
    low: most(({ low, high }) => Math.max((low ?? fair) - fair, fair - (high ?? fair))),
    high: figures.some(({ low }) => low === null)
      ? null
      : most(({ low, high }) => Math.max(fair - (low ?? 0), (high ?? 0) - fair)),
  }
}

/** An answer for which no sides were compared. */
export function withNoneAhead(answer: Fairness['answer'], text: string, fairShare: number, margin = 0): Fairness {
  return { answer, text, fairShare, margin, ahead: [], behind: [] }
}

/** Whether any side is really ahead. `winners` counts the games by their number of winners. */
export function judgeWins(
  sides: readonly Side[],
  noun: 'seat' | 'team',
  winners: Counts,
  games: number,
  confidence: number,
  hedge = withTheseBots(false),
): Fairness {
  const players = sides.reduce((sum, { size }) => sum + size, 0)
  const decisive = winners.filter(([count]) => count > 0)
  const won = total(decisive)
  const fairShare = won / games / players
  const margin = marginFor(fairShare)
  if (won === 0) return withNoneAhead('undecided', `Nobody won, so the ${noun}s cannot be compared.`, fairShare, margin)
  if (players === 1) return withNoneAhead('even', 'There is only one seat.', fairShare, margin)

  // If seats are alike, a game with k winners gives a seat's share this variance; shared wins make it smaller.
  const variance = decisive.reduce((sum, [k, count]) => sum + count * (1 / (k * players) - 1 / players ** 2), 0) / won
  const effective = variance > 1e-12 ? (won * (players - 1)) / players ** 2 / variance : won
  const shareOf = (side: Side): number => side.winShare.value ?? 0
  const stands = holm(
    sides.map((side) => shareP(Math.min(1, (shareOf(side) * side.size * games) / won), side.size / players, effective)),
    confidence,
  )
  const real = sides
    .filter((side, index) => stands[index] && side.size < players)
    .sort((a, b) => shareOf(b) - shareOf(a))
  const gap = (side: Side): number => shareOf(side) - fairShare
  const ahead = real.filter((side) => gap(side) > 0)
  const behind = real.filter((side) => gap(side) < 0).reverse()
  const by = noun === 'team' ? noun : sides.length < players ? ('kind' as const) : undefined
  const shares = sides.map(({ winShare }) => winShare)
  const found = {
    fairShare,
    margin,
    ahead: ahead.flatMap(({ seats }) => seats),
    behind: behind.flatMap(({ seats }) => seats),
    by,
    widestGap: by && widestGap(shares, fairShare),
  }
  if (sides.length === 1)
    return { answer: 'even', text: 'Even: the seats are all alike, and none is ahead beyond chance.', ...found }

  const isLarge = ({ winShare }: Side): boolean =>
    (winShare.low ?? 0) > fairShare + margin || (winShare.high ?? 1) < fairShare - margin
  if (real.some(isLarge)) {
    const [top, bottom] = [ahead.find(isLarge), behind.find(isLarge)]
    const claims = [
      top &&
        `${top.label} is favoured: it wins ${percent(shareOf(top))}, ${(shareOf(top) / fairShare).toFixed(1)} times a fair share of ${percent(fairShare)}`,
      bottom &&
        `${bottom.label} is ${top ? 'furthest ' : ''}behind, with ${percent(shareOf(bottom))}${top ? '' : ` against a fair share of ${percent(fairShare)}`}`,
    ]
    return { answer: 'uneven', text: `Uneven. ${capital(hedge)}, ${claims.filter(Boolean).join('; ')}.`, ...found }
  }
  const slight = [
    ahead[0] && `${ahead[0].label} is ahead by ${points(gap(ahead[0]))}`,
    behind[0] && `${behind[0].label} is behind by ${points(gap(behind[0]))}`,
  ]
  const remark = real.length > 0 ? ` With these bots, ${listed(slight.filter(Boolean))}` : ''
  if (shares.every(({ low, high }) => (low ?? 0) >= fairShare - margin && (high ?? 1) <= fairShare + margin))
    return {
      answer: 'even',
      text: `Even: ${hedge}, every ${noun} is within ${points(margin)} of a fair share.${remark && `${remark}: real, but small.`}`,
      ...found,
    }
  const spreads = sides.map((seat) => ({
    gap: Math.abs(gap(seat)),
    arm: armOf(seat.winShare),
    isReal: real.includes(seat),
  }))
  const gamesToSettle = gamesToJudge(spreads, margin, games, confidence)
  const text = `Undecided: too few games to tell whether, ${hedge}, every ${noun} is within ${points(margin)} of a fair share.`
  return {
    answer: 'undecided',
    text: `${text}${remark && `${remark}.`} ${settlingText(gamesToSettle)}`,
    ...found,
    gamesToSettle,
  }
}

/** The seat or team that won most. */
export function favourite<T extends { readonly winShare: Estimate }>(sides: readonly T[]): T {
  return sides.reduce((a, b) => ((b.winShare.value ?? 0) > (a.winShare.value ?? 0) ? b : a))
}
