import { gamesFor } from '../../plan/budget.ts'
import type { BotSpec } from '../../plan/plan.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { VariantSpec } from '../../run/variants.ts'
import type { VariantResult } from '../../schema/result.ts'

/** One bot alone at a table of another. */
export function alone(one: BotSpec, others: BotSpec, players: number): VariantSpec {
  return { label: `${one.label} against ${others.label}`, choices: [], bots: [one, ...Array(players - 1).fill(others)] }
}

/** Plays a tournament's tables. Unless told otherwise, it plays as many games as give each bot each seat equally often. */
export async function playTables(
  session: Session,
  runner: Runner,
  specs: readonly VariantSpec[],
  fresh = false,
): Promise<VariantResult[]> {
  const variants = await session.variants.all(specs)
  const players = variants[0].seatLabels.length
  const games = session.study.games ?? players * Math.ceil(gamesFor(session.study, variants, 10_000) / players)
  return (await runner.run({ variants, games, fresh })).results
}
