import type { Batch, Variant } from '../plan/plan.ts'
import type { Tally } from '../plan/tally.ts'
import { CountedTable } from './counted-table.ts'
import { Baseline } from './counting.ts'
import { deviates } from './deviants.ts'
import type { Context } from './loader.ts'
import { Handicapped } from './moves/handicap.ts'
import { Lens } from './moves/lens.ts'
import type { Restraint } from './wrappers.ts'
import { Steered, Witness } from './wrappers.ts'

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

/** What holds a variant back, if that is all that tells it from the baseline. It reads the baseline's match. */
function restraintOf(variant: Variant, baseline: CountedTable, { kit }: Context): Restraint | undefined {
  const { steer, deviation: { handicap, ...deviation } = { seats: [] } } = variant
  if (!steer && handicap?.rule !== 'kind' && handicap?.rule !== 'card') return undefined
  const essence = ({ options, bots }: Variant, rest: object = { seats: [] }): string =>
    JSON.stringify([options, bots.map(({ label }) => label), rest])
  const usual = baseline.variant
  if (usual.steer || essence(variant, deviation) !== essence(usual, usual.deviation)) return undefined
  if (!handicap) return steer && new Steered(steer)
  const lens = new Lens(kit, baseline.seated.match)
  if (lens.needsEachMove) baseline.seated.onMove ??= () => {}
  return new Handicapped(handicap, lens)
}

/**
 * Plays a batch: the one function that does, in this thread, in a worker thread or on another machine. Variants that
 * only restrain a seat are played beside the baseline, and only in the games that their restraint would change.
 */
export async function playBatch(batch: Batch, context: Context): Promise<Played> {
  const { variants, from, to } = batch
  const tallies: Tally[] = []
  const pauses = context.pause && new Pauses(context.pause)
  let seconds = 0
  let against: { baseline: Baseline; payoffs: readonly number[] } | undefined
  for (const index of variants.keys()) {
    if (tallies[index]) continue
    const table = (await CountedTable.of(batch, index, context)).prepare(against)
    const baseline =
      index === batch.baseline && variants.length > 1 ? new Baseline(table.variant, table.outcome, to - from + 1) : null
    const followers: { index: number; table: CountedTable; restraint: Restraint }[] = []
    if (baseline) {
      against = { baseline, payoffs: table.payoffs }
      for (const [other, variant] of variants.entries()) {
        const restraint = other > index && restraintOf(variant, table, context)
        if (restraint)
          followers.push({
            index: other,
            restraint,
            table: (await CountedTable.of(batch, other, context)).prepare(against),
          })
      }
    }
    const changed = new Uint8Array(followers.length)
    if (followers.length > 0) {
      const { seatLabels, deviation } = table.variant
      const witnesses = seatLabels.map(
        () =>
          new Witness(
            followers.map(({ restraint }) => restraint),
            changed,
          ),
      )
      table.seated.standIn = (game, seat, player) =>
        deviates(deviation?.seats ?? [], seatLabels.length, game, seat)
          ? Object.assign(witnesses[seat], { player })
          : player
    }
    const began = performance.now()
    for (let game = from; game <= to; game++) {
      table.play(game)
      baseline?.keep(game - from)
      for (let i = 0; i < followers.length; i++) {
        followers[i].table.play(game, changed[i] === 0 ? table.seated : undefined)
        changed[i] = 0
      }
      if (pauses?.isDue((1 + followers.length) * table.outcome.length)) await pauses.take()
    }
    seconds += (performance.now() - began) / 1000
    for (const each of [{ index, table }, ...followers]) tallies[each.index] = each.table.finish()
  }
  return { tallies, seconds }
}
