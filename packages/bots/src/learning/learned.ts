import type { Bot } from '../bot.ts'
import { trainingIn, trainingOptions } from '../bot.ts'
import { cfrLearner } from './cfr.ts'
import type { ConfiguredGame, Learner, Model } from './learner.ts'
import { viewNetLearner } from './view-net.ts'

/** The general learners. A game is trained by the first that suits it. */
export const ANY_GAME_LEARNERS: readonly Learner[] = [cfrLearner, viewNetLearner]

/** The one of these learners that can play a model in a game, if any can. */
export function learnerOf(learners: readonly Learner[], model: Model, rulebook: ConfiguredGame): Learner | undefined {
  return learners.find((learner) => learner.method === model.method && learner.fits(model, rulebook))
}

/** Plays whatever model it is given. */
export function learnedBot(learners: readonly Learner[]): Bot {
  return {
    help: 'trained by self-play for each variant',
    options: trainingOptions(),
    training: trainingIn,
    effort: () => learners[learners.length - 1].effort,
    create(context) {
      const { model } = context
      const learner = model && learnerOf(learners, model, context)
      if (!model || !learner) throw new Error('it has no model that fits this game')
      return learner.player(model, context)
    },
  }
}
