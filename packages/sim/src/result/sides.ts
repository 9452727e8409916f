import type { Variant } from '../plan/plan.ts'
import { countsIn, GAP_SCALE, sumsIn, type Tally } from '../plan/tally.ts'
import type { VariantResult } from '../schema/result.ts'
import { holm, shareP } from '../statistics/claims.ts'
import {
  type Counts,
  deviation,
  type Estimate,
  mapEstimate,
  mean,
  share,
  total,
  wilson,
} from '../statistics/intervals.ts'

/** What fairness compares: a seat, some seats that are alike, or a team. */
export interface Side {
  readonly label: string
  /** From 1. For a team, those that are on it in every game. */
  readonly seats: readonly number[]
  /** How many fair shares it holds. Its figures are for one of them. */
  readonly size: number
  readonly winShare: Estimate
}

/** A side's score less the table's mean, and how much that varies from game to game. */
export interface ScoredSide extends Omit<Side, 'winShare'> {
  readonly gap: Estimate
  readonly sd: number
}

/** From wins by the number of winners, 0 being a loss. */
export function winShare(wins: Counts, games: number, confidence: number): Estimate {
  return share(
    wins.map(([winners, count]) => [winners > 0 ? 1 / winners : 0, count]),
    games,
    confidence,
  )
}

export function gapIn(tally: Tally, name: string, confidence: number): Pick<ScoredSide, 'gap' | 'sd'> {
  const sums = sumsIn(tally, name)
  return { gap: mean(sums, confidence, GAP_SCALE), sd: (deviation(sums) ?? 0) / GAP_SCALE }
}

const TEAM_WINS = 'goal/team/wins/'

export type Team = Side & ScoredSide & { readonly games: number }

/** The teams, in the order of their numbers. One with the same few seats in every game is named by them too. */
export function teamsOf({ seatLabels }: Variant, tally: Tally, games: number, confidence: number): Team[] {
  const names = [...tally.keys()]
    .filter((name) => name.startsWith(TEAM_WINS))
    .map((name) => name.slice(TEAM_WINS.length))
  return names
    .sort((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1))
    .map((name) => {
      const wins = countsIn(tally, TEAM_WINS + name)
      const members = countsIn(tally, `goal/team/seats/${name}`)
      const seats = members.filter(([, count]) => count === games).map(([seat]) => seat + 1)
      const isNamed = seats.length === members.length && seats.length <= 4 && names.length > 1
      return {
        label: `team ${name}${isNamed ? ` (${seats.map((seat) => seatLabels[seat - 1]).join(', ')})` : ''}`,
        seats,
        size: 1,
        games: total(wins),
        winShare: winShare(wins, total(wins), confidence),
        ...gapIn(tally, `goal/team/gap/${name}`, confidence),
      }
    })
}

type Seat = VariantResult['seats'][number]

interface SeatGroup extends Omit<Side, 'winShare'> {
  readonly group: Seat[]
}

/** Seats by kind. Those that are said to be alike, and whose results show that they are not, stay apart. */
export function groupsOf(
  seats: readonly Seat[],
  kinds: readonly string[] | undefined,
  differ: (group: Seat[]) => boolean,
): SeatGroup[] {
  const named = (label: string, group: Seat[]): SeatGroup => ({
    label,
    seats: group.map(({ seat }) => seat),
    size: group.length,
    group,
  })
  const apart = (group: readonly Seat[]): SeatGroup[] => group.map((seat) => named(seat.label, [seat]))
  if (kinds === undefined) return apart(seats)
  return [...new Set(kinds)].flatMap((kind) => {
    const group = seats.filter(({ seat }) => kinds[seat - 1] === kind)
    return group.length === 1 || differ(group)
      ? apart(group)
      : [named(`${kind} (each of ${group.length} seats)`, group)]
  })
}

/** The evidence that seats differ must be strong, since it is looked for in every kind. */
const SURE = 0.999

export function pooledSides(
  seats: readonly Seat[],
  kinds: readonly string[] | undefined,
  games: number,
  confidence: number,
): Side[] {
  const winsOf = (group: readonly Seat[]): number =>
    games * group.reduce((sum, seat) => sum + (seat.winShare.value ?? 0), 0)
  const differ = (group: Seat[]): boolean => {
    const wins = winsOf(group)
    if (wins <= 0) return false
    const pValues = group.map((seat) => shareP(winsOf([seat]) / wins, 1 / group.length, wins))
    return holm(pValues, SURE).includes(true)
  }
  return groupsOf(seats, kinds, differ).map(({ group, ...side }) => ({
    ...side,
    winShare:
      group.length === 1
        ? group[0].winShare
        : mapEstimate(wilson(Math.min(games, winsOf(group)), games, confidence), (sum) => sum / group.length),
  }))
}
