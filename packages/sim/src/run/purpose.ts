import type { Flag } from '../plan/plan.ts'
import type { ResolvedStudy } from '../study/resolve.ts'

/** What a run needs to know of the question that it serves. */
export interface Purpose {
  readonly name: string
  /** The built-in game that the command implies, if any. */
  readonly game?: string
  /** Those that it takes besides the common ones. */
  readonly flags?: Readonly<Record<string, Flag>>
  /** Whether it takes `--second-opinion`. */
  readonly reconsiders?: boolean
  /** Whether its variants are the designer's own, and not its trials. */
  readonly sweeps?: boolean
  /** Whether its first variant is the one asked about, whose verdict is shown before the findings. */
  readonly leadsWithVerdict?: boolean
  /** Whether it measures players, and so has an answer however weak they are. */
  readonly isAboutPlayers?: boolean
  /** Whatever else decides which games it plays, and so must be the same for a checkpoint to resume. */
  identity?(study: ResolvedStudy): unknown
}
