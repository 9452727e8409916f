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
  /** The seats that learn for their joint payoff, or one for its own. Empty if all learn, or each in turn. */
  readonly pact: readonly number[]
  readonly isSelfPlay: boolean
  /** Trainings that are meant to be independent have different seeds. */
  readonly seed: string
  /** The length of the game so far. */
  readonly length: number
  /** By seat, what the last game was worth: a share of the win, or the score. A pact's seats each have their mean. */
  readonly payoffs: Float64Array
  /** The seats that learn in a game: all of them in self-play, and otherwise one seat or a pact. */
  learners(game: number): readonly number[]
  /** Plays a game, with these players in the seats that learn. The same number gives the same luck. */
  play(game: number, players: readonly Player<View>[]): void
}

/** All that a training carries from one round to the next. */
export interface LearnedParameters<Shape = unknown> {
  /** What the numbers stand for. It must be JSON. */
  readonly shape: Shape
  /** The weights, with any state of the optimizer. */
  readonly numbers: Float32Array
}

/** How a training starts. */
export interface InitialParameters<Shape = unknown> extends LearnedParameters<Shape> {
  /** How many games to train on, unless told otherwise. */
  readonly games: number
}

/** A round of training: games `from` to `to`, which go on from the parameters that the last round left. */
export interface TrainingBatch<Shape = unknown> extends LearnedParameters<Shape> {
  readonly from: number
  readonly to: number
  /** The length of the whole training. It grows if the player fails its trial, and trains on. */
  readonly games: number
  /** The games that these numbers have been trained on. */
  readonly before: number
  /** `before` as a share of `games`. */
  readonly progress: number
}

/**
 * Puts into words a choice in which a strategy departs from what the table's bot would do, as in "saves for the
 * Guildhall". It gives nothing where the difference is one of skill, and has no name.
 */
export interface HabitNamer<View = unknown> {
  name(view: View, own: number, usual: number): string | undefined
}

/** Plays the models of one method. */
export interface ModelPlayer<View = unknown, Shape = unknown> {
  readonly method: string
  /** Whether a model, which may have come from any file, is one that it can play in this game. */
  fits(model: Model, rulebook: ConfiguredGame<View>): boolean
  player(model: Model<Shape>, rulebook: ConfiguredGame<View>): Player<View>
  /** Without this, habits are described by the names of their actions. */
  habits?(model: Model<Shape>, rulebook: ConfiguredGame<View>): HabitNamer<View>
}

/**
 * A learning algorithm. A training is a chain of rounds, any of which may be played on another thread or machine, so all
 * that one round leaves for the next must be in its parameters.
 */
export interface Learner<View = unknown, Shape = unknown> extends ModelPlayer<View, Shape> {
  /** The cost of a game with one trained seat, in the game's ordinary games. */
  readonly effort: number
  /** Returns undefined if this learner does not suit the game. */
  start(environment: TrainingEnvironment<View>, random: Random): InitialParameters<Shape> | undefined
  /** Plays a round's games, and changes its numbers in place. If they have outgrown their shape, it returns new ones. */
  practise(
    environment: TrainingEnvironment<View>,
    trainingBatch: TrainingBatch<Shape>,
    random: Random,
    // biome-ignore lint/suspicious/noConfusingVoidType: most learners have no return statement
  ): LearnedParameters<Shape> | void
  /** The weights to keep, from the last numbers. */
  keep(shape: Shape, numbers: Float32Array): ArrayLike<number>
  /** The single seats and pacts that `exploit` should try, from 0. An empty one is a seat that rotates. */
  deviators?(options: object): number[][]
}
