import type { Game, Match } from '@townsim/engine/game'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import type { Model } from './model.ts'

export type { Model }

/** A game, with every one of its options. */
export interface ConfiguredGame<View = unknown> {
  readonly game: Game<object, View>
  readonly options: object
}

/** The environment of a training. Seats that do not learn are held by the bots that it is against. */
export interface TrainingEnvironment<View = unknown> extends ConfiguredGame<View> {
  /** The real match, secrets and all. A player may not look at it, but a critic may. */
  readonly match: Match<View>
  /**
   * The seats that learn for their joint payoff, or the one that learns for its own. Empty if all learn, or each in
   * turn.
   */
  readonly pact: readonly number[]
  readonly isSelfPlay: boolean
  /** The length of the game so far. */
  readonly length: number
  /** By seat, what the last game was worth: a share of the win, or the score. A pact's seats each have their mean. */
  readonly payoffs: Float64Array
  /** The seats that learn in a game: all of them in self-play, and otherwise one seat or a pact. */
  learners(game: number): readonly number[]
  /** Plays a game, with these players in the seats that learn. The same number gives the same luck. */
  play(game: number, players: readonly Player<View>[]): void
}

/** How a training starts. */
export interface InitialParameters<Shape = unknown> {
  readonly shape: Shape
  /** The parameters, with any state of the optimizer: all that training changes. */
  readonly numbers: Float32Array
  /** How many games to train on, unless told otherwise. */
  readonly games: number
}

/** One thread's share of a round of training: games `from` to `to`, played on its own copy of the numbers. */
export interface TrainingBatch<Shape = unknown> {
  readonly shape: Shape
  readonly numbers: Float32Array
  readonly from: number
  readonly to: number
  /** The length of the whole training. */
  readonly games: number
  /**
   * How many games this copy of the numbers has been trained on in sequence, and the share of the training that is
   * done.
   */
  readonly before: number
  readonly progress: number
}

/**
 * Puts into words a choice in which a strategy departs from what the table's bot would do, as in "saves for the
 * Guildhall". It gives nothing where the difference is one of skill, and has no name.
 */
export interface HabitNamer<View = unknown> {
  name(view: View, own: number, usual: number): string | undefined
}

/**
 * A learning algorithm. Training goes in rounds, with parameter averaging: several batches start from the same numbers,
 * on any threads, and the mean of their results starts the next round.
 */
export interface Learner<View = unknown, Shape = unknown> {
  readonly method: string
  /** The cost of a game with one trained seat, in the game's ordinary games. */
  readonly effort: number
  /** Returns undefined if this learner does not suit the game. */
  start(environment: TrainingEnvironment<View>, random: Random): InitialParameters<Shape> | undefined
  /** Plays a training batch's games, and changes its numbers in place. */
  practise(environment: TrainingEnvironment<View>, trainingBatch: TrainingBatch<Shape>, random: Random): void
  /** The weights to keep, from the last numbers. */
  keep(shape: Shape, numbers: Float32Array): ArrayLike<number>
  /** Whether a model, which may have come from any file, is one that it can play in this game. */
  fits(model: Model, rulebook: ConfiguredGame<View>): boolean
  player(model: Model<Shape>, rulebook: ConfiguredGame<View>): Player<View>
  /** Without this, habits are described by the names of their actions. */
  habits?(model: Model<Shape>, rulebook: ConfiguredGame<View>): HabitNamer<View>
  /** The single seats and pacts that `exploit` should try, from 0. An empty one is a seat that rotates. */
  deviators?(options: object): number[][]
}
