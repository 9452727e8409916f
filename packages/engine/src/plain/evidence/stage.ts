import type { CardInterner } from '../content.ts'
import type { AnyDefinition, PlainMove } from '../definition.ts'
import { LiveTable } from '../live-table.ts'
import { MoveList } from '../move-list.ts'
import type { Numbering } from '../numbering.ts'
import { LivePile, LiveSecret, Pieces } from '../pieces.ts'
import { copyState } from '../state.ts'
import { isSameState } from './same-state.ts'
import { type Pile, type Step, Tracer, type Values } from './step.ts'

/** Thrown through the rules as soon as they do something that the seat did not see. */
const DIFFERS = new Error('the step went otherwise')
/** Rules may loop for ever in a world that could not have come about. */
const MOST_LOOKS = 100_000

/** Pieces that keep no track of who has seen what. Their slots are nodes. */
class BarePieces extends Pieces {
  override see(): void {}
  override mix(): void {}
}

const keepPiece = (piece: object): object | undefined =>
  piece instanceof LivePile || piece instanceof LiveSecret ? piece : undefined

/** Runs the rules on a past step in an imagined world, and notes which unseen nodes they read. */
export class Stage extends Tracer {
  readonly piles: Pile[] = []
  private readonly secrets = new Map<number, LiveSecret<unknown>>()
  private readonly nodeOf = new WeakMap<object, number>()
  private readonly rules: AnyDefinition
  private readonly pieces: Pieces
  private readonly table: LiveTable
  private readonly list: MoveList
  private step!: Step
  private values: Values = []
  private reads: number[] = []
  /** The piles' lists that the rules have had in hand, and so could still be reading as cards arrive. */
  private lent: unknown[][] = []
  private nextSign = 0
  private nextNodes = 0
  private looks = 0
  private hasDrawn = false

  constructor(
    seat: number,
    { rules, interner, numbering }: { rules: AnyDefinition; interner: CardInterner; numbering: Numbering },
    { players, options }: LiveTable,
  ) {
    super(seat)
    this.rules = rules
    this.pieces = new BarePieces(players, interner)
    this.pieces.watcher = this
    this.table = new LiveTable(options, this.pieces, rules)
    this.list = new MoveList(numbering)
  }

  addPile(audience: number, owner: number): void {
    this.pieces.piles = this.piles.slice()
    this.piles.push(new LivePile(this.pieces, [], [], audience, owner))
  }

  secretAt(node: number, among: readonly unknown[]): LiveSecret<unknown> {
    const secret = this.secrets.get(node) ?? new LiveSecret(this.pieces, null, among, 0)
    this.secrets.set(node, secret)
    this.nodeOf.set(secret, node)
    return secret
  }

  /** The moves that a seat had before the step, valid until the next call; or null if the rules fail in this world. */
  movesOf(seat: number, step: Step, values: Values, reads: number[]): MoveList | null {
    this.set(step, values, reads)
    try {
      return this.listed(seat, step.before.state)
    } catch {
      return null
    }
  }

  /** Whether these actions, one for each choice of the step, lead to what the seat saw. */
  leadsToSame(actions: readonly number[], step: Step, values: Values, reads: number[]): boolean {
    try {
      this.set(step, values, [])
      const state = copyState(step.before.state, keepPiece)
      const moves: PlainMove[] = []
      for (const [at, { seat }] of step.choices.entries())
        moves[seat] = this.listed(seat, state).find(actions[at]) as PlainMove
      // What listing the moves has read is no part of what they do.
      this.reads = reads
      this.lent = []
      for (const node of step.picks) this.readNode(node)
      return this.endsAlike(this.play(state, moves))
    } catch {
      return false
    }
  }

  private set(step: Step, values: Values, reads: number[]): void {
    const { pieces, table, piles } = this
    const { before } = step
    this.step = step
    this.values = values
    this.reads = reads
    this.lent = []
    this.nextSign = this.nextNodes = this.looks = 0
    this.hasDrawn = false
    pieces.seen.length = pieces.groups.length = 0
    pieces.piles = piles.slice(0, before.piles.length)
    pieces.random.copy(step.luck)
    for (let index = 0; index < before.piles.length; index++) this.fill(piles[index], before.piles[index])
    for (const node of before.secrets) (this.secrets.get(node) as LiveSecret<unknown>).held = values[node]
    table.seat = 0
    table.mover = undefined
    table.turn = before.turn
    table.next = null
  }

