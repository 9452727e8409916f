import { type Bot, trainingIn, trainingOptions } from '../bot.ts'
import { cfrLearner } from './cfr.ts'
import { generalLearner } from './general/learner.ts'
import type { ConfiguredGame, Learner, Model, ModelPlayer } from './learner.ts'
import { viewNet } from './view-net.ts'

/** The general learners. A game is trained by the first that suits it. */
export const ANY_GAME_LEARNERS: readonly Learner[] = [cfrLearner, generalLearner]

/** What can play a model in a game: one of these learners, or the player of a method that is only ever loaded. */
export function learnerOf(
  learners: readonly Learner[],
  model: Model,
  rulebook: ConfiguredGame,
): ModelPlayer | undefined {
  const players: readonly ModelPlayer[] = learners.includes(generalLearner) ? [...learners, viewNet] : learners
  return players.find((learner) => learner.method === model.method && learner.fits(model, rulebook))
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
