import { isWhole } from '../options.ts'
import { Random } from '../random.ts'
import type { MatchWatcher } from '../watcher.ts'
import type { Lot } from './card-counts.ts'
import { type CardInterner, contentOf, RuleError } from './content.ts'
import { Journal } from './journal.ts'
import { KNOWN, remove, SeatKnowledge, shuffle } from './seat-knowledge.ts'
import type { Pile, Seats, Secret } from './table.ts'

/** A set of seats is the bits of one small integer. */
export const MOST_PLAYERS = 30
const NOBODY = -1

/** The events of a plain game. `seats` is the bit set of those who see the cards or the value. */
export interface Watcher extends MatchWatcher {
  /** The rules have finished the set-up, a move, or all the moves that seats chose at once. */
  played?(): void
  drew?(what: 'rolls' | 'picks', results: readonly unknown[]): void
  /** `table.shuffle` has put a list in a new order. */
  reordered?(): void
  made?(pile: LivePile<unknown>): void
  /** `index` is where in `from` the card lay. */
  moved?(
    card: unknown,
    from: LivePile<unknown>,
    to: LivePile<unknown>,
    seats: number,
    isPicked: boolean,
    index: number,
    isToBottom: boolean,
  ): void
  swapped?(first: LivePile<unknown>, second: LivePile<unknown>): void
  shuffled?(pile: LivePile<unknown>): void
  /** A pile is in a new order: it was shuffled, or made from a shuffled list. */
  mixed?(pile: LivePile<unknown>): void
  shown?(pile: LivePile<unknown>, cards: readonly unknown[], seats: number): void
  /** A secret is made or shown. */
  told?(secret: LiveSecret<unknown>, seats: number, isChosen: boolean): void
  /** The rules have looked at all the cards of a pile, at its top card, or at a secret. */
  read?(pile: LivePile<unknown>): void
  readTop?(pile: LivePile<unknown>): void
  readSecret?(secret: LiveSecret<unknown>): void
}

/** A match's piles, and who has seen which of their cards. */
export class Pieces {
  readonly everyone: number
  random = new Random()
  watcher: Watcher | null = null
  piles: LivePile<unknown>[] = []
  /**
   * By slot: the seats that know its card; and its *group*, the slots that a spectator cannot tell it from, or KNOWN.
   */
  seen: number[] = []
  groups: number[] = []
  lastGroup = 0
  readonly journal = new Journal()
  /** Rises whenever a card is moved, seen or mixed, and is never reset, so what is worked out can be kept by it. */
  version = 0
  /** Whether the state may hold a pile or a secret. */
  isInUse = false
  private spectator: { seat: number; version: number; knowledge: SeatKnowledge } | null = null

  constructor(
    readonly players: number,
    readonly interner: CardInterner,
  ) {
    this.everyone = 2 ** players - 1
  }

  clear(): void {
    if (!this.isInUse) return
    this.piles = []
    this.seen = []
    this.groups = []
    this.lastGroup = 0
    this.isInUse = false
  }

  checkSeat(seat: number): number {
    if (isWhole(seat, 0, this.players - 1)) return seat
    throw new RuleError(`${seat} is not a seat: they count from 0 to ${this.players - 1}`)
  }

  setOf(seats: Seats | undefined): number {
    if (seats === undefined) return this.everyone
    if (!Array.isArray(seats)) return 1 << this.checkSeat(seats as number)
    return seats.reduce((set, seat) => set | (1 << this.checkSeat(seat)), 0)
  }

  newPile<C>(cards: readonly C[], audience: number, owner = NOBODY): LivePile<C> {
    this.isInUse = true
    const { interner, seen, groups, everyone } = this
    if (this.piles.length === 0) this.journal.restart(() => new SeatKnowledge(interner.compare))
    const slots: number[] = []
    const interned: C[] = []
    for (let i = 0; i < cards.length; i++) {
      groups.push(KNOWN)
      slots.push(seen.push(everyone) - 1)
      interned.push(i > 0 && cards[i] === cards[i - 1] ? interned[i - 1] : interner.of(cards[i]))
    }
    const pile = new LivePile(this, interned, slots, audience, owner)
    this.watcher?.made?.(pile)
    return pile
  }

