import type { Variant } from '../plan/plan.ts'
import { countsIn, type Tally } from '../plan/tally.ts'
import type { Fairness, Target, VariantResult } from '../schema/result.ts'
import { total, wilson } from '../statistics/intervals.ts'
import { withTheseBots } from '../text/words.ts'
import { judgeWins, withNoneAhead } from './fairness.ts'
import { judgeScores, scoredSeats } from './score-fairness.ts'
import { pooledSides, teamsOf } from './sides.ts'

/** Reads a variant's games by what its game is played for: who is compared, and on what. */
export function byGoal(
  variant: Variant,
  tally: Tally,
  seats: VariantResult['seats'],
  { confidence, target, namesFlag }: { confidence: number; target?: Target; namesFlag?: boolean },
): Pick<VariantResult, 'teams' | 'tableWins' | 'fairness'> {
  const { goal, kinds } = variant.traits ?? {}
  const winners = countsIn(tally, 'winners')
  const games = total(winners)
  const won = total(winners.filter(([count]) => count > 0))
  const teams = teamsOf(variant, tally, games, confidence)
  const isOneTeam = teams.length > 0 && countsIn(tally, 'goal/tables').every(([key]) => key >> 1 === 1)
  // A win-rate target implies a co-operative game, so treat it as one if all seats did always win or lose together.
  const seemsOneTeam =
    target?.kind === 'win' && teams.length === 0 && winners.every(([count]) => count % seats.length === 0)
  const judged = (): Fairness => {
    if (seats.length > 1 && isOneTeam)
      return { ...withNoneAhead('even', 'The seats play as one team, so none can be ahead.', won / games), by: 'table' }
    if (teams.some((team) => team.games < games))
      return {
        ...withNoneAhead(
          'undecided',
          'Undecided: not every team is in every game, so the teams have no one fair share.',
          won / games / teams.length,
        ),
        by: 'team',
      }
    const noun = teams.length > 0 ? 'team' : 'seat'
    const hedge = withTheseBots(namesFlag)
    if (goal === 'score' && seats.length > 1) {
      const sides = teams.length > 0 ? teams : scoredSeats(seats, kinds, tally, confidence)
      return judgeScores(sides, noun, won / games / (teams.length || seats.length), games, confidence, hedge)
    }
    const sides = teams.length > 0 ? teams : pooledSides(seats, kinds, games, confidence)
    return judgeWins(sides, noun, winners, games, confidence, hedge)
  }
  return {
    teams: teams.length > 0 ? teams.map(({ label, winShare }) => ({ label, winShare })) : undefined,
    tableWins: isOneTeam || seemsOneTeam || seats.length === 1 ? wilson(won, games, confidence) : undefined,
    fairness: judged(),
  }
}
