import type { Goal, Pace } from '../game.ts'
import type { Declaration } from '../options.ts'
import type { PlainView, Table, Turn } from './table.ts'
import type { TextDefinition } from './text/definition.ts'

/** A word, or a record of numbers, words, truth values, cards and lists of those. */
export type PlainMove = string | object

/** An option in full, or just its default: a number, a truth value, or choices of which the first is the default. */
export type PlainOption = Declaration | number | boolean | readonly string[]

type ValueOf<D> = D extends number | { type: 'integer' | 'number' | 'duration' }
  ? number
  : D extends boolean | { type: 'boolean' }
    ? boolean
    : D extends readonly (infer Choice)[] | { choices: readonly (infer Choice)[] }
      ? Choice
      : D extends { type: 'list' }
        ? readonly number[]
        : D extends { columns: object; default: readonly (infer Row)[] }
          ? readonly Omit<Row, 'quantity'>[]
          : D extends { default: infer Sheet }
            ? Sheet
            : never

export type PlainOptions<D> = { readonly [Key in keyof D]: ValueOf<D[Key]> }

/** The winners, who may be none; or why the game is given up; or, while it goes on, nothing. */
export type Ending = readonly number[] | 'limit' | 'stalled' | undefined | null | false

/** A question is skipped if it has no moves. One that has no `moves()` at all asks nothing, and is played in its turn. */
interface QuestionDefinition<S, O> {
  moves?(state: S, turn: Turn<O>, given: never): readonly PlainMove[]
  play(state: S, answer: never, table: Table<O>, given: never): void
}

type CardOf<O> = {
  [Key in keyof O]: O[Key] extends readonly (infer Card extends { text: string })[] ? Card : never
}[keyof O]

/** A game in plain state `S` and lists of plain moves `L`, with options `O` that are declared by `D`. */
export interface Definition<D, O, S, L extends readonly PlainMove[], M = L[number]> {
  readonly name: string
  readonly title?: string
  /** A number, or a range that makes it an option. Default 2. */
  readonly players?: number | { readonly min: number; readonly max: number; readonly default?: number }
  readonly options?: D
  /** Everything that changes in a game. What is not in a pile or a secret is seen by all. */
  setup(table: Table<O>): S
  /** One or more moves for the seat. It changes nothing, and reads only what that seat knows. */
  moves(state: NoInfer<S>, turn: Turn<O>): L
  /** Changes the state. The seat moves again unless this ends its turn. */
  play?(state: NoInfer<S>, move: NoInfer<M>, table: Table<O>): void
  /** The same for seats that chose at once, none seeing another's move. `moves` is by seat. */
  together?(state: NoInfer<S>, moves: readonly NoInfer<M>[], table: Table<O>): void
  /** By name, what `table.ask` can put to a seat in the middle of a move. */
  readonly questions?: Readonly<Record<string, QuestionDefinition<NoInfer<S>, O>>>
  /** The words of the `text` column of its card list, and of its house rules. */
  readonly text?: TextDefinition<NoInfer<S>, O, CardOf<O>>
  /** @internal What `turn.figure` asks. */
  figure?(state: unknown, card: Readonly<Record<string, unknown>>, column: string, seat: number, turn: object): number
  /** Asked after each move, once no question is left. */
  winners(state: NoInfer<S>, turn: Turn<O>): Ending
  readonly goal?: Goal | ((turn: Pick<Turn<O>, 'options' | 'players'>) => Goal)
  score?(state: NoInfer<S>, seat: number, turn: Turn<O>): number
  /** Seats with one number win and lose together. One team is a co-operative game. */
  team?(state: NoInfer<S>, seat: number, turn: Turn<O>): number
  /** How the seat stands in a running game, from 0 (lost) to 1 (won). */
  standing?(state: NoInfer<S>, seat: number, turn: Turn<O>): number
  /** How many moves a search plays ahead before it reads `standing`. Left out, it plays to the end. */
  readonly horizon?: number
  /** Figures of an ended game, whose means are reported. */
  readonly metrics?: Readonly<Record<string, (state: NoInfer<S>, turn: Turn<O>) => number>>
  /** How long the game has run, in `unit`s. Left out, it is the number of turns. */
  length?(state: NoInfer<S>, turn: Turn<O>): number
  readonly unit?: string
  pace?(turn: Pick<Turn<O>, 'options' | 'players'>): Pace
  seatLabel?(seat: number): string
  moveName?(move: NoInfer<M>): string
  /** A position as text. Left out, it lists the state. */
  show?(view: PlainView<NoInfer<S>, NoInfer<M>>): string
  /** Numbers that a player would think in. The learner reads them beside the view. */
  features?(view: PlainView<NoInfer<S>, NoInfer<M>>): ArrayLike<number>
  /** Says that a list which is shuffled into the state is meant to lie face up. */
  readonly open?: boolean
}

/** A definition with its type parameters erased, as the engine handles it. */
export type AnyDefinition = Definition<Readonly<Record<string, PlainOption>>, object, unknown, readonly PlainMove[]>
