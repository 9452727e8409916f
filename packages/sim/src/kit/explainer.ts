import type { Match } from '@townsim/engine/game'
import type { Answer } from '../schema/conclusion.ts'
import type { EstimateTable } from '../schema/result.ts'
import type { Evidence, Trial } from './evidence.ts'

export interface Counter {
  /** Takes a whole number from 0, so that the counts of any split of the games add up exactly. */
  add(value: number): void
}

/** Hands out counters, each under a name of its own, by which `Evidence` finds it. */
export interface Counters {
  /** How often each value is seen. */
  histogram(name: string): Counter
  /** The values' mean. */
  moments(name: string): Counter
}

/** Watches one match through game after game. */
export interface Probe {
  /** Called before each move. */
  beforeMove?(seat: number, action: number): void
  gameEnded(): void
}

/** A finding that `--second-opinion` can test: that some figures of one of the tables lie within bounds. */
export interface TableClaim {
  /** What it is about, in a word, and what it says, as a clause. */
  readonly about: string
  readonly text: string
  /** A table's name, a column's key, and the rows' labels. */
  readonly table: string
  readonly column: string
  readonly rows: readonly string[]
  readonly low?: number
  readonly high?: number
  /** The conclusion that it tests. */
  readonly kind?: string
  readonly subject?: string
}

export interface Explanation extends Answer {
  /** What seats wait for most. */
  readonly bottleneck?: string
  readonly tooStrong?: string[]
  readonly neverBuilt?: string[]
  /** A map's picture, and by row and column the encounters a game on that tile. */
  readonly map?: { rows: string[]; encounters: number[][] }
  readonly claims?: readonly TableClaim[]
}

/** A game's part of `why`. */
export interface Explainer<O extends object = object, M extends Match = Match> {
  probe?(match: M, counters: Counters): Probe
  /** The kind of decision that the seat to move faces. Left out, it goes by the first words of the actions' names. */
  decision?(match: M): string
  /** @internal An action is always of one kind, and it and `decision` can be read while the match plays on by itself. */
  readonly hasFixedKinds?: boolean
  /** The length at half time, where that is not half of the final length. */
  halfTime?(match: M): number
  /** Experiments to pair with the variant asked about. The probe does not watch them. */
  trials?(options: O): Trial<O>[]
  /** Tables that need the probe and no experiment. A sweep of sheets says which of their figures moved. */
  record?(base: Evidence<O>): EstimateTable[]
  explain(base: Evidence<O>, trials: readonly Evidence<O>[]): Explanation
}
