import type { BotSpec } from '../plan/plan.ts'
import type { Arena, Duel, Lead } from './arena.ts'
import { looksUpTo } from './arena.ts'

const FIRST_LOOK = 50
const PHASE = 'Trying simple strategies'

/** Many strategies are exactly level with a perfect player, so a lead counts only past a tenth of a large one. */
export function isAhead({ low, large }: Lead): boolean {
  return low > large / 10
}

/** The one of the game's simple strategies that does best in an arena, in a race of about so many games. */
export async function bestSimpleStrategy(arena: Arena, games: number): Promise<BotSpec> {
  const { options, traits } = arena.table
  const strategies = await arena.session.call('listSimpleStrategies', { options, canGuess: !traits?.isUnsearchable })
  const bots = strategies.map(({ name, text }) => ({ name, label: `a player who ${text}`, settings: { blunder: 0 } }))
  return arena.race(bots, games, PHASE)
}

/** The best simple strategy, if fresh games confirm that it beats the arena's holder. It plays up to so many in all. */
export async function winningSimpleStrategy(
  arena: Arena,
  games: number,
): Promise<{ bot: BotSpec; duel: Duel } | undefined> {
  const bot = await bestSimpleStrategy(arena, games / 2)
  const isSettled = (lead: Lead): boolean => isAhead(lead) || lead.high < lead.large / 5
  const duel = await arena.duel(bot, {
    phase: PHASE,
    seed: 'simple',
    looks: looksUpTo(FIRST_LOOK, games / 4),
    isSettled,
  })
  return isAhead(duel) ? { bot, duel } : undefined
}
