import { type Answer, conclusion } from '../../schema/conclusion.ts'
import type { EstimateTable } from '../../schema/result.ts'

export interface TournamentAnswer extends Answer {
  /** The bot that beats every other beyond chance. */
  readonly dominant: string | null
}

export function tournamentAnswer(
  dominant: string | null,
  texts: { onDominance: string; onSkill: string },
  tables: EstimateTable[],
): TournamentAnswer {
  const findings = [
    conclusion('dominant-strategy', 'info', texts.onDominance, { subject: dominant }),
    conclusion('skill', 'info', texts.onSkill),
  ]
  return { dominant, findings, tables }
}
