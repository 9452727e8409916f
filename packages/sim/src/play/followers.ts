import { type Batch, isRestraint, type Variant } from '../plan/plan.ts'
import { CountedTable } from './counted-table.ts'
import type { DeviationPolicy } from './deviation-policies.ts'
import type { Context } from './loader.ts'
import type { Baseline } from './pairing.ts'
import { type Restraint, restraintFor } from './restraints.ts'

/**
 * The variant's ban or forced choice, if that is its only difference from the baseline. It watches the baseline's
 * match.
 */
function restraintOf(variant: Variant, { variant: usual, seated }: CountedTable): Restraint | undefined {
  const { deviation } = variant
  const essence = ({ options, bots, deviation: { seats, sharesDraws } = { seats: [] } }: Variant): string =>
    JSON.stringify([options, bots.map(({ label }) => label), seats, sharesDraws])
  if (!deviation || !isRestraint(deviation) || usual.deviation?.rule || essence(variant) !== essence(usual))
    return undefined
  return restraintFor(deviation, seated.readers)
}

/** Plays as the seat's own bot does, and notes which restraints would have changed its game. */
function noting(restraints: readonly Restraint[], changed: Uint8Array): DeviationPolicy {
  return {
    begin() {
      for (const restraint of restraints) restraint.begin()
    },
    choose({ usual }, view, legal, random) {
      const action = usual.choose(view, legal, random)
      for (let i = 0; i < restraints.length; i++)
        if (changed[i] === 0 && restraints[i].stops(action, legal)) changed[i] = 1
      return action
    },
  }
}

/** The variants that only restrain a seat. Each plays beside the baseline, and only the games that its restraint would change. */
export class Followers {
  private readonly changed: Uint8Array

  private constructor(
    private readonly leader: CountedTable,
    readonly tables: readonly CountedTable[],
    restraints: readonly Restraint[],
  ) {
    const { deviation = { seats: [] } } = leader.variant
    this.changed = new Uint8Array(tables.length)
    if (tables.length > 0) leader.seated.deviate(deviation, noting(restraints, this.changed))
  }

  /** Only a leader that keeps a `baseline` has followers. */
  static async of(
    leader: CountedTable,
    baseline: Baseline | undefined,
    batch: Batch,
    context: Context,
  ): Promise<Followers> {
    const tables: CountedTable[] = []
    const restraints: Restraint[] = []
    for (const [index, variant] of batch.variants.entries()) {
      const restraint = baseline && index > leader.index && restraintOf(variant, leader)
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
      if (changed[i] === 1) tables[i].deviation?.addChange(game, leader.payoff)
      changed[i] = 0
    }
  }
}
