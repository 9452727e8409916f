import type { Actions } from '../actions.ts'
import { type Match, OVER } from '../game.ts'
import { Random } from '../random.ts'
import { type CardInterner, notAtOnce, RuleError } from './content.ts'
import { Dealer } from './dealer.ts'
import type { AnyDefinition, Ending, PlainMove } from './definition.ts'
import { Evidence, type Guesser } from './evidence/evidence.ts'
import { GameRecord } from './evidence/game-record.ts'
import { History } from './evidence/history.ts'
import { Stage } from './evidence/stage.ts'
import { copyPieces, type Information, informationOf } from './information.ts'
import { LiveTable } from './live-table.ts'
import { MoveList } from './move-list.ts'
import type { Numbering } from './numbering.ts'
import { LiveSecret, Pieces, type Watcher } from './pieces.ts'
import { ALL_SEEING, masking, PileInView, SecretInView } from './pile-in-view.ts'
import { copyState, type PieceMapper } from './state.ts'
import { type FullView, type GuessContext, LazyView } from './view.ts'
import { moveText } from './words.ts'

const NO_ACTION = -1
const NO_PIECES: PieceMapper = () => undefined

function refusePromise(returned: unknown, hook: string): void {
  if (returned === undefined || !(returned instanceof Promise)) return
  returned.catch(() => {})
  throw new RuleError(notAtOnce(hook))
}

/** What all the matches of one game share. */
export interface SharedParts {
  readonly rules: AnyDefinition
  readonly interner: CardInterner
  readonly numbering: Numbering
}

/** A match whose views, guesses and actions are derived from plain state and plain moves. */
export class PlainMatch implements Match<FullView> {
  seat = 0
  state: unknown = null
  readonly rules: AnyDefinition
  readonly pieces: Pieces
  readonly table: LiveTable
  readonly horizon?: number
  readonly score?: (seat: number) => number
  readonly team?: (seat: number) => number
  readonly standing?: (seat: number) => number
  private ending: Ending = undefined
  private readonly list: MoveList
  private isListed = false
  /** The seats that are choosing at once, and by seat what those before the mover chose. */
  choosers: readonly number[] | null = null
  private chosen: { action: number; move: PlainMove }[] = []
  private readonly views: FullView[]
  /** Rises with every change of position, so that a view knows when to look again. */
  private position = 0
  /** Kept from one guess to the next, since a search makes many from one view. */
  private dealer: Dealer | null = null
  private readonly record = new GameRecord()
  /** By seat, once it has guessed in this game. */
  private evidence: Evidence[] | null = null

  constructor(
    private readonly shared: SharedParts,
    readonly players: number,
    options: object,
  ) {
    const { rules, interner, numbering } = shared
    this.rules = rules
    this.pieces = new Pieces(players, interner)
    this.table = new LiveTable(options, this.pieces, rules)
    this.list = new MoveList(numbering)
    this.views = this.table.seats.map((seat) => this.viewFor(seat))
    this.horizon = rules.horizon
    const bound = (read: AnyDefinition['score']): Match['score'] =>
      read && ((seat) => read(this.state, seat, this.table))
    this.score = bound(rules.score)
    this.team = bound(rules.team)
    this.standing = bound(rules.standing)
  }

  get length(): number {
    return this.rules.length === undefined ? this.table.turn : this.rules.length(this.state, this.table)
  }

  get watcher(): Watcher | null {
    return this.pieces.watcher
  }

  set watcher(watcher: Watcher | null) {
    this.pieces.watcher = watcher
  }

  get isChoosingAtOnce(): boolean {
    return this.choosers !== null
  }

  start(random: Random): void {
    const { table, pieces } = this
    pieces.clear()
    pieces.random = random
    this.record.begin(random)
    this.evidence = null
    table.seat = 0
    table.turn = 1
    table.mover = undefined
    table.next = this.choosers = null
    if (this.chosen.length > 0) this.chosen = []
    this.state = this.rules.setup(table)
    refusePromise(this.state, 'setup')
    if (typeof this.state !== 'object' || this.state === null)
      throw new RuleError('setup() must return the state, as a record')
    this.ending = undefined
    this.passTurn()
    pieces.watcher?.played?.()
  }

