// Flat Monte Carlo search: determinize the game, play an action, evaluate the result, and take the action with the best
// mean. It builds no tree. All actions are tried on the same determinizations and the same random numbers, so that a
// difference between them shows in fewer samples.

import { type Goal, goalOf, type Match, OVER } from '@townsim/engine/game'
import type { Random } from '@townsim/engine/random'
import type { Bot, BotContext, Player } from '../bot.ts'
import { CommonRandom } from './common-random.ts'
import type { Evaluator } from './evaluator.ts'
import type { Racing } from './racing.ts'
import { Rewards } from './rewards.ts'
import { RolloutEvaluator, SEARCH_OPTIONS, searchEffort } from './rollout.ts'

/** What a flat search can use of an evaluator that knows its game well. */
export interface FlatEvaluator<View> extends Evaluator<View> {
  /** Takes the place of `match.guess`. Samples count from 0 at each decision, and come in order. */
  determinize?(view: View, sample: number, random: Random): void
  /** After `evaluate`: the searching seat's value before any luck was drawn. It is steadier, but it sees less far. */
  readonly staticValue?: number
}

export class FlatSearch<View> {
  private readonly luck: CommonRandom
  private readonly evaluator: FlatEvaluator<View>
  private readonly rewards: Rewards
  private totals = new Float64Array(0)

  /** `match` is the search's own, and holds one imagined game after another. */
  constructor(
    private readonly match: Match<View>,
    goal: Goal,
    evaluatorFor: (luck: CommonRandom) => FlatEvaluator<View>,
  ) {
    this.luck = new CommonRandom(match.players)
    this.evaluator = evaluatorFor(this.luck)
    this.rewards = new Rewards(match.players, goal)
  }

  /** The best of the first `count` actions, which share the iterations equally until `racing` drops them. */
  best(view: View, actions: Int32Array, count: number, iterations: number, random: Random, racing?: Racing): number {
    if (this.totals.length < count) this.totals = new Float64Array(actions.length)
    const { totals, luck } = this
    totals.fill(0, 0, count)
    this.rewards.begin()
    luck.reseed(random)
    for (let left = iterations, sample = 0; left >= count && !racing?.isSettled; left -= count, sample++) {
      for (let i = 0; i < count; i++) {
        if (racing?.isOut(i)) continue
        luck.begin(left)
        const value = this.sampleAction(view, actions[i], sample)
        totals[i] += value
        racing?.record(i, value, this.evaluator.staticValue ?? 0)
      }
      racing?.eliminate(totals, sample + 1, random)
    }
    if (racing) return actions[racing.leader]
    let best = 0
    for (let i = 1; i < count; i++) if (totals[i] > totals[best]) best = i
    return actions[best]
  }

  private sampleAction(view: View, action: number, sample: number): number {
    const { match, luck, evaluator, rewards } = this
    if (evaluator.determinize) evaluator.determinize(view, sample, luck.random)
    else match.guess(view, luck.random)
    const { seat, length = 0 } = match
    luck.turnTo(seat)
    match.advance(action)
    const moves = 1 + (match.seat === OVER ? 0 : evaluator.evaluate(match, rewards.values, luck.random))
    rewards.read(match, (match.length ?? moves) - length)
    return rewards.values[seat]
  }
}

function flatPlayer<View>(context: BotContext<View>): Player<View> {
  const { game, options } = context
  const iterations = context.settings.iterations as number
  const search = new FlatSearch(
    game.create(options),
    goalOf(game, options),
    (luck) => new RolloutEvaluator(context, luck),
  )
  let actions = new Int32Array(0)
  return {
    choose(view, legal, random) {
      if (actions.length < legal.count) actions = new Int32Array(legal.list.length)
      for (let i = 0; i < legal.count; i++) actions[i] = legal.at(i)
      // The shuffle breaks ties, and picks which actions are tried when there are more of them than iterations.
      random.shuffle(actions, legal.count)
      return search.best(view, actions, Math.min(legal.count, iterations), iterations, random)
    },
    reset() {},
  }
}

export const flat: Bot = {
  help: 'flat Monte Carlo: plays each action out many times and takes the best',
  options: SEARCH_OPTIONS,
  create: flatPlayer,
  effort: searchEffort,
}