  knowledgeOf(seat: number): SeatKnowledge {
    const { version } = this
    const own = this.journal.knowledgeOf(seat, this.seen.length)
    if (own !== null) return own
    if (this.spectator?.seat !== seat || this.spectator.version !== version)
      this.spectator = { seat, version, knowledge: this.spectatorIn(seat) }
    return this.spectator.knowledge
  }

  /** What a spectator would know from a seat: the cards of each group, less those that the seat can point to. */
  private spectatorIn(seat: number): SeatKnowledge {
    const { seen, groups } = this
    const zoneOf = seen.map(() => KNOWN)
    const met: number[] = []
    const lots: Lot[] = []
    for (const { slots, held, audience } of this.piles) {
      if ((audience >> seat) & 1) continue
      for (let i = 0; i < slots.length; i++) {
        if ((seen[slots[i]] >> seat) & 1) continue
        let zone = met.indexOf(groups[slots[i]])
        if (zone < 0) {
          zone = met.push(groups[slots[i]]) - 1
          lots.push({ zones: [zone], cards: [] })
        }
        zoneOf[slots[i]] = zone
        lots[zone].cards.push(held[i])
      }
    }
    for (const { cards } of lots) cards.sort(this.interner.compare)
    return new SeatKnowledge(this.interner.compare, zoneOf, lots)
  }

  /** Shows a slot's card to a set of seats. */
  see(slot: number, card: unknown, seats: number): void {
    const anew = seats & ~this.seen[slot]
    if (anew === 0) return
    this.version++
    this.journal.see(anew, slot, card)
    this.seen[slot] |= seats
    if (this.seen[slot] === this.everyone) this.groups[slot] = KNOWN
  }

  /** Whoever cannot see the pile loses track of which card is where in it. */
  mix({ slots, held, audience }: LivePile<unknown>): void {
    if (audience === this.everyone || slots.length < 2) return
    const { seen, groups, journal } = this
    let group = KNOWN
    for (const slot of slots) {
      const other = groups[slot]
      if (group === KNOWN) group = other
      else if (other !== KNOWN && other !== group)
        for (let each = 0; each < groups.length; each++) if (groups[each] === other) groups[each] = group
    }
    if (group === KNOWN) group = ++this.lastGroup
    for (const slot of slots) {
      groups[slot] = group
      seen[slot] = audience
    }
    this.version++
    if (journal.isLong) journal.restartFrom(journal, this.players, seen.length)
    journal.mix(this.everyone & ~audience, slots, held)
  }
}

export class LivePile<C> implements Pile<C> {
  readonly index: number
  /** The pieces' version when its cards last changed. */
  version: number
  /** Whether cards have only left it since it was mixed, so that to mix it again would change nothing. */
  private isMixed = false

  constructor(
    private readonly pieces: Pieces,
    /** Its cards. The rules read them through `cards`, which tells the watcher. */
    public held: C[],
    public slots: number[],
    /** The seats that see all that is in it. */
    readonly audience: number,
    /** Whose hand it is, if anybody's. */
    readonly owner: number,
  ) {
    this.index = pieces.piles.push(this) - 1
    this.version = ++pieces.version
  }

  get cards(): C[] {
    this.pieces.watcher?.read?.(this)
    return this.held
  }

  set cards(cards: C[]) {
    this.held = cards
  }

  get size(): number {
    return this.held.length
  }

  get top(): C {
    if (this.held.length === 0) throw new RuleError('an empty pile has no top card: ask its size first')
    this.pieces.watcher?.readTop?.(this)
    return this.held[this.held.length - 1]
  }

  has(card: C): boolean {
    return this.cards.includes(this.pieces.interner.of(card))
  }

