import type { Training } from '@townsim/bots/bot'
import type { Model, TrainingBatch } from '@townsim/bots/learning/learner'
import type { SavedBot } from '@townsim/bots/learning/saved'
import type { Metric, Pace } from '@townsim/engine/game'
import type { Declarations, Options } from '@townsim/engine/options'
import type { Bound, VariantResult } from '../schema/result.ts'

/** Plain data that crosses threads and machines. */

/** A built-in name, or a user's code: a module, or a value that a program handed in. */
export interface Source {
  /** For a module, its path as it was typed. */
  readonly name: string
  /** Where a module is, on this machine. */
  readonly path?: string
  /** The files that a module's hash covers, on this machine. */
  readonly files?: readonly string[]
  /** What tells a user's code from any other: for a module, a hash of its content. */
  readonly hash?: string
  /** A module's path as it must be typed from the working folder. */
  readonly typed?: string
  /** Of a game: the house rules that its study names. A variant plays under the one whose name is its option's value. */
  readonly houses?: readonly House[]
}

/** A user's module that is a value of the option `key`; or house rules in English, which travel with it. */
export interface House extends Source {
  readonly key: string
  readonly text?: string
}

export function housesInPlay({ houses = [] }: Source, options: Options): House[] {
  return houses.filter(({ key, name }) => options[key] === name)
}

export function isUsers(source: Source): boolean {
  return source.hash !== undefined
}

export interface BotSpec extends Source {
  /** As results name it: with the settings that were given. */
  readonly label: string
  readonly settings: Options
  /** The training that it wants, and what has been learned: by that, or before it was saved. */
  readonly training?: Training
  readonly model?: Model
  /** Of a saved bot, all that its file says besides the model. */
  readonly saved?: Omit<SavedBot, 'model'>
}

export function isSavedBot(name: string): boolean {
  return /\.json$/i.test(name)
}

/** A bot with its settings, as it must be typed from the working folder. */
export function typedBot({ name, typed = name, label }: BotSpec): string {
  return typed + label.slice(name.length)
}

export interface BotInfo {
  readonly help: string
  readonly options: Declarations
}

export interface Flag {
  /** What follows it, such as `N`; a flag without is a switch. */
  readonly value?: string
  readonly help: string
}

/** What the command line needs to know of a question. */
export interface QuestionInfo {
  /** What it answers, in a phrase. */
  readonly help: string
  /** Commands, without `townsim`. */
  readonly examples?: readonly string[]
  readonly flags?: Readonly<Record<string, Required<Flag>>>
  /** With this, the question takes `--save FOLDER`, which writes its exhibits. It is that flag's help. */
  readonly save?: string
  /** With this, it takes `--save FILE`, which writes the sheet in this option as its first variant has it. */
  readonly savesSheet?: string
  /** Its own conclusions say whether the target is met, whatever its variants' verdicts. */
  readonly answersTarget?: boolean
}

export interface SheetInfo {
  /** Built-in sheets, by name. */
  readonly named?: Readonly<Record<string, unknown>>
  readonly hasFigures: boolean
  /** Whether its cards have text that is played. */
  readonly hasText: boolean
  /** By the last part of a figure's name, what it can be. */
  readonly figureTypes?: Declarations
  /** On the default sheet. */
  readonly remarks?: { readonly notSimulated: readonly string[]; readonly warnings: readonly string[] }
}

/** A house rule by its option's value, with its own name if it has one, and the names of its metrics. */
export interface HouseInfo {
  readonly key: string
  readonly name: string
  readonly title?: string
  readonly metrics: readonly string[]
}

/** What a kit declares. It is all that the rest of townsim knows of a game without running its code. */
export interface GameInfo {
  readonly name: string
  readonly title: string
  readonly unit: string
  readonly options: Declarations
  /** These and the options include those of the study's house rules. */
  readonly metrics: Readonly<Record<string, Metric>>
  readonly houses: readonly HouseInfo[]
  /** The game's own come first. */
  readonly bots: Readonly<Record<string, BotInfo>>
  /** By option, the sheets that the kit reads itself. */
  readonly sheets: Readonly<Record<string, SheetInfo>>
  readonly questions: Readonly<Record<string, QuestionInfo>>
  readonly caveat?: string
  readonly strengths?: readonly string[]
  readonly styles?: readonly string[]
  readonly ladder?: readonly string[]
  readonly activity?: string
  readonly playerCounts?: readonly number[]
  /** Whether its learner was written for it. */
  readonly hasLearner?: boolean
  /** Whether its `why` keeps a record that a sweep of sheets can compare. */
  readonly hasRecord?: boolean
}

/** The search that a user's game gets. */
export const SEARCH = 'search'

/** The game's own sensible bot, or else `random`: a player that needs no training, and that trained ones must beat. */
export function benchmarkBot({ bots }: GameInfo): string {
  return Object.keys(bots)[0]
}

export function hasOwnBot(info: GameInfo): boolean {
  return benchmarkBot(info) !== 'random'
}

/**
 * How a deviating seat departs from its own bot, wherever it has the choice:
 * - it must take (`force`) or may not take (`forbid`) some `actions`;
 * - it may never take the card that is named (`ban`), or must `take` it at its first chance;
 * - it shuns the `kind` of move or the `card` that is named;
 * - it plays at `random`: always; in one decision in ten (`slips`); at the `decision` named; or in one `part` of its moves;
 * - it plays as another `bot` does.
 */
