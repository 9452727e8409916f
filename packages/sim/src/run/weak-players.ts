import type { NamedQuestion } from '../kit/question.ts'
import { benchmarkBot, hasOwnBot } from '../plan/plan.ts'
import { commandFor } from './reproduce.ts'
import type { Session } from './session.ts'

/** The warning for a game with choices that `random` has played, unless the study seats others too. */
export function randomWarning(session: Session, question: NamedQuestion): string | undefined {
  const { study, info } = session
  if (study.bots.some(({ name }) => name !== 'random')) return undefined
  const lead = 'Every choice was made at random, so this may not hold for anyone who tries to win.'
  const better = hasOwnBot(info) ? benchmarkBot(info) : 'learned'
  return `${lead} For better players: ${commandFor(session, question, better) ?? `--bots ${better}`}`
}