  deal(to: Pile<C>, count = 1, end?: 'top' | 'bottom'): void {
    for (let left = Math.min(count, this.size); left > 0; left--) this.move(this.size - 1, to, end, false)
  }

  draw(to: Pile<C>, count: number, discards?: Pile<C>, end?: 'top' | 'bottom'): number {
    const [first, spare] = [Math.max(0, Math.min(count, this.size)), discards?.size ?? 0]
    // Cards that are on their way to the discards are not shuffled back.
    const old = first < count && to === discards ? discards.cards.slice() : undefined
    this.deal(to, first, end)
    if (first >= count || !discards || spare === 0) return first
    if (old) for (const card of old) discards.give(card, this)
    else discards.deal(this, spare)
    this.shuffle()
    this.deal(to, count - first, end)
    return Math.min(count, first + spare)
  }

  give(card: C, to: Pile<C>, end?: 'top' | 'bottom'): void {
    let index = this.held.indexOf(card)
    if (index < 0) index = this.held.indexOf(this.pieces.interner.of(card))
    if (index < 0) throw new RuleError(`give() was asked for ${contentOf(card)}, which is not in the pile`)
    if (!this.isMixed) this.pieces.mix(this)
    this.isMixed = true
    this.move(index, to, end, true)
  }

  swap(other: Pile<C>): void {
    const that = this.checked(other)
    ;[this.held, that.held] = [that.held, this.held]
    ;[this.slots, that.slots] = [that.slots, this.slots]
    this.version = that.version = ++this.pieces.version
    this.pieces.watcher?.swapped?.(this, that)
    for (const pile of [this, that]) pile.reveal(pile.audience, pile.size)
  }

  shuffle(): void {
    this.pieces.mix(this)
    shuffle(this.held, this.pieces.random)
    this.version = ++this.pieces.version
    this.pieces.watcher?.mixed?.(this)
    this.pieces.watcher?.shuffled?.(this)
  }

  show(to?: Seats, count = this.size): void {
    const seats = this.pieces.setOf(to)
    this.reveal(seats, count)
    this.pieces.watcher?.shown?.(this, this.held.slice(Math.max(0, this.size - count)), seats)
  }

  private reveal(seats: number, count: number): void {
    this.isMixed = false
    for (let i = Math.max(0, this.size - count); i < this.size; i++) this.pieces.see(this.slots[i], this.held[i], seats)
  }

  private move(index: number, to: Pile<C>, end: string | undefined, isPicked: boolean): void {
    const that = this.checked(to)
    const { pieces } = this
    const card = this.held[index]
    const slot = this.slots[index]
    remove(this.held, index)
    remove(this.slots, index)
    if (end === 'bottom') {
      that.held.unshift(card)
      that.slots.unshift(slot)
    } else {
      that.held.push(card)
      that.slots.push(slot)
    }
    that.isMixed = false
    this.version = that.version = ++pieces.version
    pieces.see(slot, card, that.audience)
    pieces.watcher?.moved?.(card, this, that, pieces.seen[slot], isPicked, index, end === 'bottom')
  }

  private checked(other: Pile<C>): LivePile<C> {
    if (other instanceof LivePile && other.pieces === this.pieces) return other
    throw new RuleError('cards move only to a pile of this game, which is kept in its state and nowhere else')
  }
}

export class LiveSecret<T> implements Secret<T> {
  constructor(
    private readonly pieces: Pieces,
    /** Its value. The rules read it through `value`, which tells the watcher. */
    public held: T,
    readonly among: readonly T[],
    /** The seats that know it. */
    public seen: number,
  ) {
    pieces.isInUse = true
  }

  get value(): T {
    this.pieces.watcher?.readSecret?.(this)
    return this.held
  }

  show(to?: Seats): void {
    const seats = this.pieces.setOf(to)
    this.seen |= seats
    this.pieces.watcher?.told?.(this, seats, false)
  }
}
