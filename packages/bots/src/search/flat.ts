import type { Actions } from '@townsim/engine/actions'
import { Random } from '@townsim/engine/random'
import type { Bot, BotContext, Player } from '../bot.ts'
import { Playout, SEARCH_OPTIONS, searchEffort } from './playout.ts'

/** Tries the actions in turn on the same guesses and the same luck, so that their difference shows sooner. */
class FlatPlayer<View> implements Player<View> {
  private readonly playout: Playout<View>
  private readonly iterations: number
  private readonly luck = new Random()
  private readonly sameLuck = new Random()
  private actions = new Int32Array(0)
  private totals = new Float64Array(0)

  constructor(context: BotContext<View>) {
    this.playout = new Playout(context)
    this.iterations = context.settings.iterations as number
  }

  choose(view: View, legal: Actions, random: Random): number {
    if (this.actions.length < legal.count) {
      this.actions = new Int32Array(legal.list.length)
      this.totals = new Float64Array(legal.list.length)
    }
    const { playout, actions, totals, luck, sameLuck } = this
    for (let i = 0; i < legal.count; i++) actions[i] = legal.at(i)
    random.shuffle(actions, legal.count)
    const count = Math.min(legal.count, this.iterations)
    totals.fill(0, 0, count)
    for (let left = this.iterations; left >= count; left -= count) {
      luck.seedFrom(random)
      for (let i = 0; i < count; i++) {
        sameLuck.copy(luck)
        playout.match.guess(view, sameLuck)
        const { seat } = playout.match
        playout.match.advance(actions[i])
        playout.finish(sameLuck)
        totals[i] += playout.rewards[seat]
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
