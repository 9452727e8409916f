import { conclusion } from '../../schema/conclusion.ts'
import type { Conclusion } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { deviated, gamesWithin, type Table } from '../balance/table.ts'
import { handicapLimit } from '../why/experiments.ts'
import { onSkill } from '../why/skill.ts'

const GAMES = 2000
const BUDGET = 1.5e6
const HANDICAPS = ['slips', 'random'] as const

/** How much a seat loses by playing carelessly. */
export async function onLuck(table: Table): Promise<Conclusion[]> {
  const { inquiry, variant, result, payoffs, seats, name } = table
  const decisions = result.metrics.decisions.value ?? 0
  if (decisions === 0) return [conclusion('luck', 'info', 'No seat ever has a choice, so the game is all luck.')]
  const limit = handicapLimit(decisions, result.seats.length)
  const { tallies, results } = await inquiry.runner.run({
    phase: 'Weighing luck against skill',
    variants: [deviated(table), ...HANDICAPS.map((rule) => deviated(table, { rule, limit }))],
    baseline: 0,
    games: gamesWithin(inquiry, variant, GAMES, BUDGET),
    series: 'luck',
    isAside: true,
  })
  const [before, ...after] = tallies
  const losses = after.map((tally) => payoffs.lead(tally))
  const areReal = beyondChance(losses, inquiry.session.study.confidence)
  const tried = HANDICAPS.map((rule, at) => ({
    rule,
    name: '',
    tally: after[at],
    loss: losses[at],
    isReal: areReal[at],
  }))
  const experiments = { games: results[0].games, before, tried }
  const { findings } = onSkill({
    experiments,
    payoffs,
    hedge: `with ${name}`,
    who: seats.length > 0 ? 'the table' : 'a seat',
  })
  return findings.map((text) => conclusion('luck', 'info', text, { estimate: losses[0] }))
}