  legal(actions: Actions): void {
    const list = this.listed()
    actions.addAll(list.actions, list.count)
  }

  advance(action: number): void {
    const { table, rules } = this
    const { watcher } = this.pieces
    const move = this.moveOf(action)
    this.record.add(action, this.pieces.isInUse ? this.pieces.random : null)
    watcher?.acted?.(table.seat, action, 0)
    if (this.choosers !== null) {
      if (!this.collect(action, move, this.choosers)) return
    } else if (rules.play === undefined) throw new RuleError('a seat is moving alone, so the game needs a play()')
    else refusePromise(rules.play(this.state, move, table), 'play')
    const ending = rules.winners(this.state, table)
    if (ending === undefined || ending === false || ending === null) {
      if (table.next !== null && !table.isSameTurn) table.turn++
      this.passTurn()
    } else this.end(ending)
    watcher?.played?.()
  }

  view(seat: number): FullView {
    return this.views[seat]
  }

  guess({ seat, turn, state, context, guesser }: FullView, random: Random): void {
    const { table, pieces } = this
    const { mover, choosers, own, memory } = context
    pieces.clear()
    pieces.random = random
    this.record.length = 0
    this.state = copyState(state, memory === null ? NO_PIECES : this.determinize(memory, seat, random, guesser))
    table.turn = turn
    table.next = null
    this.ending = undefined
    this.choosers = choosers
    if (this.chosen.length > 0) this.chosen = []
    if (choosers !== null) {
      for (const each of choosers.slice(0, choosers.indexOf(mover))) {
        this.turnTo(each)
        const { actions, count } = this.listed()
        const action = each === seat ? own : actions[random.below(count)]
        this.chosen[each] = { action, move: this.moveOf(action) }
      }
    }
    this.turnTo(mover)
  }

  copy(from: this): void {
    const { table, pieces } = this
    pieces.random = new Random()
    pieces.random.copy(from.pieces.random)
    this.state = copyState(from.state, copyPieces(pieces, from.pieces))
    this.record.copy(from.record)
    this.evidence = null
    table.turn = from.table.turn
    table.next = null
    this.ending = from.ending
    this.choosers = from.choosers
    this.chosen = from.chosen.map(({ action }, seat) => {
      this.turnTo(seat)
      return { action, move: this.moveOf(action) }
    })
    this.turnTo(from.table.seat)
    this.seat = from.seat
  }

  wins(seat: number): boolean {
    return typeof this.ending === 'object' && this.ending?.includes(seat) === true
  }

  unfinished(): 'stalled' | 'limit' | undefined {
    return typeof this.ending === 'string' ? this.ending : undefined
  }

  metric(name: string): number {
    return Number(this.rules.metrics?.[name](this.state, this.table))
  }

  seatLabel(seat: number): string {
    return this.rules.seatLabel?.(seat) ?? `seat ${seat + 1}`
  }

  actionName(action: number): string {
    const move = this.seat === OVER ? undefined : this.listed().find(action)
    return move === undefined ? `action ${action}` : this.moveName(move)
  }

  moveName(move: PlainMove): string {
    return this.rules.moveName?.(move) ?? moveText(move, this)
  }

  moveOf(action: number): PlainMove {
    const move = this.listed().find(action)
    if (move !== undefined) return move
    throw new RuleError(
      'a move that was legal is not legal in a game that looks the same to that seat. moves() must not read a hidden card, a secret of another seat, or anything outside the state',
    )
  }

  /** A seat's view, or with ALL_SEEING one that shows everything. */
  viewFor(seat: number): FullView {
    const mask = masking(this.pieces, seat)
    return LazyView.of(seat, {
      turn: () => this.table.turn,
      state: this.oncePerPosition(() => (this.pieces.isInUse ? copyState(this.state, mask) : this.state)),
      context: this.oncePerPosition(() => this.contextFor(seat)),
      guesser: this.oncePerPosition(() => this.guesserFor(seat)),
      move: (action) => {
        if (seat !== this.seat) throw new RuleError('only the seat to move knows its moves')
        return this.moveOf(action)
      },
    })
  }

