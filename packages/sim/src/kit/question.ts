import type { Random } from '@townsim/engine/random'
import type { QuestionInfo } from '../plan/plan.ts'
import type { Answer, Stored } from '../schema/conclusion.ts'
import type { Block } from '../schema/document.ts'
import type { Changes, Exhibit, Result, Target, VariantResult } from '../schema/result.ts'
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
  /** What its progress is shown as. Default "Playing", or "Confirming on fresh games". */
  readonly phase?: string
}

/** What a kit's question has to work with. */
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

export interface Reply<A extends Answer | undefined = Answer> {
  /** The results that the answer rests on. */
  readonly variants: VariantResult[]
  /** It goes into the result under the question's name, with any further fields. */
  readonly answer: A
  readonly notes?: string[]
  /** @internal */
  readonly secondOpinion?: Result['secondOpinion']
  /** @internal What differs between the variants of a sweep. */
  readonly changes?: Changes
}

/**
 * All that there is to one question, whether any game takes it or one kit alone. The command line, its help and the
 * reports are made from these records.
 */
export interface Question<O extends object = object, A extends Answer | undefined = Answer, I = Inquiry<O>>
  extends QuestionInfo {
  /**
   * A kit's is called afresh after each `play`, which then gives at once what was played before. So it must depend on
   * its inquiry alone, and have no other effect.
   */
  ask(inquiry: I): Promise<Reply<A>>
  /** What the answer picked, to be shown and saved. */
  exhibits?(answer: Stored<NonNullable<A>>): Exhibit[]
  /** @internal What it asks, as the title of a page. */
  title?(result: Result): string
  /** @internal Charts that its tables do not give. */
  charts?(answer: Stored<NonNullable<A>>, result: Result): Block[]
  /** @internal What follows the command's name. Default `GAME [key=value…]`. */
  readonly usage?: string
  /** @internal The help of `--save`, where what it saves is a bot. */
  readonly saveBot?: string
  /** @internal Its variants are all the designer's `own`; or it is asked of `each` variant of a sweep. */
  readonly sweeps?: 'own' | 'each'
  /** @internal */
  readonly takesSecondOpinion?: boolean
  /** @internal Its first variant is the one asked about, and has conclusions of its own. */
  readonly leadsWithVerdict?: boolean
  /** @internal It looks for every kind of fault, so its answer leads with the worst few, and a sweep of it says which variant is better. */
  readonly isReview?: boolean
  /** @internal With no GAME, it is asked of the built-in game that has cards. */
  readonly needsCards?: boolean
  /** @internal It measures players, and so has an answer however weak they are. */
  readonly isAboutPlayers?: boolean
  /** @internal `--check` has something to check without a target. */
  readonly needsNoTarget?: boolean
  /** @internal The variants on whose verdicts other readings of the rules are to be tried. */
  judges?(variants: VariantResult[]): VariantResult[]
  /** @internal Whatever else decides which games it plays, and so must be the same for a checkpoint to resume. */
  identity?(study: Pick<Inquiry, 'target' | 'flags'>): unknown
}

/** A question under its command's name. `game` is the built-in game that the command implies, if any. */
export type NamedQuestion<I = never> = Question<object, Answer | undefined, I> & {
  readonly name: string
  readonly game?: string
}
