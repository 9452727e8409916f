import type { Actions } from '@townsim/engine/actions'
import { goalOf, type Match, OVER } from '@townsim/engine/game'
import type { Random } from '@townsim/engine/random'
import type { Bot, BotContext, Player } from '../bot.ts'
import { CommonRandom } from './common-random.ts'
import { Rewards } from './rewards.ts'
import { RolloutEvaluator, SEARCH_OPTIONS, searchEffort } from './rollout.ts'

/** Tries the actions in turn on the same guesses and the same luck, so that their difference shows sooner. */
class FlatPlayer<View> implements Player<View> {
  private readonly match: Match<View>
  private readonly playouts: RolloutEvaluator<View>
  private readonly rewards: Rewards
  private readonly iterations: number
  private readonly luck: CommonRandom
  private actions = new Int32Array(0)
  private totals = new Float64Array(0)

  constructor(context: BotContext<View>) {
    const { game, options } = context
    this.match = game.create(options)
    this.luck = new CommonRandom(this.match.players)
    this.playouts = new RolloutEvaluator(context, this.luck)
    this.rewards = new Rewards(this.match.players, goalOf(game, options))
    this.iterations = context.settings.iterations as number
  }

  choose(view: View, legal: Actions, random: Random): number {
    if (this.actions.length < legal.count) {
      this.actions = new Int32Array(legal.list.length)
      this.totals = new Float64Array(legal.list.length)
    }
    const { match, rewards, actions, totals, luck } = this
    for (let i = 0; i < legal.count; i++) actions[i] = legal.at(i)
    random.shuffle(actions, legal.count)
    const count = Math.min(legal.count, this.iterations)
    totals.fill(0, 0, count)
    rewards.begin()
    luck.shuffle(random)
    for (let left = this.iterations; left >= count; left -= count) {
      for (let i = 0; i < count; i++) {
        luck.begin(left)
        match.guess(view, luck.random)
        const { seat, length = 0 } = match
        luck.turnTo(seat)
        match.advance(actions[i])
        const moves = 1 + (match.seat === OVER ? 0 : this.playouts.evaluate(match, rewards.values))
        rewards.read(match, (match.length ?? moves) - length)
        totals[i] += rewards.values[seat]
      }
    }
    let best = 0
    for (let i = 1; i < count; i++) if (totals[i] > totals[best]) best = i
    return actions[best]
  }

  reset(): void {}
}

export const flat: Bot = {
  help: 'flat Monte Carlo: plays each action out many times and takes the best',
  options: SEARCH_OPTIONS,
  create: (context) => new FlatPlayer(context),
  effort: searchEffort,
}
