import type { Source } from '../plan/plan.ts'
import type { Conclusion, Result } from '../schema/result.ts'

/** A value as it would be typed after `key=`, or the same as a number, a boolean or a list of numbers. */
export type Typed = string | number | boolean | readonly number[]

/** A question, as data: what a study file holds, and what a command line says. */
export interface Study {
  /** What it asks, in your own words. It is the title of its page. */
  readonly description?: string
  /** Default: `sweep` if there are several variants, else `run`. */
  readonly command?: string
  /** A built-in game, or the path of a module. */
  readonly game: string
  /** A list, `"a,b,c"` or `"2..6"` gives several values to sweep or to tune over. */
  readonly options?: Readonly<Record<string, Typed | readonly Typed[]>>
  /** Named variants, each with its options over those above. */
  readonly variants?: Readonly<Record<string, Readonly<Record<string, Typed>>>>
  readonly games?: number | string
  readonly seed?: string | number
  readonly bots?: string | readonly string[]
  readonly rotate?: boolean
  readonly confidence?: number | string
  readonly target?: string
  readonly precision?: number | string
  /** For `run`, `sweep`, `why` and `tune`: asks again with other players. */
  readonly secondOpinion?: boolean
  /** A sheet of real games, to which the pace and the bots are fitted. */
  readonly playtests?: string
  /** Several questions, for one result. Each takes from the study whatever it does not say itself. */
  readonly questions?: readonly Omit<Study, 'game' | 'questions'>[]
  /** The flags of a question that not all take, by name. */
  readonly flags?: Readonly<Record<string, string | number>>
}

/** A study whose game and bots may have been found already, as those that a program hands in as values are. */
export interface FoundStudy extends Omit<Study, 'game' | 'bots'> {
  readonly game: string | Source
  readonly bots?: string | readonly (string | Source)[]
}

/** How to run a study. Nothing here changes its result. */
export interface RunSettings {
  /** Default: the cores available. */
  readonly workers?: number
  /** What the study's paths are relative to. Default: the working folder. */
  readonly folder?: string
  readonly checkpoint?: string
  /** The URL of a Redis that `townsim worker` processes are attached to. Its password may be in `TOWNSIM_QUEUE_PASSWORD`. */
  readonly queue?: string
  /** Seconds that a user's module may spend on one move. */
  readonly patience?: number
  /** Stops the run, which then gives what it has, marked `partial`. */
  readonly signal?: AbortSignal
  /** Games played so far and in all, over all variants of the present phase, and its name, such as "Playing". */
  onProgress?(done: number, total: number, phase: string): void
  /** Given the content of the `.bot.json` file that `train` or `exploit` has to save. */
  onBot?(text: string): void
  /** Given, as CSV, the sheet that `review` or `price` has to save. */
  onSheet?(text: string): void
  /** Given each of a review's conclusions as it is settled, before any fix is looked for. */
  onConclusion?(conclusion: Conclusion): void
  /** News that is no part of the result, such as a lost connection. */
  onNotice?(text: string): void
}

/** A part of a run, with a name of its own. */
export interface Phase {
  readonly name: string
  /** Phases of one kind, such as the trainings of a sweep, go at about the same pace. */
  readonly kind: string
  /** It is `playing` from its first report of games. */
  readonly state: 'planned' | 'begun' | 'playing' | 'over'
  readonly done: number
  /** Its games, or 0 if it plays none or their number is not known yet. */
  readonly total: number
  /** Microseconds a game, as declared, or 0 if unknown. */
  readonly cost: number
}

/** What the command line adds. */
export interface SessionSettings extends RunSettings {
  /** Fields and options that were typed over a study file's, and so are relative to the working folder. */
  readonly typed?: ReadonlySet<string>
  /** The words that reproduce a study whose named variants no flag can express. */
  readonly words?: readonly string[]
  /** The order of the named variants, where it is not that of their object's keys. */
  readonly order?: readonly string[]
  /** Called once all input is read and found good, before any game is played. */
  onReady?(): void
  /** Given a phase, always as the same object, whenever it changes. */
  onPhase?(phase: Phase): void
  /** Called as a question's first games come in, with a way to have its result so far. */
  onFigures?(soFar: () => Result): void
  /** A checkpoint could not be saved. The run goes on. */
  onTrouble?(text: string): void
}

/** What the path in a field or an option is relative to. */
export function folderOf({ folder = '.', typed }: SessionSettings, field: string): string {
  return typed?.has(field) ? '.' : folder
}

export function isModulePath(name: string): boolean {
  return /\.[cm]?[jt]s$/.test(name) || /[/\\]/.test(name)
}
