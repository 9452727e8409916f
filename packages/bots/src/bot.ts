import type { Actions } from '@townsim/engine/actions'
import type { Autoplay } from '@townsim/engine/chooser'
import type { Game } from '@townsim/engine/game'
import type { Declarations, Options } from '@townsim/engine/options'
import type { Random } from '@townsim/engine/random'
import type { Model } from './learning/model.ts'

/** One seat's instance of a bot. */
export interface Player<View = unknown> {
  /** Returns one of the legal actions. `random` is this seat's own stream. */
  choose(view: View, legal: Actions, random: Random): number
  /** Forgets the last game. A player that has this is kept from game to game; one that has not is made anew. */
  reset?(): void
}

export interface BotContext<View = unknown> {
  readonly game: Game<object, View>
  /** Every option of the game. */
  readonly options: object
  /** Every option of the bot. */
  readonly settings: Options
  /** The game's own sensible bot, if it has one. */
  readonly sensible?: Bot<View>
  /** @internal The game's way of playing on by itself, if that is quicker than move by move. */
  readonly autoplay?: Autoplay
  /** @internal The trained model, if the bot asked for training and is seated by a run. */
  readonly model?: Model
}

/** How long a game is, in random play. */
export interface GameSize {
  /** The choices that one seat makes, and the moves of all seats. */
  readonly decisions: number
  readonly moves: number
}

/** A way of playing, which makes a player for each seat that it holds. */
export interface Bot<View = unknown> {
  readonly help?: string
  readonly options?: Declarations
  create(context: BotContext<View>): Player<View>
  /** About how many games it simulates for each real one. It sets the default number of games. */
  effort?(settings: Options, size: GameSize): number
  /** @internal The training that it wants before it is seated. */
  training?(settings: Options): Training | undefined
}

export interface Training {
  /** 0 leaves it to the learner. */
  readonly games: number
  readonly seed: string
  /** Whether, as the only trained seat, it learns a best response to the default bot instead of by self-play. */
  readonly replies?: boolean
}

export const MOST_TRAINING = 1_000_000_000

export function trainingOptions(games = 0): Declarations {
  return {
    training: {
      type: 'integer',
      default: games,
      min: 0,
      max: MOST_TRAINING,
      help: 'games of training; 0 leaves it to the game',
    },
    seed: {
      type: 'integer',
      default: 1,
      min: 0,
      max: 1_000_000_000,
      help: 'another seed gives an independent training',
    },
  }
}

export function trainingIn(settings: Options): Training {
  return { games: settings.training as number, seed: String(settings.seed) }
}

const BLUNDER: Declarations = {
  blunder: { type: 'number', default: 0, min: 0, max: 1, help: 'the chance of a random action at each decision' },
}

/** A bot's own options, and those that every bot takes. */
export function optionsOf(bot: Bot): Declarations {
  return { ...bot.options, ...BLUNDER }
}

class Blunderer<View> implements Player<View> {
  readonly reset?: () => void

  constructor(
    private readonly player: Player<View>,
    private readonly chance: number,
  ) {
    if (player.reset) this.reset = () => player.reset?.()
  }

  choose(view: View, legal: Actions, random: Random): number {
    return random.fraction() < this.chance ? legal.pick(random) : this.player.choose(view, legal, random)
  }
}

/** Makes a player from a context whose options and settings are already complete. */
export function seatBot<View>(bot: Bot<View>, context: BotContext<View>): Player<View> {
  const player = bot.create(context)
  const chance = context.settings.blunder as number
  return chance > 0 ? new Blunderer(player, chance) : player
}
