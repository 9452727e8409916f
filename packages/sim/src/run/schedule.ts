import type { LearnedParameters } from '@townsim/bots/learning/learner'
import { type Batch, isRestraint, type Plan, type TrainingTask } from '../plan/plan.ts'
import { merge, type Tally } from '../plan/tally.ts'
import type { Played } from '../play/batch.ts'

/** Somewhere that batches get played. */
export interface Executor {
  /** How many batches it can usefully hold at once. */
  room(): number
  play(batch: Batch): Promise<Played>
  /** Gives the parameters that a round of training leaves. */
  practise(trainingBatch: TrainingTask): Promise<LearnedParameters>
}

/** The tallies, by variant, of games 1 to `games`, without gaps. */
export interface Totals {
  games: number
  readonly tallies: Tally[]
}

export interface Schedule {
  readonly games: number
  /** The first count after this one at which `isEnough` is asked. */
  nextLook(games: number): number
  isEnough(totals: Totals): boolean
  onProgress(totals: Totals): void
  readonly signal?: AbortSignal
}

/** Variants in a batch, besides the baseline. Steered ones replay few of its games, so more of them share it. */
const GROUP = 12
const STEERED_GROUP = 96
const MOST_GAMES = 100_000

/** Seconds that a slice should take. Progress is shown and saved only when a slice is complete. */
const SLICE_SECONDS = 1.5
/** A declared cost can be far too low, so the first batch is small whatever it is. */
const FIRST_GAMES = 16

/**
 * Short batches keep a short run lively; longer ones, later on, make less traffic and less garbage. `batchesEach` is a
 * thread's part of a slice.
 */
function batchSeconds(runSeconds: number, batchesEach: number): number {
  return Math.min(1.5, Math.max(0.25, runSeconds / 30), Math.max(0.02, SLICE_SECONDS / batchesEach))
}

/** A range of games under every variant. It is merged whole and in order, or not at all. */
interface Slice {
  readonly from: number
  readonly to: number
  readonly tallies: Tally[]
  sent: number
  done: number
}

/** By batch, the variants that it plays. Each starts with the baseline, which only the first group counts. */
function groupsOf({ variants, baseline }: Plan): number[][] {
  const others = [...variants.keys()].filter((index) => index !== baseline)
  const most = others.every((index) => isRestraint(variants[index].deviation)) ? STEERED_GROUP : GROUP
  const groups = Math.max(1, Math.ceil(others.length / most))
  return Array.from({ length: groups }, (_, group) => [
    ...(baseline === null ? [] : [baseline]),
    ...others.filter((_, place) => place % groups === group),
  ])
}

/** Plays on from `totals` until the games are played, enough is known or the signal is given. */
export async function playOn(plan: Plan, totals: Totals, executor: Executor, schedule: Schedule): Promise<void> {
  const groups = groupsOf(plan)
  const began = performance.now()
  const slices: Slice[] = []
  const groupCost = Math.max(...groups.map((group) => group.reduce((sum, index) => sum + plan.variants[index].cost, 0)))
  let size = Math.min(FIRST_GAMES, 20_000 / groupCost)
  let sentUpTo = totals.games
  let running = 0
  let failed: { error: unknown } | undefined
  let wake = (): void => {}
  const onAbort = (): void => wake()

  const nextSlice = (): Slice | undefined => {
    const last = slices.at(-1)
    if (last && last.sent < groups.length) return last
    if (sentUpTo >= schedule.games || slices.length > 16 * executor.room()) return undefined
    // Batches shrink toward the end, so that the workers finish together.
    const fair = ((schedule.games - sentUpTo) * groups.length) / executor.room()
    const games = Math.ceil(Math.min(size, Math.max(fair, size / 8)))
    const to = Math.min(sentUpTo + games, schedule.games, schedule.nextLook(sentUpTo))
    slices.push({ from: sentUpTo + 1, to, tallies: [], sent: 0, done: 0 })
    sentUpTo = to
    return slices.at(-1)
  }

  const send = async (slice: Slice, number: number): Promise<void> => {
    const group = groups[number]
    const { from, to } = slice
    const variants = group.map((index) => plan.variants[index])
    running++
    try {
      const probe = plan.probe && (number === 0 || plan.baseline === null)
      const baseline = plan.baseline === null ? null : 0
      const played = await executor.play({ ...plan, probe, variants, baseline, from, to })
      group.forEach((index, place) => {
        if (number === 0 || index !== plan.baseline) slice.tallies[index] = played.tallies[place]
      })
      slice.done++
      const seconds = batchSeconds((performance.now() - began) / 1000, (2 * groups.length) / executor.room())
      const fitting = ((to - from + 1) * seconds) / Math.max(1e-6, played.seconds)
      size = Math.min(MOST_GAMES, 4 * Math.max(1, size), fitting)
    } catch (error) {
      failed ??= { error }
    }
    running--
    wake()
  }

  const isOver = (): boolean => {
    if (totals.games >= schedule.games) return true
    return totals.games > 0 && schedule.nextLook(totals.games - 1) === totals.games && schedule.isEnough(totals)
  }

  schedule.signal?.addEventListener('abort', onAbort)
  try {
    let over = isOver()
    while (!over && !schedule.signal?.aborted) {
      if (failed) throw failed.error
      const head = slices.at(0)
      if (head?.done === groups.length) {
        for (const [index, tally] of head.tallies.entries()) merge(totals.tallies[index], tally)
        totals.games = head.to
        slices.shift()
        schedule.onProgress(totals)
        over = isOver()
        continue
      }
      while (running < executor.room()) {
        const slice = nextSlice()
        if (!slice) break
        void send(slice, slice.sent++)
      }
      await new Promise<void>((resolve) => {
        // Room can grow with no batch done, as when a worker joins a queue.
        const timer = setTimeout(resolve, 500)
        wake = () => {
          clearTimeout(timer)
          // A turn of the event loop lets a signal in, even when batches are played in this thread.
          setTimeout(resolve)
        }
      })
    }
  } finally {
    schedule.signal?.removeEventListener('abort', onAbort)
  }
}
