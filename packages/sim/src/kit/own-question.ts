import type { Random } from '@townsim/engine/random'
import type { QuestionInfo } from '../plan/plan.ts'
import type { Exhibit, Findings, Target, VariantResult } from '../schema/result.ts'
import type { Evidence, Trial } from './evidence.ts'

/** How some variants are to be played. */
export interface StageSettings {
  /** For each variant. */
  readonly games: number
  /** The place of the variant that the others are paired with. */
  readonly baseline?: number
  /** Has the kit's probe watch every variant that is not paired. */
  readonly probe?: boolean
  /** Plays on other games than the study's seed gives, to confirm what was picked on those. */
  readonly fresh?: boolean
}

/** What a game's own question has to work with. */
export interface Inquiry<O extends object = object> {
  /** The study's options. */
  readonly options: O
  readonly target?: Target
  /** The question's own flags, as they were typed. */
  readonly flags: Readonly<Record<string, string | undefined>>
  /** `--games`, or a round number up to `most` that suits the game and its bots. */
  games(most?: number): number
  /** A stream that depends on the study's seed and on this name and number alone. */
  random(name: string, number: number): Random
  /** Plays trials on the study's workers or queue, and under its checkpoint. */
  play(trials: readonly Trial<O>[], settings: StageSettings): Promise<Evidence<O>[]>
}

export interface OwnReply<Answer extends Findings = Findings> {
  /** The results that the answer rests on. */
  readonly variants: VariantResult[]
  /** It goes into the result under the question's name, with any further fields. */
  readonly answer: Answer
  readonly notes?: string[]
}

/** A question that one game has, which becomes a command. */
export interface OwnQuestion<O extends object = object, Answer extends Findings = Findings> extends QuestionInfo {
  /**
   * It is called afresh after each `play`, which then gives at once what was played before. So it must depend on its
   * inquiry alone, and have no other effect.
   */
  ask(inquiry: Inquiry<O>): Promise<OwnReply<Answer>>
  /** What the answer picked, to be shown and saved. */
  exhibits?(answer: Answer): Exhibit[]
}
