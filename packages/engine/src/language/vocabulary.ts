// What a game adds to the language, and what its phrases can mean. `pattern.ts` has the notation.

import type { Options } from '../options.ts'
import type { Action, Term } from './rule.ts'

/** One rule being carried out. It is plain data, so that a game can stop in the middle of it and be copied. */
export interface Run {
  /** Its place among the programs of a `Rulebook`, and the next instruction. */
  program: number
  at: number
  /** The seat whose rule it is; the one that is acting; "they"; and the one that a verb is done to. */
  owner: number
  seat: number
  other: number
  target: number
  /** What its event was about, such as a hero or a card, as the game numbers those. */
  subject: number
  /** "That many", "the roll", and how much a verb has still to do. */
  count: number
  roll: number
  left: number
  /** What a seat has named, such as a card. */
  named: number
  /** How many verbs it has carried out. */
  acts: number
  /** The state of its loops. */
  stack: number[]
  /** "It", as the game's verbs choose to keep that. */
  held: number[]
}

/** What the language needs of any game. */
export interface World {
  readonly players: number
  /** The number of the round or the turn, for "once a round". */
  readonly period: number
  /** Set by a verb when the game must do something before the rule goes on. */
  mustPause: boolean
  roll(sides: number): number
  /** Numbers that rules keep for a seat, such as the counters on a card. They start at 0. */
  recall(seat: number, slot: number): number
  remember(seat: number, slot: number, value: number): void
  /** Puts another program in force for the acting seat. */
  grant(run: Run, program: number, span: Span): void
  /** Whether rivals' attacks pass a seat by. */
  isShielded(seat: number): boolean
  did?(run: Run, action: Action): void
}

export type Amount<W> = (world: W, run: Run) => number
export type Test<W> = (world: W, run: Run) => boolean
/** How many of something a seat has. */
export type Count<W> = (world: W, run: Run, seat: number) => number
export type SeatTest<W> = (world: W, run: Run, seat: number) => boolean

export interface Resource<W> {
  readonly name: string
  of(world: W, seat: number): number
  add(world: W, seat: number, amount: number): void
}

export interface Selector<W> {
  readonly has: SeatTest<W>
  /** All of those that it has, one that the acting seat chooses, one by lot, or none. */
  readonly takes: 'each' | 'one' | 'random' | 'no'
}

/** One answer to a question. */
export interface Option {
  /** From 0. It stands for the same thing in every position. */
  readonly value: number
  /** A word for what it does, and what that is done with: words, a card or a seat. */
  readonly kind: string
  readonly about?: string | object | number
}

export interface Verb<W> {
  /** It is done to each of these in turn, as `run.target`. */
  readonly players?: Selector<W>
  /** Whether it can be done in full, where it is a cost. */
  can?(world: W, run: Run): boolean
  begin?(world: W, run: Run): void
  /** What the acting seat chooses among. It changes nothing, since it may be asked more than once. */
  options?(world: W, run: Run): readonly Option[]
  /** `answer` is an option's value, or NO_ANSWER if there was no option. It returns true to be asked again. */
  perform(world: W, run: Run, answer: number): unknown
}

export const NO_ANSWER = -1

export interface Time<W> {
  readonly event: string
  /** Whether only the owner's own events count. */
  readonly isOwn?: boolean
  /** `run.other` is the seat that caused the event, and `run.subject` what it was about. */
  readonly applies?: Test<W>
}

/** How long a granted rule holds: until any of these events of its seat's, or for one use. */
export interface Span {
  readonly until: readonly string[]
  readonly isOnce?: boolean
}

/** By category, what its phrases mean. A game adds `modifier`, and any categories of its own. */
export interface Meanings<W> {
  number: number
  amount: Amount<W>
  value: Amount<W>
  quantity: Amount<W>
  rounding: (value: number) => number
  resource: Resource<W>
  sum: { readonly resource: Resource<W>; readonly amount: Amount<W> }
  /** The slot in which a card keeps them. */
  counter: number
  things: Count<W>
  tally: Amount<W>
  per: Amount<W>
  bound: (world: W, run: Run, value: number) => boolean
  condition: Test<W>
  conditions: Test<W>
  seats: SeatTest<W>
  group: SeatTest<W>
  players: Selector<W>
  verb: Verb<W>
  /** What a seat does, as in "when a rival builds". */
  deed: Time<W>
  time: Time<W>
  limit: { readonly times: number; readonly isPerPeriod: boolean }
  span: Span
  setting: Options
}

/** A phrase's blanks, by name. One that is optional may be missing. */
export type Parts<M> = M & { [Category in keyof M & string as `${Category}${2 | 3}`]: M[Category] }

/** What a phrase is part of. */
export interface Scope {
  /** The card, as the game numbers them; or HOUSE. */
  readonly source: number
  /** A slot for `World.remember`, which is the same for the same card and name. */
  slot(name: string): number
}

export const HOUSE = -1

/** What later words can refer to: `roll`, `count`, `it`, `they`, `this`, or a game's own. */
type Facts = readonly string[] | ((term: Term) => readonly string[])

export interface Phrase<Meaning = unknown, P = never> {
  /** Its wordings. The first is the canonical one, and has every blank. */
  readonly says: string | readonly string[]
  /** It throws a `Refusal` if its parts make no sense together. */
  means?(parts: P, scope: Scope): Meaning
  readonly needs?: Facts
  readonly gives?: Facts
  /** Of a verb: nobody would decline it, so "you may" before it asks nothing. */
  readonly isWelcome?: boolean
  /** Of a verb: it is done to the table, and so once under a house rule. */
  readonly isForTable?: boolean
}

/** A wording, and what it comes to in other words. Given two meanings, it is refused with both. */
export type Paraphrase = readonly [wording: string, meaning: string, other?: string]

export interface Vocabulary<M> {
  readonly phrases?: { readonly [Category in keyof M]?: Readonly<Record<string, Phrase<M[Category], Parts<M>>>> }
  /** By category. One under `idiom` may come to any words at all. */
  readonly paraphrases?: Readonly<Record<string, readonly Paraphrase[]>>
  /** By the words that phrases use, other words for them. Those under '' say nothing, and are passed over. */
  readonly synonyms?: Readonly<Record<string, string>>
  /** Lists of wordings. Those of one name are joined. */
  readonly lists?: Readonly<Record<string, string>>
}

/** A vocabulary with its types erased, as the parser handles it. */
export interface AnyVocabulary extends Omit<Vocabulary<never>, 'phrases'> {
  readonly phrases?: Readonly<Record<string, Readonly<Record<string, Phrase>> | undefined>>
}
