// One net for the actor and the critic. It scores each legal action, and on further rows estimates the viewer's return
// and each seat's payoff.

import type { Actions } from '@townsim/engine/actions'
import { isPlain } from '@townsim/engine/plain/define'
import type { PlainMove } from '@townsim/engine/plain/definition'
import type { PlainView } from '@townsim/engine/plain/table'
import type { Random } from '@townsim/engine/random'
import type { ConfiguredGame } from '../learner.ts'
import { Net } from '../net.ts'
import { CardCatalogue } from './cards.ts'
import { type Input, InputTable, type SavedInputs } from './inputs.ts'
import { MoveEncoder } from './move-encoder.ts'
import type { Roles } from './survey.ts'
import { ViewEncoder } from './view-encoder.ts'

export const UNITS = 64
/** The most actions that are weighed at one decision. */
const MOST_OPTIONS = 2000
/** The most pairs that a view may take, and a whole decision. A part of either that begins may run on by SLACK. */
const VIEW_PAIRS = 4000
const DECISION_PAIRS = 60_000
const SLACK = 100_000
/** Listing and reading a plain move costs about as much as writing so many pairs. */
const MOVE_WORK = 20
/** What tells one move from another is learned faster than the view, which has far more inputs and so more noise. */
const VIEW_GAIN = 0.6
const MOVE_GAIN = 1.2

/** How a game's views are read. */
export interface ViewSchema {
  readonly players: number
  /** The field of a view that holds the viewer's seat, if there is one. */
  readonly seatField: string | null
  readonly roles: Roles
  readonly hasManyRanks: boolean
  readonly inputs: SavedInputs
}

/** The part of a view that is read: of a plain game, its state and any features; of another, its features or all. */
export function contentReader({ game }: ConfiguredGame): (view: unknown) => unknown {
  const { features } = game
  if (!isPlain(game)) return typeof features === 'function' ? (view) => features.call(game, view) : (view) => view
  return (view) => {
    const { seat, turn, state } = view as PlainView
    return { seat, turn, state, features: features?.(view) }
  }
}

export class PolicyNet {
  readonly net: Net
  readonly table: InputTable
  /** The places, among the legal actions, of those that were last weighed. */
  readonly places = new Int32Array(MOST_OPTIONS)
  readonly heads: Input[] = []
  count = 0
  /** What all its decisions have cost, in pairs written on the tape. */
  work = 0
  private readonly view: ViewEncoder
  private readonly moves: MoveEncoder | null
  private readonly content: (view: unknown) => unknown
  private readonly bias: Input
  private readonly handicap: Input
  private readonly actions: Input
  private readonly critics: Input[]
  private limit = 0

  constructor(
    rulebook: ConfiguredGame,
    private readonly schema: ViewSchema,
    inputCount: number,
    /** How many of the largest decisions the tape holds. */
    decisions: number,
    onMade?: InputTable['onMade'],
  ) {
    const { players, roles, hasManyRanks, inputs } = schema
    this.net = new Net({
      inputs: inputCount,
      units: UNITS,
      rows: decisions * (MOST_OPTIONS + players + 2),
      pairs: decisions * DECISION_PAIRS + SLACK,
    })
    this.table = new InputTable(this.net, inputs, onMade)
    const { root } = this.table
    const catalogue = new CardCatalogue(hasManyRanks)
    this.view = new ViewEncoder(root, catalogue, roles, players, () => this.net.pairs < this.limit)
    this.moves = isPlain(rulebook.game) ? new MoveEncoder(root, this.net, this.view) : null
    this.content = contentReader(rulebook)
    this.bias = root.child('bias')
    this.handicap = root.child('handicap')
    this.actions = root.child('action')
    const payoffs = Array.from({ length: players }, (_, after) => root.child('payoff').child(after))
    this.critics = [root.child('return'), ...payoffs]
  }

  /** Whether the tape has room for any decision. */
  get hasRoom(): boolean {
    return this.net.holds(MOST_OPTIONS + this.critics.length + 1, DECISION_PAIRS + SLACK)
  }

  /**
   * Returns the row of the first action weighed. After the actions come the return, and the payoff of each seat from
   * the viewer's on. Actions whose heads are `avoided` are left out, unless all are, and the net is told so.
   */
  weigh(
    view: unknown,
    legal: Actions,
    inverseTemperature: number,
    random: Random,
    avoided?: (head: Input) => boolean,
  ): number {
    const { net, moves, places, heads } = this
    const start = net.pairs
    this.writeView(view)
    if (avoided) this.handicap.put(1)
    const all = Math.min(legal.count, MOST_OPTIONS)
    const first = legal.count > all ? random.below(legal.count - all + 1) : 0
    const moveAt = (place: number): PlainMove => (view as PlainView<unknown, PlainMove>).move(legal.at(place))
    this.limit = start + DECISION_PAIRS
    this.count = 0
    moves?.beginChoice()
    for (let pass = avoided ? 0 : 1; this.count === 0; pass++)
      for (let place = first; place < first + all && net.pairs < this.limit; place++) {
        const move = moves && moveAt(place)
        const head = moves && move !== null ? moves.headOf(move) : this.actions.child(legal.at(place))
        if (pass === 0 && avoided?.(head)) continue
        heads[this.count] = head
        places[this.count++] = place
        if (moves && move !== null) moves.write(move, head)
        else net.option(head.head)
      }
    for (const critic of this.critics) net.option(critic.head)
    this.work += net.pairs - start + (moves ? MOVE_WORK * this.count : 0)
    return net.weigh(inverseTemperature, this.critics.length)
  }

  /** Returns the row of the viewer's payoff, which those of the seats after it follow. */
  judge(view: unknown): number {
    this.writeView(view)
    for (const critic of this.critics) this.net.option(critic.head)
    return this.net.score() + 1
  }

  private writeView(view: unknown): void {
    const { seatField, players } = this.schema
    const content = this.content(view)
    const seat = seatField === null ? 0 : (content as Record<string, number>)[seatField] | 0
    this.limit = this.net.pairs + VIEW_PAIRS
    this.net.choice()
    this.table.gain = VIEW_GAIN
    this.view.write(content, seat >= 0 && seat < players ? seat : 0)
    this.table.gain = MOVE_GAIN
    this.bias.put(1)
  }
}
