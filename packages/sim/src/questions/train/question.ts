import { generalLearner } from '@townsim/bots/learning/general/learner'
import type { SavedBot, Strength } from '@townsim/bots/learning/saved'
import { botText } from '@townsim/bots/learning/saved'
import type { Reply } from '../../kit/question.ts'
import { gamesFor } from '../../plan/budget.ts'
import { botLabels, lineUp } from '../../plan/plan.ts'
import { lengthInWords } from '../../result/length-verdict.ts'
import { botFor } from '../../run/strength.ts'
import { type Answer, conclusion } from '../../schema/conclusion.ts'
import { counted, listed } from '../../text/words.ts'
import type { GeneralQuestion, HostInquiry } from '../general.ts'

export interface TrainAnswer extends Answer {
  readonly strength: Strength['answer']
}

/** The most games that are played to show the new player at work. */
const MOST_SHOWN = 2000

const STATUSES = { stronger: 'fine', level: 'unknown', weaker: 'problem' } as const

async function ask({ session, runner }: HostInquiry): Promise<Reply<TrainAnswer>> {
  const { study, settings } = session
  const base = await session.variants.sole('train')
  const trainer = await runner.trainerFor(base)
  const training = { games: study.games ?? 0, seed: study.seed }
  const [table] = study.namesBots ? await trainer.prepare([base]) : []
  const order = table
    ? { ...training, table, isSelfPlay: false, pact: [], isMeasured: true }
    : await trainer.selfPlay(base, training)
  let untried: SavedBot | undefined
  const [saved] = await trainer
    .trainAll([{ ...order, onTrained: (bot) => (untried = bot) }])
    .catch((error: unknown) => {
      // A training that has finished is worth saving, whatever becomes of its trial.
      if (untried) settings.onBot?.(botText(untried))
      throw error
    })
  settings.onBot?.(botText(saved))
  const strength = saved.strength as Strength
  const bot = botFor(saved.model)
  const others = table ? lineUp(table).slice(1) : []
  const variants = await session.variants.reseated([base], [bot, ...others])
  const { results } = await runner.run({
    phase: 'Playing with the trained player',
    variants,
    games: gamesFor({ confidence: study.confidence }, variants, MOST_SHOWN),
  })
  const how = table ? `against ${listed(botLabels(table))}` : 'by self-play'
  const isRandom = botLabels(order.table).join() === 'random'
  const advice = {
    stronger: isRandom
      ? 'Beating random play is little proof of strength: townsim exploit --bots learned shows how far it can be beaten.'
      : '',
    level: 'Do not take it for a stronger player. More --games may help.',
    weaker: `Do not take it for a strong player. More --games may help${saved.model.method === generalLearner.method ? ', or a features(view) in the game' : ''}.`,
  }[strength.answer]
  const { weakness } = saved
  const upshot =
    weakness && weakness.text !== strength.text
      ? `But it ${weakness.text}. Do not take it for a strong player. More --games may help.`
      : advice
  const text = `Trained ${how} on ${counted(saved.training.games, 'games')}, it ${strength.text}. ${upshot}`.trim()
  const status = weakness && strength.answer === 'stronger' ? 'problem' : STATUSES[strength.answer]
  return {
    variants: results,
    answer: {
      strength: strength.answer,
      findings: [
        conclusion('strength', status, text, { checked: true }),
        table
          ? 'It is a best reply to these bots, and no guide to how a table of good players would play.'
          : `At a table of its own, ${lengthInWords(results[0], results[0].length.median.value)}. ${results[0].fairness.text}`,
      ],
      tables: [],
    },
  }
}

export const train: GeneralQuestion<TrainAnswer> = {
  usage: 'GAME [key=value…] --save NAME.bot.json',
  help: 'a player learned by self-play, or against --bots; --games sets how long it trains',
  saveBot: 'write the player there, for --bots to seat',
  title: ({ title }) => `How well can a bot learn ${title}?`,
  isAboutPlayers: true,
  ask,
  needsNoTarget: true,
}
