import type { Metric, Pace } from '@townsim/engine/game'
import type { Declarations, Options } from '@townsim/engine/options'

/** Plain data that crosses threads and machines. */

/** A built-in name, or a user's module: its path as typed, where it is, and a hash of its content. */
export interface Source {
  readonly name: string
  readonly path?: string
  readonly hash?: string
}

export interface BotSpec extends Source {
  /** As results name it: with the settings that were given. */
  readonly label: string
  readonly settings: Options
}

export interface BotInfo {
  readonly help: string
  readonly options: Declarations
}

/** What a game declares. */
export interface GameInfo {
  readonly name: string
  readonly title: string
  readonly unit: string
  readonly options: Declarations
  readonly metrics: Readonly<Record<string, Metric>>
  /** The default bot comes first. */
  readonly bots: Readonly<Record<string, BotInfo>>
}

/** In each game one seat, in turn, must take or may not take certain actions wherever it has the choice. */
export interface Steer {
  readonly rule: 'force' | 'forbid'
  readonly actions: readonly number[]
}

/** What follows from a setting of the options and bots. */
export interface Facts {
  readonly options: Options
  readonly seatLabels: readonly string[]
  readonly pace?: Pace
  /** A rough cost of one game in microseconds: declared, never timed. */
  readonly cost: number
}

/** One setting of all options, and who plays it. */
export interface Variant extends Facts {
  readonly label: string
  /** The `key=value` words that select it on a command line. */
  readonly words: readonly string[]
  /** Repeated to fill the seats. */
  readonly bots: readonly BotSpec[]
  readonly steer?: Steer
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
  /** Whether to do the extra counting that `why` and `grids` need. */
  readonly probe: boolean
}

/** Games `from` to `to` of a plan whose baseline, if it has one, is its first variant. Games count from 1. */
export interface Batch extends Plan {
  readonly from: number
  readonly to: number
}

/** The bot in each place of the line-up. */
export function lineUp(variant: Variant): BotSpec[] {
  return variant.seatLabels.map((_, place) => variant.bots[place % variant.bots.length])
}

export function botLabels(variant: Variant): string[] {
  return [...new Set(lineUp(variant).map((bot) => bot.label))]
}

export function modulesIn(game: Source, variants: readonly { readonly bots: readonly Source[] }[]): Source[] {
  const sources = [game, ...variants.flatMap((variant) => variant.bots)].filter((source) => source.hash !== undefined)
  return [...new Map(sources.map((source) => [source.hash, source])).values()]
}
