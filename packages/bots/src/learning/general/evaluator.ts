// A search's evaluator from a trained net: its policy says which actions to try and plays a short playout, and its
// critic judges where that stops.

import { Actions } from '@townsim/engine/actions'
import { goalOf, type Match, OVER } from '@townsim/engine/game'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../../bot.ts'
import type { CommonRandom } from '../../search/common-random.ts'
import type { Evaluator } from '../../search/evaluator.ts'
import { listLegal, MAX_MOVES } from '../../search/rollout.ts'
import type { ConfiguredGame, Model } from '../learner.ts'
import { generalLearner, policyOf } from './learner.ts'
import type { PolicyNet } from './policy-net.ts'
import type { GeneralShape } from './shape.ts'

export class NetEvaluator implements Evaluator {
  private readonly legal = new Actions()
  private readonly policy: PolicyNet
  private readonly player: Player
  private readonly isForScore: boolean

  /** A playout stops after `horizon` choices. */
  constructor(
    private readonly model: Model<GeneralShape>,
    rulebook: ConfiguredGame,
    private readonly luck: CommonRandom,
    private readonly horizon: number,
  ) {
    this.policy = policyOf(model, rulebook)
    this.player = generalLearner.player(model, rulebook)
    this.isForScore = goalOf(rulebook.game, rulebook.options) === 'score'
  }

  /** The critic knows only positions at which there is a choice, so it is asked at one. */
  evaluate(match: Match, values: Float64Array, random: Random): number {
    const { legal, luck, player } = this
    let left = this.horizon
    for (let moves = 0; ; moves++) {
      const { seat } = match
      if (seat === OVER) return moves
      luck.turnTo(seat)
      const isChoice = listLegal(match, legal).count > 1
      if ((isChoice && left-- === 0) || moves === MAX_MOVES) {
        this.judge(match, values)
        return moves
      }
      match.advance(isChoice ? player.choose(match.view(seat), legal, random) : legal.at(0))
    }
  }

  prior(view: unknown, legal: Actions, weights: Float64Array): void {
    const { policy } = this
    policy.net.clear()
    const row = policy.weigh(view, legal, 1, this.luck.random)
    for (let i = 0; i < policy.count; i++) weights[policy.places[i]] = policy.net.chances[row + i]
  }

  private judge(match: Match, values: Float64Array): void {
    const { net } = this.policy
    const { middle, spread } = this.model.shape.reward.scale
    const { seat, players } = match
    net.clear()
    const row = this.policy.judge(match.view(seat))
    for (let after = 0; after < players; after++) {
      const payoff = middle + spread * net.scores[row + after]
      // A guess must never be worth as much as a win, nor as little as a loss.
      values[(seat + after) % players] = this.isForScore ? payoff : Math.max(0.001, Math.min(0.999, payoff))
    }
  }
}
