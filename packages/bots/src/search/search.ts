import type { Declaration } from '@townsim/engine/options'
import { type Bot, type BotContext, trainingIn, trainingOptions } from '../bot.ts'
import { NetEvaluator } from '../learning/general/evaluator.ts'
import { generalLearner } from '../learning/general/learner.ts'
import type { GeneralShape } from '../learning/general/shape.ts'
import type { Model } from '../learning/model.ts'
import { mcts, SearchPlayer } from './mcts.ts'
import { searchEffort } from './rollout.ts'

const ITERATIONS = 100
/** The choices in a playout by the learned policy, unless `horizon` says otherwise. */
const HORIZON = 4
/** An iteration with a net costs about as much as so many moves at random, or one whole game if that is less. */
const ITERATION_MOVES = 50

/** At the root, an action that the policy would never play must be shown to be better by this share of the rewards' range. */
const POLICY_WEIGHT = 0.5

function modelIn({ model, settings }: BotContext): Model<GeneralShape> | undefined {
  const isUsed = settings.rollout === 'learned' && model?.method === generalLearner.method
  return isUsed ? (model as Model<GeneralShape>) : undefined
}

/**
 * The search that a user's game gets, and that may be picked as its default player. It is `mcts`, guided by the general
 * learner's net. A game small enough to be learned as a table has no net, and is short enough to be played out.
 */
export const search: Bot = {
  help: 'a modest tree search, guided by a learned player',
  options: {
    ...mcts.options,
    iterations: { ...mcts.options?.iterations, default: ITERATIONS } as Declaration,
    rollout: {
      type: 'choice',
      default: 'learned',
      choices: ['learned', 'sensible', 'random'],
      help: "who plays them out: a learned player; the game's sensible bot, if it has one; or random players",
    },
    ...trainingOptions(),
  },
  training: (settings) => (settings.rollout === 'learned' ? trainingIn(settings) : undefined),
  effort(settings, size) {
    if (settings.rollout !== 'learned') return searchEffort(settings, size)
    return size.decisions * (settings.iterations as number) * Math.min(1, ITERATION_MOVES / size.moves)
  },
  create(context) {
    const model = modelIn(context)
    if (!model) return mcts.create(context)
    const horizon = (context.settings.horizon as number) || HORIZON
    return new SearchPlayer(context, (luck) => new NetEvaluator(model, context, luck, horizon), POLICY_WEIGHT)
  },
}
