import type { Batch } from '../plan/plan.ts'
import type { Tally } from '../plan/tally.ts'
import { CountedTable } from './counted-table.ts'
import { Followers } from './followers.ts'
import type { Context } from './loader.ts'
import { Baseline } from './pairing.ts'

export interface Played {
  /** One for each variant. */
  readonly tallies: Tally[]
  /** How long it took. It sizes later batches, and no result depends on that. */
  readonly seconds: number
}

const PAUSE_EVERY_MS = 50

/** Makes room for signals and timers, where a batch is played in the thread that must answer them. */
class Pauses {
  private played = 0
  private due = performance.now() + PAUSE_EVERY_MS

  constructor(private readonly pause: () => Promise<void>) {}

  /** Reading the clock costs as much as a small game, so it waits until the games' lengths have mounted up. */
  isDue(length: number): boolean {
    this.played += 10 + length
    if (this.played < 200) return false
    this.played = 0
    return performance.now() > this.due
  }

  async take(): Promise<void> {
    await this.pause()
    this.due = performance.now() + PAUSE_EVERY_MS
  }
}

/** Plays a batch: the one function that does, in this thread, in a worker thread or on another machine. */
export async function playBatch(batch: Batch, context: Context): Promise<Played> {
  const { variants, from, to } = batch
  const tallies: Tally[] = []
  const pauses = context.pause && new Pauses(context.pause)
  let seconds = 0
  let baseline: Baseline | undefined
  for (const index of variants.keys()) {
    if (tallies[index]) continue
    const table = (await CountedTable.of(batch, index, context)).prepare(baseline)
    const isBaseline = index === batch.baseline && variants.length > 1
    const kept = isBaseline ? new Baseline(table.variant, table.outcome, to - from + 1) : undefined
    const followers = await Followers.of(table, kept, batch, context)
    const began = performance.now()
    for (let game = from; game <= to; game++) {
      table.play(game)
      kept?.keep(game - from, table.payoff)
      followers.play(game)
      if (pauses?.isDue((1 + followers.tables.length) * table.outcome.length)) await pauses.take()
    }
    seconds += (performance.now() - began) / 1000
    for (const each of [table, ...followers.tables]) tallies[each.index] = each.finish()
    baseline ??= kept
  }
  return { tallies, seconds }
}
