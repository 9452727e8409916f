import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { rulesFor } from '@townsim/engine/adventure-town/rules-for'
import type { AdventureTownView, SeatView } from '@townsim/engine/adventure-town/view'
import { type Bot, trainingIn, trainingOptions } from '../bot.ts'
import { Expert } from './expert.ts'
import { Greedy } from './greedy.ts'
import { netOf } from './learner.ts'
import { Planner } from './planner.ts'
import { LINER, PRACTISED, RUSHER, TUNED, TYCOON, type Weights } from './weights.ts'

type Name = 'planner' | 'greedy' | 'expert' | 'rusher' | 'tycoon' | 'liner'

function persona(help: string, weights: Weights): Bot<SeatView> {
  return { help, create: (context) => new Planner(rulesFor(context.options as AdventureTownOptions), weights) }
}

const expert: Bot<SeatView> = {
  help: 'a net trained for the variant, and playouts for close choices',
  options: {
    iterations: {
      type: 'integer',
      default: 64,
      min: 0,
      max: 100_000,
      help: 'the most playouts of each action at a close choice',
    },
    ...trainingOptions(32_000),
  },
  training: (settings) => ({ ...trainingIn(settings), replies: true }),
  create({ options, settings, model }) {
    const rules = rulesFor(options as AdventureTownOptions)
    // Only a run can train a net. Elsewhere the best that there is to seat is a planner with tuned weights.
    return model ? new Expert(rules, netOf(model), settings.iterations as number) : new Planner(rules, TUNED)
  },
  // Most races end within a few samples, so further iterations cost little.
  effort: ({ iterations }) => Math.min(24 * Number(iterations), 192 + Number(iterations)),
}

/** Adventure Town's own bots. `planner` is the sensible one. */
export const adventureTownBots: Readonly<Record<Name, Bot<AdventureTownView>>> = {
  planner: persona('plans its quest, lines and buildings, as a practised player does', PRACTISED),
  greedy: {
    help: 'takes what pays now, as a first-time player does',
    create: ({ options }) => new Greedy(rulesFor(options as AdventureTownOptions)),
  },
  expert,
  rusher: persona('quest first, with the cheapest buildings', RUSHER),
  tycoon: persona('income first', TYCOON),
  liner: persona('line bonuses first', LINER),
}
