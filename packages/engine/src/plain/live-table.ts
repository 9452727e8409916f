import { contentOf, RuleError } from './content.ts'
import type { AnyDefinition } from './definition.ts'
import type { Task } from './pending.ts'
import { LiveSecret, type Pieces } from './pieces.ts'
import { shuffle } from './seat-knowledge.ts'
import type { Card, Pile, Seats, Secret, Table } from './table.ts'

/** The module loader rewrites a `shuffle` whose result is unused into a call of this property, which throws. */
export const DROPPED = 'townsimDropped'

function refuseDropped(): never {
  throw new RuleError(
    'the result of shuffle() is dropped. It gives a new list, and leaves the old one as it was: write list = shuffle(list). For cards that lie face down use table.deck(cards), and later pile.shuffle()',
  )
}

/** The `table` that a plain game's rules are given. Its functions are bound, so that they can be destructured. */
export class LiveTable implements Table<object> {
  readonly players: number
  readonly seats: readonly number[]
  seat = 0
  turn = 1
  /** Who has the next turn, once the rules have ended this one. */
  next: Seats | null = null
  /** Whether `next` is only to answer a question, or to go on after one; and whose move that is a part of. */
  isSameTurn = false
  mover: number | undefined
  /** What the rules have asked for, and has not yet been queued. */
  readonly asked: Task[] = []
  private shuffled: readonly unknown[] | null = null

  constructor(
    readonly options: object,
    private readonly pieces: Pieces,
    private readonly rules: AnyDefinition,
  ) {
    this.players = pieces.players
    // Not frozen, since V8 maps and filters a frozen list several times as slowly.
    this.seats = Array.from({ length: pieces.players }, (_, seat) => seat)
  }

  readonly endTurn = (next?: Seats): void => {
    if (next === undefined) this.next = ((this.mover ?? this.seat) + 1) % this.players
    else if (this.pieces.setOf(next) === 0) throw new RuleError('endTurn() was given no seat')
    else this.next = typeof next === 'number' ? next : [...new Set(next)]
  }

  readonly ask = (question: string, seat = this.seat, given?: unknown): void => {
    if (!Object.hasOwn(this.rules.questions ?? {}, question))
      throw new RuleError(`ask() was given ${question}, which is not among the game's questions`)
    this.asked.push({ question, seat: this.pieces.checkSeat(seat), ...(given !== undefined && { given }) })
  }

  readonly trigger = (event: string, card?: object, seat = this.seat): void => {
    if (!this.rules.text?.events?.includes(event))
      throw new RuleError(`trigger() was given ${event}, which is not among the events of the game's text`)
    this.asked.push({ event, seat: this.pieces.checkSeat(seat), ...(card && { card }) })
  }

  readonly figure = (state: unknown, card: object, column: string, seat = this.seat): number => {
    const cells = card as Readonly<Record<string, unknown>>
    if (typeof cells[column] !== 'number')
      throw new RuleError(`figure() was given ${column}, which is not a column of numbers`)
    return this.rules.figure?.(state, cells, column, seat, this) ?? cells[column]
  }

  pileAt(index: number): object | undefined {
    return this.pieces.piles[index]
  }

  readonly roll = (sides = 6): number => {
    const face = this.face(sides)
    this.pieces.watcher?.drew?.('rolls', [face])
    return face
  }

  readonly dice = (count: number, sides = 6): number[] => {
    const faces: number[] = []
    while (faces.length < count) faces.push(this.face(sides))
    this.pieces.watcher?.drew?.('rolls', faces)
    return faces
  }

  readonly pick = <T>(items: readonly T[]): T => {
    const item = this.oneOf(items)
    this.pieces.watcher?.drew?.('picks', [item])
    return item
  }

  shuffle: Table<object>['shuffle'] = Object.assign(
    <T>(items: readonly T[]): T[] => {
      const order = shuffle([...items], this.pieces.random)
      this.shuffled = order
      this.pieces.watcher?.reordered?.()
      return order
    },
    { [DROPPED]: refuseDropped },
  )

  readonly deck = <C extends Card>(cards: readonly C[]): Pile<C> => {
    const deck = this.pieces.newPile(cards, 0)
    deck.shuffle()
    return deck
  }

  readonly hand = <C extends Card>(seat: number, cards: readonly C[] = []): Pile<C> =>
    this.newPile(cards, 1 << this.pieces.checkSeat(seat), seat)

  readonly pile = <C extends Card>(cards: readonly C[] = [], seenBy?: Seats): Pile<C> =>
    this.newPile(cards, this.pieces.setOf(seenBy))

  readonly secret = <T>(given: { among: readonly T[]; value?: T; seenBy?: Seats }): Secret<T> => {
    const { pieces } = this
    const among = given.among.map((each) => pieces.interner.of(each))
    const isChosen = given.value !== undefined
    const value = isChosen ? pieces.interner.of(given.value as T) : this.oneOf(among)
    if (!among.includes(value)) throw new RuleError(`the secret ${contentOf(value)} is not in its list, among`)
    const secret = new LiveSecret(pieces, value, among, pieces.setOf(given.seenBy ?? (isChosen ? this.seat : [])))
    pieces.watcher?.told?.(secret, secret.seen, isChosen)
    return secret
  }

  readonly log = (line: string, seenBy?: Seats): void => {
    this.pieces.watcher?.said?.(String(line), this.pieces.setOf(seenBy))
  }

  /** If the cards come straight from `shuffle`, only the seats that see the pile know their order. */
  private newPile<C>(cards: readonly C[], audience: number, owner?: number): Pile<C> {
    const pile = this.pieces.newPile(cards, audience, owner)
    if (cards !== this.shuffled) return pile
    this.pieces.mix(pile)
    this.pieces.watcher?.mixed?.(pile)
    return pile
  }

  private face(sides: number): number {
    if ((sides | 0) !== sides || sides < 1) throw new RuleError(`a die cannot have ${sides} sides`)
    return 1 + this.pieces.random.below(sides)
  }

  private oneOf<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RuleError('nothing can be drawn from an empty list')
    return items[this.pieces.random.below(items.length)]
  }
}
