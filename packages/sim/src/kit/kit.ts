import type { Bot } from '@townsim/bots/bot'
import type { Learner } from '@townsim/bots/learning/learner'
import type { Chooser } from '@townsim/engine/chooser'
import type { Game, Match } from '@townsim/engine/game'
import type { CardKind } from './cards.ts'
import type { Explainer } from './explainer.ts'
import type { Narrator } from './narrator.ts'
import type { Question } from './question.ts'
import type { SheetKind } from './sheet-kind.ts'

/**
 * A game's plug-in: the game, and all that townsim can use of it besides its rules. The built-in games are kits like
 * any other. Whatever passes to or from a hook, other than a match, is plain data, since it may cross threads.
 */
export interface Kit<O extends object = object, M extends Match = Match> {
  readonly game: Game<O>
  /** The sensible one first: it is the default, and plays out searches. */
  readonly bots?: Readonly<Record<string, Bot>>
  /** Line-ups that stand for weaker and stronger players, for `rulings`. */
  readonly strengths?: readonly string[]
  /** Bots that play in other styles, for `--second-opinion`. Left out, they are its first few bots. */
  readonly styles?: readonly string[]
  /** How `train`, `learned` and `exploit` learn the game. Left out, it is a table or a net over the view. */
  readonly learner?: Learner
  /** Two or more bots, each stronger than the last, for `rulings` to climb in place of searches. */
  readonly ladder?: readonly string[]
  /** A quicker way to play than move by move, for a match that has a `length`. */
  autoplay?(match: M, seats: readonly Chooser[]): () => void
  /** About how many microseconds a game takes with the sensible bot. It sets the default number of games. */
  cost?(options: O, onProgress?: () => void): number
  /** What a reader must know before any figure. */
  readonly caveat?: string
  /** What results with these options rest on. */
  notes?(options: O): string[]
  /** Why a game that has stalled did so: one of a few clauses that can follow "Games stall when". */
  stallCause?(match: M): string
  /** The metric that shows whether anything happens in a game. */
  readonly activity?: string
  /** What makes a game lively: the most that each of some metrics may be. In a `text`, # stands for the figure. */
  lively?(options: O): { metric: string; most: number; text: string }[]
  /** What `tune` searches when it is given no range: by option, values as they would be typed. */
  ranges?(options: O): Record<string, string[]>
  /** By option of type `sheet`, how its file is read, shown and written. */
  readonly sheets?: Readonly<Record<string, SheetKind<unknown, O>>>
  readonly cards?: CardKind<O>
  /** The other sizes of table that `review` tries. Left out, they run from half of `players` to twice that. */
  readonly playerCounts?: readonly number[]
  readonly narrator?: Narrator<M>
  readonly why?: Explainer<O, M>
  /** Questions that only this game has, by command. */
  readonly questions?: Readonly<Record<string, Question<O>>>
}
