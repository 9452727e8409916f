import type { LearnedParameters, Model } from '@townsim/bots/learning/learner'
import { numbersIn, numbersText } from '../plan/numbers.ts'
import type { TrainingTask } from '../plan/plan.ts'

/** Enough rounds to show progress and to lose little to a kill, and few enough that shipping their numbers costs little. */
const USUAL_ROUNDS = 48
const FEWEST_GAMES = 32
/** A queue's workers refuse a much longer round. */
const MOST_GAMES = 1_000_000

/** A training between two rounds. */
export interface TrainingProgress extends LearnedParameters {
  /** The rounds that have been played, in all stretches. */
  readonly round: number
  /** The player as it was late in the last stretch, for its trial. */
  readonly earlier?: Model
}

/** The same, as a checkpoint or the cache holds it. */
export interface SavedProgress extends Omit<TrainingProgress, 'numbers'> {
  readonly numbers: string
}

export function saveProgress(progress: TrainingProgress): SavedProgress {
  return { ...progress, numbers: numbersText(progress.numbers) }
}

export function loadProgress(saved: SavedProgress): TrainingProgress {
  return { ...saved, numbers: numbersIn(saved.numbers) }
}

export type Round = Pick<TrainingTask, 'from' | 'to' | 'games' | 'before' | 'progress'>

/**
 * The rounds of one stretch of so many games. They follow from these two numbers alone, since they decide the result. A
 * training is stretch 0. To train on is to play the last stretch of a longer one, which takes its learning rate back up.
 */
export function roundsOf(length: number, stretch: number): Round[] {
  const count = Math.max(Math.min(USUAL_ROUNDS, Math.ceil(length / FEWEST_GAMES)), Math.ceil(length / MOST_GAMES))
  const games = (stretch + 1) * length
  return Array.from({ length: count }, (_, round) => {
    const [before, to] = [round, round + 1].map((each) => stretch * length + Math.round((length * each) / count))
    return { from: before + 1, to, games, before, progress: before / games }
  })
}
