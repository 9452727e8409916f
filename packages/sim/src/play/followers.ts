import type { Batch, Variant } from '../plan/plan.ts'
import { CountedTable } from './counted-table.ts'
import { deviates } from './deviants.ts'
import type { Context } from './loader.ts'
import { Handicapped } from './moves/handicap.ts'
import { Lens } from './moves/lens.ts'
import type { Baseline } from './pairing.ts'
import type { Restraint } from './wrappers.ts'
import { Steered, Witness } from './wrappers.ts'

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

/** The variants that only restrain a seat. Each plays beside the baseline, and only the games that its restraint would change. */
export class Followers {
  private readonly changed: Uint8Array

  private constructor(
    private readonly leader: CountedTable,
    readonly tables: readonly CountedTable[],
    restraints: readonly Restraint[],
  ) {
    const { seatLabels, deviation } = leader.variant
    this.changed = new Uint8Array(tables.length)
    if (tables.length === 0) return
    const witnesses = seatLabels.map(() => new Witness(restraints, this.changed))
    leader.seated.standIn = (game, seat, player) =>
      deviates(deviation?.seats ?? [], seatLabels.length, game, seat)
        ? Object.assign(witnesses[seat], { player })
        : player
  }

  /** A table that keeps no `baseline` has none. */
  static async of(
    leader: CountedTable,
    baseline: Baseline | undefined,
    batch: Batch,
    context: Context,
  ): Promise<Followers> {
    const tables: CountedTable[] = []
    const restraints: Restraint[] = []
    for (const [index, variant] of batch.variants.entries()) {
      const restraint = baseline && index > leader.index && restraintOf(variant, leader, context)
      if (!restraint) continue
      restraints.push(restraint)
      tables.push((await CountedTable.of(batch, index, context)).prepare(baseline))
    }
    return new Followers(leader, tables, restraints)
  }

  /** The baseline has just played this game. */
  play(game: number): void {
    const { tables, changed, leader } = this
    for (let i = 0; i < tables.length; i++) {
      tables[i].play(game, changed[i] === 0 ? leader.seated : undefined)
      changed[i] = 0
    }
  }
}
