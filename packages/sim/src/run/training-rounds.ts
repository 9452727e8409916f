import type { TrainingTask } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'
import type { Executor } from './schedule.ts'

/** Batches in a round. It is fixed, since it decides the result; so one training keeps at most this many threads busy. */
const BATCHES_A_ROUND = 8
const MOST_ROUNDS = 64
const FEWEST_GAMES = 24

/** A training between two rounds. */
export interface TrainingProgress {
  readonly round: number
  readonly numbers: Float32Array
}

export function roundsFor(games: number): number {
  return Math.min(MOST_ROUNDS, Math.ceil(games / BATCHES_A_ROUND / FEWEST_GAMES))
}

/** The games that so many rounds of a training have played. */
export function gamesAfter(round: number, games: number): number {
  return Math.round((games * round) / roundsFor(games))
}

/** Plays a round's batches wherever there is room, and takes their mean in order, so that the bits never vary. */
export async function playRound(
  setup: Omit<TrainingTask, 'from' | 'to' | 'games' | 'before' | 'progress' | 'numbers'>,
  games: number,
  { round, numbers }: TrainingProgress,
  executor: Executor,
): Promise<TrainingProgress> {
  const [first, last] = [round, round + 1].map((each) => gamesAfter(each, games))
  const ends = Array.from(
    { length: BATCHES_A_ROUND + 1 },
    (_, index) => first + Math.ceil(((last - first) * index) / BATCHES_A_ROUND),
  )
  const ranges = ends
    .slice(1)
    .map((to, trainingBatch) => ({ from: ends[trainingBatch] + 1, to }))
    .filter(({ from, to }) => from <= to)
  const common = { ...setup, numbers, games, before: Math.floor(first / BATCHES_A_ROUND), progress: first / games }
  const taught = await Promise.all(ranges.map((range) => executor.practise({ ...common, ...range })))
  if (taught.some(({ length }) => length !== numbers.length))
    throw new RunError('A training batch came back with the wrong number of weights.')
  const mean = new Float32Array(numbers.length)
  for (const trainingBatch of taught)
    for (let at = 0; at < mean.length; at++) mean[at] += trainingBatch[at] / taught.length
  return { round: round + 1, numbers: mean }
}