export const DEVIATION_RULES = [
  'force',
  'forbid',
  'ban',
  'take',
  'kind',
  'card',
  'random',
  'slips',
  'decision',
  'part',
  'bot',
] as const

export type DeviationRule = (typeof DEVIATION_RULES)[number]

/** Some seats whose payoff is counted together, and which may play otherwise than the table's bots. */
export interface Deviation {
  /** From 0. With none, it is one seat, which moves on from game to game. */
  readonly seats: readonly number[]
  /** With none they play as usual, as a baseline. */
  readonly rule?: DeviationRule
  readonly actions?: readonly number[]
  readonly name?: string
  readonly bot?: BotSpec
  /** A habit that `bot` is kept from: at those choices it does as the table's bot would. */
  readonly without?: string
  /** A habit that the table's trained player is kept from. At all other choices, `bot` has no say. */
  readonly only?: string
  /** After so many decisions in a game a seat plays as usual, in case the game cannot end otherwise. */
  readonly limit?: number
  /** A draw counts as a win that all share, so that a loss is worse than a draw. */
  readonly sharesDraws?: boolean
}

/** Whether it only keeps a seat from some actions. Most of its games are then the same as those without it. */
export function isRestraint(deviation: Deviation | undefined): boolean {
  return ['force', 'forbid', 'ban', 'take', 'kind', 'card'].includes(deviation?.rule ?? '')
}

/** How the moves that take a card are known: by card, as `actions`; or as moves of these `kinds` that name it. */
export interface Takings {
  readonly names: readonly string[]
  readonly actions?: readonly (readonly number[])[]
  readonly kinds?: readonly string[]
}

/** What a variant is judged by, besides which seat wins. None of it changes a game. */
export interface Traits {
  readonly goal?: 'score' | 'shortest'
  readonly hasTeams?: boolean
  /** By seat, if some seats are alike. */
  readonly kinds?: readonly string[]
  /** The match has no `guess`. */
  readonly isUnsearchable?: boolean
  /** The game comes from `defineGame`. */
  readonly isPlain?: boolean
  readonly unplayed?: VariantResult['unplayed']
  readonly weakPlayers?: VariantResult['weakPlayers']
  readonly weakness?: VariantResult['weakness']
  readonly paceErrors?: VariantResult['paceErrors']
  readonly group?: VariantResult['group']
  readonly paceDial?: VariantResult['paceDial']
  readonly lively?: readonly Bound[]
}

/** What follows from a setting of the options and bots. */
export interface VariantFacts {
  readonly options: Options
  readonly seatLabels: readonly string[]
  readonly pace?: Pace
  /** A rough cost of one game in microseconds: declared, never timed. */
  readonly cost: number
  readonly traits?: Traits
}

/** One setting of all options, and who plays it. */
export interface Variant extends VariantFacts {
  readonly label: string
  /** The `key=value` words that select it on a command line. */
  readonly words: readonly string[]
  /** Repeated to fill the seats. */
  readonly bots: readonly BotSpec[]
  readonly deviation?: Deviation
  readonly takings?: Takings
}

/** What is common to all the games of one run. */
export interface Setting {
  readonly game: Source
  readonly seed: string
  readonly rotate: boolean
}

export interface Plan extends Setting {
  readonly variants: readonly Variant[]
  /** The variant that the others are paired with, if any. */
  readonly baseline: number | null
  /** Whether to do the extra counting of the game's probe. */
  readonly probe: boolean
  /**
   * Whether a probed variant's moves and leads are counted too, which costs several times the game itself. Being part of
   * a stage's key, it keeps a checkpoint's games that lack those counts from being resumed.
   */
  readonly survey?: boolean
  /** Whether the lead and the taking of cards are counted, with games to show for them. */
  readonly watch?: boolean
}

/** Games `from` to `to` of a plan whose baseline, if it has one, is its first variant. Games count from 1. */
export interface Batch extends Plan {
  readonly from: number
  readonly to: number
}

/** A training's table: one variant, whose bots hold the seats that do not learn. */
export interface TrainingSetup extends Setting {
  readonly variants: readonly [Variant]
  /** Names the training, so that a thread can keep its table from one round to the next. */
  readonly key: string
  readonly pact: readonly number[]
  readonly isSelfPlay: boolean
}

export interface TrainingTask extends TrainingSetup, TrainingBatch {
  readonly method: string
}

/** A variant with each of its bots changed, the deviating one too. */
export function mapBots<From extends Pick<Variant, 'bots' | 'deviation'>>(
  variant: From,
  change: (bot: BotSpec) => BotSpec,
): From {
  const { bots, deviation } = variant
  return {
    ...variant,
    bots: bots.map(change),
    ...(deviation?.bot && { deviation: { ...deviation, bot: change(deviation.bot) } }),
  }
}

/** The bot in each place of the line-up. */
export function lineUp(variant: Variant): BotSpec[] {
  return variant.seatLabels.map((_, place) => variant.bots[place % variant.bots.length])
}

export function botLabels(variant: Variant): string[] {
  return [...new Set(lineUp(variant).map((bot) => bot.label))]
}

export function modulesIn(game: Source, variants: readonly { readonly bots: readonly Source[] }[]): Source[] {
  const sources = [game, ...(game.houses ?? []), ...variants.flatMap((variant) => variant.bots)].filter(isUsers)
  return [...new Map(sources.map((source) => [source.hash, source])).values()]
}
