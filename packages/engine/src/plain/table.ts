/** One seat or several, from 0. */
export type Seats = number | readonly number[]

/** What a pile can hold. A record is frozen, and records that say the same are one card. */
export type Card = string | number | object

/** Cards or tiles in order, the top one last. It knows who has seen each, so they move only by its methods. */
export interface Pile<C> {
  readonly cards: readonly C[]
  readonly size: number
  /** It is an error to ask this of an empty pile. */
  readonly top: C
  has(card: C): boolean
  /** Moves cards from the top, one by one: so many, or as many as there are. */
  deal(to: Pile<C>, count?: number, end?: 'top' | 'bottom'): void
  /** Deals, and when it runs out is first made anew from the `discards`, shuffled. It returns how many cards there were. */
  draw(to: Pile<C>, count: number, discards?: Pile<C>, end?: 'top' | 'bottom'): number
  /** Moves a card that was picked out. Whoever cannot see the pile does not learn where it lay. */
  give(card: C, to: Pile<C>, end?: 'top' | 'bottom'): void
  /** Exchanges all the cards of two piles. */
  swap(other: Pile<C>): void
  shuffle(): void
  /** Lets some seats, or all, look at the whole pile or at so many cards from the top. */
  show(to?: Seats, count?: number): void
}

/** A value that only some seats know. */
export interface Secret<T> {
  readonly value: T
  /** Tells it to some seats, or to all. */
  show(to?: Seats): void
}

/** Where a game stands, besides its state. */
export interface Turn<O> {
  readonly options: O
  readonly players: number
  /** 0, 1 and so on: every seat. */
  readonly seats: readonly number[]
  /** The seat that is moving, or that moved last. */
  readonly seat: number
  /** From 1. */
  readonly turn: number
  /** A card's number in a column, as the text in force changes it for a seat: by default, the one that is moving. */
  figure(state: unknown, card: object, column: string, seat?: number): number
}

/** What the rules can do, besides changing the state. */
export interface Table<O> extends Turn<O> {
  /**
   * Once this move is over, the next seat has the turn; or the seat given; or, given a list, those seats choose at
   * once. In a set-up it says who starts.
   */
  endTurn(next?: Seats): void
  /**
   * Once this function has returned, puts one of the game's `questions` to a seat: by default, the one that is moving.
   * All seats see what is `given`. Questions and events come in the order of the calls, and before any that were waiting.
   */
  ask(question: string, seat?: number, given?: unknown): void
  /** In the same way, raises one of the events of the game's `text`, for a seat and a card that all may see. */
  trigger(event: string, card?: object, seat?: number): void
  /** A die that all see. It has six sides unless it is told otherwise. */
  roll(sides?: number): number
  dice(count: number, sides?: number): number[]
  /** One of the items, and a new list of them in a new order, in the sight of all. */
  pick<T>(items: readonly T[]): T
  shuffle<T>(items: readonly T[]): T[]
  /** Cards that are shuffled and lie face down. Everybody knows which cards a new pile was made of. */
  deck<C extends Card>(cards: readonly C[]): Pile<C>
  /** A pile that only this seat sees. */
  hand<C extends Card>(seat: number, cards?: readonly C[]): Pile<C>
  /** A pile that lies face up, or that only these seats see. */
  pile<C extends Card>(cards?: readonly C[], seenBy?: Seats): Pile<C>
  /**
   * One of `among`, a list that everybody knows. Given a `value`, it is the moving seat's secret. Without one it is
   * drawn by luck, and nobody sees it. `seenBy` overrides either.
   */
  secret<T extends Card | boolean>(secret: { among: readonly T[]; value?: T; seenBy?: Seats }): Secret<T>
  /** A line of the story, for all or for some seats. */
  log(line: string, seenBy?: Seats): void
}

/** A pile as one seat knows it: null is a card that it cannot name. */
export interface SeenPile<C> {
  readonly cards: readonly (C | null)[]
  readonly size: number
  /** Undefined if the pile is empty. */
  readonly top: C | null | undefined
  /**
   * How many of each card the seat can expect it to hold, by counting cards: a whole number where it knows, and a
   * fraction where the card may lie elsewhere. It is the same map for as long as the pile, and what the seat knows of
   * it, stay the same.
   */
  readonly counts: ReadonlyMap<C, number>
}

/** A state as one seat knows it. */
export type Seen<S> =
  S extends Pile<infer C>
    ? SeenPile<C>
    : S extends Secret<infer T>
      ? { readonly value: T | null }
      : S extends ReadonlyMap<infer K, infer V>
        ? ReadonlyMap<K, Seen<V>>
        : S extends ReadonlySet<unknown> | ArrayBufferView | ((...given: never[]) => unknown)
          ? S
          : { readonly [Key in keyof S]: Seen<S[Key]> }

/** What a seat knows of a plain game. It is valid until the next move. */
export interface PlainView<S = unknown, M = unknown> {
  readonly seat: number
  readonly turn: number
  readonly state: Seen<S>
  /** The move that a legal action stands for. */
  move(action: number): M
}
