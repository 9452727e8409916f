import type { NamedQuestion } from '../kit/question.ts'
import type { Variant } from '../plan/plan.ts'
import { defaultBot } from '../plan/plan.ts'
import { commandFor } from './reproduce.ts'
import type { Session } from './session.ts'

const SEARCH = 'mcts:iterations=100'

/** The warning for a game with choices that `random` has played, unless the study seats others too. */
export function randomWarning(
  session: Session,
  question: NamedQuestion,
  first: Variant | undefined,
): string | undefined {
  const { study, info } = session
  if (study.bots.some(({ name }) => name !== 'random')) return undefined
  const lead = 'Every choice was made at random, so this may not hold for anyone who tries to win.'
  const usual = defaultBot(info)
  if (usual === 'random' && first?.traits?.isUnsearchable)
    return `${lead} For better players, give the match a guess() and add --bots ${SEARCH}, or write a bot.`
  const better = usual === 'random' ? SEARCH : usual
  return `${lead} For better players: ${commandFor(session, question, better) ?? `--bots ${better}`}`
}