  private fill({ held, slots }: Pile, nodes: readonly number[]): void {
    for (let at = 0; at < nodes.length; at++) {
      held[at] = this.values[nodes[at]]
      slots[at] = nodes[at]
    }
    while (held.length > nodes.length) held.pop()
    while (slots.length > nodes.length) slots.pop()
  }

  private listed(seat: number, state: unknown): MoveList {
    this.table.seat = seat
    this.list.take(this.rules.moves(state, this.table), state)
    return this.list
  }

  private play(state: unknown, moves: readonly PlainMove[]): unknown {
    const { rules, table, step } = this
    if (step.choices.length === 0) return rules.setup(table)
    if (typeof step.before.movers === 'number') rules.play?.(state, moves[table.seat], table)
    else rules.together?.(state, moves, table)
    return state
  }

  private endsAlike(state: unknown): boolean {
    const { rules, table, nodeOf } = this
    const { before, after, choices, signs } = this.step
    const isOver = choices.length > 0 && Boolean(rules.winners(state, table))
    const isNewTurn =
      choices.length > 0 && !table.isSameTurn && (table.next !== null || typeof before.movers !== 'number')
    const movers = isOver ? null : (table.next ?? before.movers)
    if (this.nextSign < signs.length || String(movers) !== String(after.movers)) return false
    if (!isOver && before.turn + Number(isNewTurn) !== after.turn) return false
    return isSameState(state, after.state, (a, b) => {
      if (a instanceof LivePile) return b instanceof LivePile && a.index === b.index
      return a instanceof LiveSecret ? nodeOf.get(a) === nodeOf.get(b) : undefined
    })
  }

  protected note(sign: unknown): void {
    if (this.step.signs[this.nextSign++] !== sign) throw DIFFERS
  }

  private readNode(node: number): void {
    if (this.step.unseen.has(node) && !this.reads.includes(node)) this.reads.push(node)
  }

  private look(): void {
    if (++this.looks > MOST_LOOKS) throw DIFFERS
  }

  read({ held, slots }: Pile): void {
    this.look()
    if (this.lent.includes(held)) return
    this.lent.push(held)
    for (const node of slots) this.readNode(node)
  }

  readTop({ slots }: Pile): void {
    this.look()
    this.readNode(slots[slots.length - 1])
  }

  readSecret(secret: LiveSecret<unknown>): void {
    this.look()
    this.readNode(this.nodeOf.get(secret) as number)
  }

  override drew(what: string, results: readonly unknown[]): void {
    super.drew(what, results)
    this.hasDrawn = true
  }

  override reordered(): void {
    super.reordered()
    this.hasDrawn = true
  }

  made(pile: Pile): void {
    this.noteMade(pile, this.pieces.interner.compare)
    this.fill(pile, this.step.nodes[this.nextNodes++])
  }

  moved(
    card: unknown,
    from: Pile,
    to: Pile,
    _seats: number,
    isPicked: boolean,
    _index: number,
    isToBottom: boolean,
  ): void {
    this.noteMoved(from, to, isPicked, isToBottom)
    if (isPicked && this.values[this.step.nodes[this.nextNodes++][0]] !== card) throw DIFFERS
    if (this.lent.includes(to.held)) this.readNode(to.slots[isToBottom ? 0 : to.size - 1])
  }

  override mixed(pile: Pile): void {
    super.mixed(pile)
    this.fill(pile, this.step.nodes[this.nextNodes++])
    if (this.lent.includes(pile.held)) for (const node of pile.slots) this.readNode(node)
  }

  told(secret: LiveSecret<unknown>, seats: number, isChosen: boolean): void {
    const known = this.nodeOf.get(secret)
    this.noteTold(secret, known, seats)
    if (known !== undefined) return
    const [node] = this.step.nodes[this.nextNodes++]
    this.nodeOf.set(secret, node)
    // A hidden value that may come from the table's luck, or that the set-up simply states, is not given away.
    const isFree = this.hasDrawn || (this.step.choices.length === 0 && this.reads.length === 0)
    if (isChosen && (this.sees(seats) || !isFree)) {
      this.readNode(node)
      if (secret.held !== this.values[node]) throw DIFFERS
    }
    secret.held = this.values[node]
  }
}
