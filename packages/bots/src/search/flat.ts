import type { Actions } from '#engine/actions.ts'
import { Random } from '#engine/random.ts'
import type { Bot, BotContext, Player } from '../bot.ts'
import { Playout, SEARCH_OPTIONS } from './playout.ts'

/** Tries actions in turn on the same guesses and the same luck, so that their difference shows sooner. */
export class Trials<View> {
  /** By place in the list of actions, the sum of its rewards. */
  totals = new Float64Array(64)
  private readonly playout: Playout<View>
  private readonly luck = new Random()
  private readonly sameLuck = new Random()

  constructor(context: BotContext<View>) {
    this.playout = new Playout(context)
  }

  begin(count: number): void {
    if (this.totals.length < count) this.totals = new Float64Array(count)
    this.totals.fill(0)
  }

  /** Plays each of the first `count` actions out `rounds` times. */
  run(view: View, actions: Int32Array, count: number, rounds: number, random: Random): void {
    const { playout, sameLuck } = this
    for (let round = 0; round < rounds; round++) {
      this.luck.seedFrom(random)
      for (let i = 0; i < count; i++) {
        sameLuck.state.set(this.luck.state)
        playout.match.guess(view, sameLuck)
        const { seat } = playout.match
        playout.match.advance(actions[i])
        playout.finish(sameLuck)
        this.totals[i] += playout.rewards[seat]
      }
    }
  }
}

class FlatPlayer<View> implements Player<View> {
  private readonly trials: Trials<View>
  private readonly iterations: number
  private order = new Int32Array(0)

  constructor(context: BotContext<View>) {
    this.trials = new Trials(context)
    this.iterations = context.settings.iterations as number
  }

  choose(view: View, legal: Actions, random: Random): number {
    if (this.order.length < legal.count) this.order = new Int32Array(legal.list.length)
    const { order, trials } = this
    for (let i = 0; i < legal.count; i++) order[i] = legal.at(i)
    random.shuffle(order, legal.count)
    const count = Math.min(legal.count, this.iterations)
    trials.begin(count)
    trials.run(view, order, count, Math.floor(this.iterations / count), random)
    let best = 0
    for (let i = 1; i < count; i++) if (trials.totals[i] > trials.totals[best]) best = i
    return order[best]
  }

  reset(): void {}
}

export const flat: Bot = {
  help: 'flat Monte Carlo: plays each action out many times and takes the best',
  options: SEARCH_OPTIONS,
  create: (context) => new FlatPlayer(context),
  effort: (settings) => 20 * (settings.iterations as number),
}
