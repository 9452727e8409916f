import type { Table } from '../table.ts'

/** What a verb of the game's own is given. */
export interface VerbArguments {
  /** The seat that does it. */
  readonly seat: number
  /** What stood for `{amount}`, and the seat that stood for `{players}`. */
  readonly amount: number
  readonly target: number
}

/**
 * The words of a game's card text. A resource or a pile is found by its name: in `state.players[seat]`, or else in the
 * state, where a list is by seat. A name may be followed by other words for it, as in `'mana | magic'`.
 */
export interface TextDefinition<S, O, C = never> {
  readonly resources?: readonly string[]
  /** `hand`, `deck`, `discard`, `play`, `trash` and `supply` bring their verbs. A supply is a record of piles, by card name. */
  readonly piles?: readonly string[]
  /** What `table.trigger` can raise: `turn-start`, `turn-end`, or what a seat does. Text with no time waits for the first. */
  readonly events?: readonly string[]
  /** By event, code to run before any text does, whether the rules or a card has raised it. */
  readonly on?: Readonly<Record<string, (state: S, card: C, table: Table<O>) => void>>
  /** By wording, such as `'heal {amount}'`. */
  readonly verbs?: Readonly<Record<string, (state: S, given: VerbArguments, table: Table<O>) => void>>
  /** By noun, what "per" and "if you have" can count. */
  readonly counts?: Readonly<Record<string, (state: S, seat: number) => number>>
  /** Whether the first event can ever happen to a card. If not, text that waits for it is not played. */
  playable?(card: C): boolean
}

export type AnyTextDefinition = TextDefinition<unknown, object, object>
