import type { Deviation, Variant } from '../plan/plan.ts'
import type { Histogram, Moments, Recorder } from '../plan/recorder.ts'
import type { Tally } from '../plan/tally.ts'
import { countsIn, SHARE_SCALE, sumsIn } from '../plan/tally.ts'
import { focusOf } from './deviants.ts'
import type { Outcome } from './outcome.ts'
import { DRAWN } from './outcome.ts'
import type { SeatedMatch } from './seated-match.ts'

/** Games past this one are not offered as examples. */
export const MOST_EXAMPLES = 200

/**
 * The deviating seats' joint win share in one game, in parts of SHARE_SCALE, and their payoff. The payoff follows the
 * game's goal: that share, their mean score, or minus the game's length.
 */
export function payoffOf(
  outcome: Outcome,
  { traits }: Variant,
  seats: readonly number[],
  sharesDraws?: boolean,
): { share: number; payoff: number } {
  const { won, winners, scores, length, sides, ending } = outcome
  const teams = new Set(seats.filter((seat) => won[seat] === 1).map((seat) => sides.captains[seat]))
  const isShared = sharesDraws && ending === DRAWN && sides.teams > 1
  const share = Math.round(SHARE_SCALE * (isShared ? 1 / sides.teams : teams.size / (winners || 1)))
  if (traits?.goal === 'score')
    return { share, payoff: Math.round(seats.reduce((sum, seat) => sum + scores[seat], 0) / seats.length) }
  // A race that is lost counts as one that took three times as long, so that losing soon is no gain.
  return { share, payoff: traits?.goal === 'shortest' ? -length * (teams.size > 0 ? 1 : 3) : share }
}

/** Counts how the deviating seats fare, by the game's own goal, and in which games each habit shows. */
export class DeviationCounting {
  /** Of the last game. */
  payoff = 0
  private readonly shares: Histogram
  private readonly payoffs: Moments
  private readonly changes: Moments
  private readonly missed: Histogram
  private readonly shown = new Set<string>()
  private readonly habits = new Map<string, { games: Moments; examples: Histogram }>()

  constructor(
    private readonly recorder: Recorder,
    private readonly variant: Variant,
    private readonly outcome: Outcome,
    { deviants }: SeatedMatch,
  ) {
    if (deviants && variant.deviation?.limit) {
      const lapses = recorder.moments('deviation/lapses')
      deviants.onLimit = () => lapses.add(1)
    }
    this.shares = recorder.histogram('deviation/share')
    this.payoffs = recorder.moments('deviation/payoff')
    this.changes = recorder.moments('deviation/changes')
    this.missed = recorder.histogram('deviation/missed')
    if (deviants) deviants.onHabit = (habit) => this.shown.add(habit)
  }

  /** A restraint has changed the last game, in which the seats would otherwise have got this. */
  addChange(game: number, otherwise: number): void {
    this.changes.add(1)
    if (otherwise > this.payoff && game <= MOST_EXAMPLES) this.missed.add(game)
  }

  add(game: number): void {
    const { outcome, variant } = this
    const { seats, sharesDraws } = variant.deviation as Deviation
    const deviating = seats.length > 0 ? seats : [focusOf(game, outcome.won.length)]
    const { share, payoff } = payoffOf(outcome, variant, deviating, sharesDraws)
    this.payoff = payoff
    this.shares.add(share)
    this.payoffs.add(payoff)
    for (const habit of this.shown) {
      const counters = this.habits.get(habit) ?? {
        games: this.recorder.moments(`habit/${habit}`),
        examples: this.recorder.histogram(`example/${habit}`),
      }
      this.habits.set(habit, counters)
      counters.games.add(1)
      if (game <= MOST_EXAMPLES) counters.examples.add(share > 0 ? game : MOST_EXAMPLES + game)
    }
    this.shown.clear()
  }
}

/** By habit, the games that it showed in; and the first of them, a won one if there is any. */
export function habitsIn(tally: Tally): { habit: string; games: number; example?: number }[] {
  return [...tally.keys()]
    .filter((name) => name.startsWith('habit/'))
    .sort()
    .map((name) => {
      const habit = name.slice('habit/'.length)
      const [first] = countsIn(tally, `example/${habit}`)
      return { habit, games: sumsIn(tally, name).n, example: first && ((first[0] - 1) % MOST_EXAMPLES) + 1 }
    })
}
