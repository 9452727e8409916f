import type { Bot } from '@townsim/bots/bot'
import type { Autoplay } from '@townsim/engine/chooser'
import type { Game, Match } from '@townsim/engine/game'
import type { Declarations, Options } from '@townsim/engine/options'
import type { Variant } from '../plan/plan.ts'
import type { Recorder } from '../plan/recorder.ts'
import type { Tally } from '../plan/tally.ts'
import type { Session } from '../run/session.ts'
import type { Block } from '../schema/document.ts'
import type { Why } from '../schema/result.ts'
import type { Spreadsheet } from '../sheets/spreadsheet.ts'

/** A game with its bots: all that a user's module needs to bring. */
export interface Kit {
  readonly game: Game<object>
  /** The sensible one first. */
  readonly bots: Readonly<Record<string, Bot>>
  /** Where the game has a quicker way to play than move by move. */
  readonly autoplay?: Autoplay
  /** About how many microseconds a game takes with the sensible bot. */
  cost?(options: Options): number
  /** What a reader must know before any figure. */
  readonly caveat?: string
  /** What results with these options rest on. */
  notes?(options: Options): string[]
  /** Single figures of a sheet that can be set like options. */
  readonly figures?: {
    /** What the names of all such options start with, and the sheet that they are in. */
    readonly sheet: string
    declare(sheet: unknown): Declarations
    set(sheet: unknown, key: string, value: number): unknown
  }
  /** Line-ups that stand for weaker and stronger players. */
  readonly strengths?: readonly string[]
  /** The metric that shows whether anything happens in a game. */
  readonly activity?: string
  /** The rest is loaded only when it is needed. */
  sheets?(): Promise<Readonly<Record<string, SheetKind<unknown>>>>
  explainer?(): Promise<Explainer>
  narrator?(): Promise<Narrator>
}

export interface SheetKind<Sheet> {
  /** Built-in sheets, by name. */
  readonly named?: Readonly<Record<string, Sheet>>
  /** How much of a table looks like one of these, or 0 if it is something else. It picks worksheets and separators. */
  fit(table: Spreadsheet): number
  /** Throws an InputError that lists every problem. */
  read(table: Spreadsheet): Sheet
  /** The file that `read` reads back the same, and its ending. */
  write(sheet: Sheet): string
  readonly ending: string
  /** The sheet as it was understood, and what about it will not play. */
  show(options: Options): Block[]
  warnings?(options: Options): string[]
}

export interface Probe {
  gameEnded(): void
}

export interface Explainer {
  /** Watches a match and counts more than a run does. */
  probe(match: Match, recorder: Recorder): Probe
  /** The length at half time, where that is not half of the final length. */
  halfTime?(match: Match): number
  /** Variants to pair with the one asked about, and what they and the probe's counts show. */
  trials(session: Session, base: Variant): Promise<Variant[]>
  explain(session: Session, variants: readonly Variant[], tallies: readonly Tally[]): Why
}

/** A line of a game's story; one with seats is known only to them. */
export type Say = (line: string, onlyFor?: readonly number[]) => void

export interface Narrator {
  /** Tells a match in the game's own words, calling `pause` wherever a picture is worth taking. */
  narrate(match: Match, say: Say, pause: () => void): void
  /** HTML for what never changes, and for the moment. Users' text in it is escaped. */
  backdrop?(match: Match): string
  picture(match: Match): string
}
