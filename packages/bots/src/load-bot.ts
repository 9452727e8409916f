import { townLearner } from './adventure-town/learner.ts'
import type { Bot } from './bot.ts'
import { ANY_GAME_LEARNERS, learnedBot } from './learning/learned.ts'
import type { Learner } from './learning/learner.ts'
import { problemWithBot, type SavedBot } from './learning/saved.ts'
import { mixLearner } from './numbertown/learner.ts'

const LEARNERS = [townLearner, mixLearner, ...ANY_GAME_LEARNERS] as readonly Learner[]

/** The bot in the parsed content of a `.bot.json` file. It throws if that is damaged, or is seated at another game. */
export function loadBot(data: unknown): Bot {
  const problem = problemWithBot(data)
  if (problem) throw new TypeError(`loadBot: ${problem}`)
  const { game, model } = data as SavedBot
  const { create, effort } = learnedBot(LEARNERS)
  return {
    help: `trained for ${game}`,
    effort,
    create(context) {
      if (context.game.name !== game) throw new TypeError(`it was trained for ${game}, not for ${context.game.name}`)
      return create({ ...context, model })
    },
  }
}
