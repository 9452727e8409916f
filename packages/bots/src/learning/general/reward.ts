// What a seat is trained for. A win says little about a long game, so where there is a score the reward is at first the
// lead on it, and the payoff itself counts for more as the training goes on.

import { goalOf } from '@townsim/engine/game'
import { RuleError } from '@townsim/engine/plain/content'
import { hasTeams } from '@townsim/engine/teams'
import type { TrainingEnvironment } from '../learner.ts'
import { normalized, type PayoffScale } from '../payoff-scale.ts'
import { Moments } from './moments.ts'
import type { Ending } from './seat-trainer.ts'

/** The lead's share of the reward at the end of a training. */
const LAST_SHARE = 0.5
const WINDOW = 500
/** A score that goes with winning less closely than this, in random play, is ignored. */
const LEAST_CORRELATION = 0.2

/** In an ended game: the best score on a seat's side less the best against it, or with no rivals the mean score. */
function leadOf({ match, pact }: TrainingEnvironment, seat: number, sign: number): number {
  let own = Number.NEGATIVE_INFINITY
  let rival = Number.NEGATIVE_INFINITY
  let sum = 0
  for (let other = 0; other < match.players; other++) {
    const score = sign * (match.score?.(other) ?? 0)
    if (!Number.isFinite(score))
      throw new RuleError(`score() gave ${score} for seat ${other + 1}; it must give a number`)
    const isAlly =
      other === seat || pact.includes(other) || (hasTeams(match) && match.team?.(other) === match.team?.(seat))
    if (isAlly) own = Math.max(own, score)
    else rival = Math.max(rival, score)
    sum += score
  }
  return rival === Number.NEGATIVE_INFINITY ? sum / match.players : own - rival
}

/** Finds from ended games whether a high score wins (1), a low one (−1), or neither (0). */
export class ScoreSignFinder {
  private readonly samples: { lead: number; payoff: number }[] = []

  add(environment: TrainingEnvironment, game: number): void {
    for (const seat of environment.learners(game))
      this.samples.push({
        lead: leadOf(environment, seat, 1) - leadOf(environment, seat, -1),
        payoff: environment.payoffs[seat],
      })
  }

  sign({ match, game, options }: TrainingEnvironment): number {
    if (match.score === undefined || goalOf(game, options) !== 'win') return 0
    const [leads, payoffs] = [new Moments(), new Moments()]
    for (const { lead, payoff } of this.samples) {
      leads.add(lead, Number.POSITIVE_INFINITY)
      payoffs.add(payoff, Number.POSITIVE_INFINITY)
    }
    // Where random play never wins, the score is all that there is to go by.
    if (payoffs.variance < 1e-12) return 1
    const sum = this.samples.reduce((all, { lead, payoff }) => all + leads.zScore(lead) * payoffs.zScore(payoff), 0)
    return Math.abs(sum) < LEAST_CORRELATION * this.samples.length ? 0 : Math.sign(sum)
  }
}

export interface SavedReward {
  readonly scale: PayoffScale
  readonly scoreSign: number
  /** The moments of the lead; or, in a game played for score, of the payoff. */
  readonly scores: readonly number[]
}

export class Reward {
  private scale: PayoffScale
  private readonly scoreSign: number
  private readonly scores: Moments
  private readonly isForScore: boolean

  constructor(
    private readonly environment: TrainingEnvironment,
    { scale, scoreSign, scores }: SavedReward,
  ) {
    this.scale = scale
    this.scoreSign = scoreSign
    this.scores = new Moments(...scores)
    this.isForScore = environment.match.score !== undefined && goalOf(environment.game, environment.options) === 'score'
  }

  saved(): SavedReward {
    return { scale: this.scale, scoreSign: this.scoreSign, scores: this.scores.saved() }
  }

  /** How the game just played ended for a seat. */
  endingFor(seat: number, progress: number): Ending {
    const { environment, scores, scoreSign } = this
    const { payoffs: all } = environment
    if (this.isForScore) {
      // Good play may score on quite another scale than random play does.
      scores.add(all[seat], WINDOW)
      this.scale = { ...this.scale, middle: scores.mean, spread: scores.spread }
    }
    const { scale } = this
    const payoffs: number[] = []
    for (let after = 0; after < all.length; after++) payoffs.push(normalized(scale, all[(seat + after) % all.length]))
    if (scoreSign === 0) return { reward: payoffs[0], payoffs, scale }
    const lead = leadOf(environment, seat, scoreSign)
    scores.add(lead, WINDOW)
    const share = 1 - (1 - LAST_SHARE) * progress
    return { reward: share * scores.zScore(lead) + (1 - share) * payoffs[0], payoffs, scale }
  }
}
