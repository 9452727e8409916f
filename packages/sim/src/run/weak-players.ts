import type { Variant } from '../plan/plan.ts'
import { defaultBot } from '../plan/plan.ts'
import type { VariantResult } from '../schema/result.ts'
import type { Purpose } from './purpose.ts'
import { commandFor } from './reproduce.ts'
import type { Session } from './session.ts'

const SEARCH = 'mcts:iterations=100'

/** The warning for a game with choices that only `random` has played, if it is one. */
export function randomWarning(
  session: Session,
  purpose: Purpose,
  first: Variant | undefined,
  results: readonly VariantResult[],
): string | undefined {
  const { study, info } = session
  const isRandom = study.bots.every(({ name }) => name === 'random')
  const chose = results.some(
    ({ bots, metrics }) => bots.every(({ bot }) => /^random\b/.test(bot)) && metrics.decisions.value,
  )
  if (!isRandom || !chose) return undefined
  const lead = 'Every choice was made at random, so this may not hold for anyone who tries to win.'
  const usual = defaultBot(info)
  if (usual === 'random' && first?.traits?.isUnsearchable)
    return `${lead} For better players, give the match a guess() and add --bots ${SEARCH}, or write a bot.`
  const better = usual === 'random' ? SEARCH : usual
  return `${lead} For better players: ${commandFor(session, purpose, better) ?? `--bots ${better}`}`
}
