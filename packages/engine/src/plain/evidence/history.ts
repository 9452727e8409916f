import { type Match, OVER } from '../../game.ts'
import { Random } from '../../random.ts'
import type { PlainMove } from '../definition.ts'
import type { LiveTable } from '../live-table.ts'
import { LivePile, LiveSecret, type Pieces } from '../pieces.ts'
import { copyState } from '../state.ts'
import type { GameRecord } from './game-record.ts'
import { looksLike } from './open-move.ts'
import { isSameState } from './same-state.ts'
import type { Stage } from './stage.ts'
import { type Choice, type Mix, type Pile, type Position, type Step, Tracer } from './step.ts'

/** A spare match, in which the real game is played again. */
export interface Shadow extends Pick<Match, 'seat' | 'start' | 'advance'> {
  readonly state: unknown
  readonly pieces: Pieces
  readonly table: LiveTable
  readonly choosers: readonly number[] | null
  moveOf(action: number): PlainMove
}

/** Replays a game from its record, and writes down what one seat saw of it. */
export class History extends Tracer {
  steps: Step[] = []
  readonly mixes: Mix[] = []
  /** By node: its value if the seat has seen that, and otherwise undefined. */
  readonly sighted: unknown[] = []
  /** By a secret's node, the values that it may have. */
  readonly among = new Map<number, readonly unknown[]>()
  now: Position = { state: null, piles: [], secrets: [], turn: 1, movers: 0 }
  private readonly piles: number[][] = []
  private readonly secrets = new Map<LiveSecret<unknown>, number>()
  private readonly cards = new Set<unknown>()
  private readonly luck = new Random()
  private replayed = 0
  private step = this.newStep()

  constructor(
    seat: number,
    private readonly shadow: Shadow,
    readonly stage: Stage,
  ) {
    super(seat)
    shadow.pieces.watcher = this
  }

  /** Returns false if the replay is not the real game, as when a program has changed the state by hand. */
  catchUp(record: GameRecord, realState: unknown): boolean {
    const { shadow, luck } = this
    try {
      for (; this.replayed < record.length; this.replayed++) {
        const action = record.read(this.replayed, luck)
        this.step.luck.copy(luck)
        if (this.replayed === 0) shadow.start(luck)
        else shadow.advance(action)
      }
    } catch {
      return false
    }
    return isSameState(shadow.state, realState, (a, b) =>
      a instanceof LivePile || a instanceof LiveSecret
        ? isSameState(a.held, (b as Pile).held, () => undefined)
        : undefined,
    )
  }

  acted(seat: number, action: number): void {
    this.step.moves.push({ seat, action, move: this.shadow.moveOf(action) })
    this.step.isSecret ||= this.shadow.choosers !== null
  }

  made(pile: Pile): void {
    this.noteMade(pile, this.shadow.pieces.interner.compare)
    for (const card of pile.held) this.cards.add(card)
    this.stage.addPile(pile.audience, pile.owner)
    this.piles.push(pile.held.map((card) => this.sighted.push(card) - 1))
    this.step.nodes.push(this.piles[pile.index].slice())
  }

  moved(
    card: unknown,
    from: Pile,
    to: Pile,
    seats: number,
    isPicked: boolean,
    index: number,
    isToBottom: boolean,
  ): void {
    this.noteMoved(from, to, isPicked, isToBottom)
    const { piles, step } = this
    const before = piles[from.index]
    let node: number
    if (isPicked && !this.sees(from.audience) && before.length > 1) {
      const [picked, ...after] = before.map(() => this.newNode())
      this.mixes.push({ before, after, picked })
      piles[from.index] = after.slice()
      node = picked
    } else [node] = before.splice(index, 1)
    if (isToBottom) piles[to.index].unshift(node)
    else piles[to.index].push(node)
    if (this.sees(seats)) this.sighted[node] = card
    if (!isPicked) return
    step.isSecret ||= !this.sees(seats)
    step.nodes.push([node])
    step.picks.push(node)
  }

  override swapped(first: Pile, second: Pile): void {
    super.swapped(first, second)
    const { piles } = this
    ;[piles[first.index], piles[second.index]] = [piles[second.index], piles[first.index]]
    for (const pile of [first, second]) if (this.sees(pile.audience)) this.look(pile, pile.size)
  }

  override mixed(pile: Pile): void {
    super.mixed(pile)
    const before = this.piles[pile.index]
    if (before.length > 1) {
      const after = before.map(() => this.newNode())
      this.mixes.push({ before, after, picked: null })
      this.piles[pile.index] = after.slice()
      if (this.sees(pile.audience)) this.look(pile, pile.size)
    }
    this.step.nodes.push(this.piles[pile.index].slice())
  }

  override shown(pile: Pile, cards: readonly unknown[], seats: number): void {
    super.shown(pile, cards, seats)
    if (this.sees(seats)) this.look(pile, cards.length)
  }

  told(secret: LiveSecret<unknown>, seats: number, isChosen: boolean): void {
    let node = this.secrets.get(secret)
    this.noteTold(secret, node, seats)
    if (node === undefined) {
      node = this.newNode()
      this.secrets.set(secret, node)
      this.among.set(node, secret.among)
      this.step.nodes.push([node])
      this.step.isSecret ||= isChosen && !this.sees(seats)
    }
    if (this.sees(seats)) this.sighted[node] = secret.held
  }

  played(): void {
    const { moves, isSecret, luck, signs, nodes, picks, firstMix, firstNode } = this.step
    const before = this.now
    const choices = moves.map(({ seat, action, move }): Choice => {
      if (seat === this.seat) return { seat, fits: (_, other) => other === action }
      return { seat, fits: isSecret ? () => true : looksLike(move, this.cards) }
    })
    const unseen = new Set<number>()
    for (const some of [...before.piles, before.secrets])
      for (const node of some) if (this.sighted[node] === undefined) unseen.add(node)
    for (let node = firstNode; node < this.sighted.length; node++)
      if (this.sighted[node] === undefined) unseen.add(node)
    this.now = this.position()
    this.steps.push({ before, after: this.now, choices, luck, signs, nodes, picks, unseen, firstMix })
    this.step = this.newStep()
  }

  protected note(sign: unknown): void {
    this.step.signs.push(sign)
  }

  private newStep() {
    return {
      moves: [] as { seat: number; action: number; move: PlainMove }[],
      /** Whether the rivals' moves are hidden from the seat. */
      isSecret: false,
      luck: new Random(),
      signs: [] as unknown[],
      nodes: [] as number[][],
      picks: [] as number[],
      firstMix: this.mixes.length,
      firstNode: this.sighted.length,
    }
  }

  private newNode(): number {
    return this.sighted.push(undefined) - 1
  }

  /** The seat sees so many cards from the top. */
  private look({ held, index }: Pile, count: number): void {
    for (let at = held.length - count; at < held.length; at++) this.sighted[this.piles[index][at]] = held[at]
  }

  private position(): Position {
    const { shadow, stage } = this
    const secrets: number[] = []
    const state = copyState(shadow.state, (piece) => {
      if (piece instanceof LivePile) return stage.piles[piece.index]
      if (!(piece instanceof LiveSecret)) return undefined
      const node = this.secrets.get(piece) as number
      secrets.push(node)
      return stage.secretAt(node, piece.among)
    })
    const movers = shadow.seat === OVER ? null : (shadow.choosers ?? shadow.seat)
    return { state, piles: this.piles.map((nodes) => nodes.slice()), secrets, turn: shadow.table.turn, movers }
  }
}
