import type { Fairness, VariantResult } from '../schema/result.ts'
import { holm, shareP } from '../statistics/claims.ts'
import { percent, points } from '../statistics/digits.ts'
import type { Counts } from '../statistics/intervals.ts'
import { margin as armOf } from '../statistics/intervals.ts'
import { gamesToClear, roundedUp, settlingText } from '../statistics/settling.ts'
import { capital, listed } from '../text/words.ts'

/** Seats are even within 2.5 points of a fair share, or within a quarter of that share where it is small. */
function marginFor(fairShare: number): number {
  return Math.min(0.025, fairShare / 4)
}

/** One large gap that is real settles it. Failing that, every seat must be shown to be within the margin. */
function gamesToJudge(
  seats: readonly { gap: number; arm: number; isReal: boolean }[],
  margin: number,
  games: number,
  confidence: number,
): number {
  const needed = ({ gap, arm, isReal }: (typeof seats)[number]): number => {
    // A gap that may be chance will mostly shrink; one at the very margin could take for ever.
    const distance = Math.abs(margin - (isReal ? gap : Math.min(gap, margin / 2)))
    return gamesToClear(Math.max(margin / 10, distance), arm, games, confidence)
  }
  const past = seats.filter(({ gap, isReal }) => isReal && gap > margin)
  return roundedUp(past.length > 0 ? Math.min(...past.map(needed)) : Math.max(...seats.map(needed)), games)
}

/** Whether any seat is really ahead. `winners` counts the games by their number of winners. */
export function judgeSeats(
  seats: VariantResult['seats'],
  winners: Counts,
  games: number,
  confidence: number,
): Fairness {
  const players = seats.length
  const decisive = winners.filter(([count]) => count > 0)
  const won = decisive.reduce((sum, [, count]) => sum + count, 0)
  const fairShare = won / games / players
  const margin = marginFor(fairShare)
  const plainly = (answer: Fairness['answer'], text: string): Fairness => ({
    answer,
    text,
    fairShare,
    margin,
    ahead: [],
    behind: [],
  })
  if (won === 0) return plainly('undecided', 'Nobody won, so the seats cannot be compared.')
  if (players === 1) return plainly('even', 'There is only one seat.')

  // If seats are alike, a game with k winners gives a seat's share this variance; shared wins make it smaller.
  const variance = decisive.reduce((sum, [k, count]) => sum + count * (1 / (k * players) - 1 / players ** 2), 0) / won
  const effective = variance > 1e-12 ? (won * (players - 1)) / players ** 2 / variance : won
  const shares = seats.map((seat) => seat.winShare.value ?? 0)
  const stands = holm(
    shares.map((share) => shareP((share * games) / won, 1 / players, effective)),
    confidence,
  )
  const real = seats.filter((_, index) => stands[index]).sort((a, b) => shares[b.seat - 1] - shares[a.seat - 1])
  const gap = (seat: (typeof seats)[number]): number => shares[seat.seat - 1] - fairShare
  const ahead = real.filter((seat) => gap(seat) > 0)
  const behind = real.filter((seat) => gap(seat) < 0).reverse()
  const found = { fairShare, margin, ahead: ahead.map((seat) => seat.seat), behind: behind.map((seat) => seat.seat) }

  const large = real.filter(
    ({ winShare }) => (winShare.low ?? 0) > fairShare + margin || (winShare.high ?? 1) < fairShare - margin,
  )
  if (large.length > 0) {
    const [top] = ahead.filter((seat) => large.includes(seat))
    const [bottom] = behind.filter((seat) => large.includes(seat))
    const claims = [
      top &&
        `${top.label} is favoured: it wins ${percent(shares[top.seat - 1])}, ${(shares[top.seat - 1] / fairShare).toFixed(1)} times a fair share of ${percent(fairShare)}`,
      bottom &&
        `${bottom.label} is ${top ? 'furthest ' : ''}behind, with ${percent(shares[bottom.seat - 1])}${top ? '' : ` against a fair share of ${percent(fairShare)}`}`,
    ]
    return { answer: 'uneven', text: `Uneven. ${capital(claims.filter(Boolean).join('; '))}.`, ...found }
  }
  const slight = [
    ahead[0] && `${ahead[0].label} is ahead by ${points(gap(ahead[0]))}`,
    behind[0] && `${behind[0].label} is behind by ${points(gap(behind[0]))}`,
  ]
  const remark = real.length > 0 ? ` ${capital(listed(slight.filter(Boolean)))}: real, but small.` : ''
  const within = seats.every(
    ({ winShare }) => (winShare.low ?? 0) >= fairShare - margin && (winShare.high ?? 1) <= fairShare + margin,
  )
  if (within)
    return { answer: 'even', text: `Even: every seat is within ${points(margin)} of a fair share.${remark}`, ...found }
  const spreads = seats.map((seat) => ({
    gap: Math.abs(gap(seat)),
    arm: armOf(seat.winShare),
    isReal: real.includes(seat),
  }))
  const gamesToSettle = gamesToJudge(spreads, margin, games, confidence)
  const text = `Undecided: too few games to tell whether every seat is within ${points(margin)} of a fair share.`
  return {
    answer: 'undecided',
    text: `${text}${remark.replace(': real, but small', '')} ${settlingText(gamesToSettle)}`,
    ...found,
    gamesToSettle,
  }
}

/** The seat that won most. */
export function favourite({ seats }: VariantResult): VariantResult['seats'][number] {
  return seats.reduce((a, b) => ((b.winShare.value ?? 0) > (a.winShare.value ?? 0) ? b : a))
}
