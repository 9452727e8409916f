import type { AdventureTownOptions } from '#engine/adventure-town/options.ts'
import { rulesFor } from '#engine/adventure-town/rules.ts'
import type { AdventureTownView, SeatView } from '#engine/adventure-town/view.ts'
import type { Bot, BotContext } from '../bot.ts'
import { Trials } from '../search/flat.ts'
import { Expert } from './expert.ts'
import { Greedy } from './greedy.ts'
import { Planner } from './planner.ts'
import { LINER, PRACTISED, RUSHER, TUNED, TYCOON, type Weights } from './weights.ts'

type Name = 'planner' | 'greedy' | 'expert' | 'rusher' | 'tycoon' | 'liner'

function plannerFor(context: BotContext, weights: Weights): Planner {
  return new Planner(rulesFor(context.options as AdventureTownOptions), weights)
}

function persona(help: string, weights: Weights): Bot<SeatView> {
  return { help, create: (context) => plannerFor(context, weights) }
}

const tuned = persona('', TUNED)

const expert: Bot<SeatView> = {
  help: 'tuned weights, blocking, and playouts to choose between buildings',
  options: {
    iterations: { type: 'integer', default: 200, min: 0, max: 100_000, help: 'playouts for each close decision' },
  },
  create: (context) =>
    new Expert(
      plannerFor(context, TUNED),
      new Trials({ ...context, sensible: tuned }),
      context.settings.iterations as number,
    ),
  effort: (settings) => 3 * (settings.iterations as number),
}

/** Adventure Town's own bots. `planner` is the sensible one. */
export const adventureTownBots: Readonly<Record<Name, Bot<AdventureTownView>>> = {
  planner: persona('plans its quest, lines and buildings, as a practised player does', PRACTISED),
  greedy: { help: 'takes what pays now, as a first-time player does', create: () => new Greedy() },
  expert,
  rusher: persona('quest first, with the cheapest buildings', RUSHER),
  tycoon: persona('income first', TYCOON),
  liner: persona('line bonuses first', LINER),
}
