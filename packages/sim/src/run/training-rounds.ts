import type { LearnedParameters } from '@townsim/bots/learning/learner'
import type { TrainingTask } from '../plan/plan.ts'

/** Enough rounds to show progress and to lose little to a kill, and few enough that shipping their numbers costs little. */
const USUAL_ROUNDS = 48
const FEWEST_GAMES = 32
/** A queue's workers refuse a much longer round. */
const MOST_GAMES = 1_000_000

/** A training between two rounds. */
export interface TrainingProgress extends LearnedParameters {
  readonly round: number
}

export type Round = Pick<TrainingTask, 'from' | 'to' | 'games' | 'before' | 'progress'>

/** The rounds of a training. They follow from its length alone, since they decide the result. */
export function roundsOf(games: number): Round[] {
  const count = Math.max(Math.min(USUAL_ROUNDS, Math.ceil(games / FEWEST_GAMES)), Math.ceil(games / MOST_GAMES))
  return Array.from({ length: count }, (_, round) => {
    const [before, to] = [round, round + 1].map((each) => Math.round((games * each) / count))
    return { from: before + 1, to, games, before, progress: before / games }
  })
}