  /** Deals piles that agree with a seat's information. It returns the mapping from the view's pieces to live ones. */
  private determinize(memory: Information, seat: number, random: Random, guesser?: Guesser | null): PieceMapper {
    const { pieces } = this
    if (this.dealer?.memory !== memory) this.dealer = new Dealer(memory)
    const agreeing = guesser?.(random)
    this.dealer.layOut(pieces, seat, agreeing?.deal ?? this.dealer.deal(random))
    let met = 0
    return (piece) => {
      if (piece instanceof PileInView) return pieces.piles[piece.index]
      if (!(piece instanceof SecretInView)) return undefined
      const { value, among, seen } = piece
      const agreed = agreeing?.secrets[met++]
      return new LiveSecret(pieces, value ?? agreed ?? among[random.below(among.length)], among, seen)
    }
  }

  private oncePerPosition<T>(make: () => T): () => T {
    let made: T
    let madeAt = -1
    return () => {
      if (madeAt !== this.position) made = make()
      madeAt = this.position
      return made
    }
  }

  private contextFor(seat: number): GuessContext {
    const { pieces, choosers } = this
    const memory = pieces.isInUse ? informationOf(pieces, seat) : null
    return { mover: this.table.seat, choosers, own: this.chosen[seat]?.action ?? NO_ACTION, memory }
  }

  private guesserFor(seat: number): Guesser | null {
    const { record, pieces, shared, table } = this
    if (record.length === 0 || !pieces.isInUse || seat === ALL_SEEING) return null
    this.evidence ??= []
    this.evidence[seat] ??= new Evidence(
      new History(seat, new PlainMatch(shared, this.players, table.options), new Stage(seat, shared, table)),
    )
    return this.evidence[seat].guesser(record, this.state, this.views[seat].context.memory as Information)
  }

  private listed(): MoveList {
    if (this.isListed) return this.list
    this.list.take(this.rules.moves(this.state, this.table), this.state)
    if (this.list.count === 0)
      throw new RuleError(
        `moves() gave ${this.seatLabel(this.seat)} no move. Give it one, such as 'pass'; or skip it in endTurn(); or end the game in winners()`,
      )
    this.isListed = true
    return this.list
  }

  /** Keeps a move until all have chosen. Returns whether they have, and so whether the moves have been played. */
  private collect(action: number, move: PlainMove, choosers: readonly number[]): boolean {
    const { table, rules, chosen } = this
    chosen[table.seat] = { action, move }
    const next = choosers[choosers.indexOf(table.seat) + 1]
    if (next !== undefined) {
      this.turnTo(next)
      return false
    }
    if (rules.together === undefined) throw new RuleError('seats are choosing at once, so the game needs a together()')
    this.chosen = []
    const moves = chosen.map((each) => each.move)
    refusePromise(rules.together(this.state, moves, table), 'together')
    table.next ??= choosers
    return true
  }

  private passTurn(): void {
    const { table } = this
    const { next } = table
    table.next = null
    if (next === null) this.turnTo(table.seat)
    else if (typeof next === 'number') {
      this.choosers = null
      this.turnTo(next)
    } else {
      this.choosers = next
      this.turnTo(next[0])
    }
  }

  private turnTo(seat: number): void {
    this.seat = this.table.seat = seat
    this.isListed = false
    this.position++
  }

  private end(ending: Ending): void {
    refusePromise(ending, 'winners')
    if (Array.isArray(ending)) this.pieces.setOf(ending)
    else if (ending !== 'limit' && ending !== 'stalled')
      throw new RuleError(`winners() gave ${ending}. It must give a list of seats, or undefined while the game goes on`)
    this.ending = ending
    this.position++
    this.seat = OVER
  }
}
