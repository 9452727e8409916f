import type { Actions } from '@townsim/engine/actions'
import { OVER } from '@townsim/engine/game'
import type { Random } from '@townsim/engine/random'
import type { Bot, BotContext, Player } from '../bot.ts'
import { Playout, SEARCH_OPTIONS, searchEffort } from './playout.ts'

const ROOT = 0
const NONE = 0

/**
 * Single-observer information-set MCTS (Cowling, Powley and Whitehouse, 2012). Every iteration walks one tree under a
 * fresh guess, through the children that are legal in it. A node is a seat's action, and keeps that seat's rewards.
 */
class MctsPlayer<View> implements Player<View> {
  private readonly playout: Playout<View>
  private readonly iterations: number
  private readonly exploration: number
  private nodes = 0
  private readonly action: Int32Array
  private readonly seat: Int32Array
  private readonly parent: Int32Array
  private readonly firstChild: Int32Array
  private readonly sibling: Int32Array
  private readonly visits: Int32Array
  /** How often the node could have been chosen: it stands in for the parent's visits. */
  private readonly chances: Int32Array
  private readonly total: Float64Array
  /** By count n, √ln n and 1/√n. */
  private readonly rootLog: Float64Array
  private readonly rootInverse: Float64Array

  constructor(context: BotContext<View>) {
    this.playout = new Playout(context)
    this.iterations = context.settings.iterations as number
    this.exploration = context.settings.exploration as number
    const size = this.iterations + 2
    this.action = new Int32Array(size)
    this.seat = new Int32Array(size)
    this.parent = new Int32Array(size)
    this.firstChild = new Int32Array(size)
    this.sibling = new Int32Array(size)
    this.visits = new Int32Array(size)
    this.chances = new Int32Array(size)
    this.total = new Float64Array(size)
    this.rootLog = this.total.map((_, n) => Math.sqrt(Math.log(n)))
    this.rootInverse = this.total.map((_, n) => 1 / Math.sqrt(n))
  }

  choose(view: View, _legal: Actions, random: Random): number {
    const { playout, visits, total } = this
    this.nodes = 1
    this.firstChild[ROOT] = NONE
    playout.begin()
    for (let i = 0; i < this.iterations; i++) {
      playout.match.guess(view, random)
      const leaf = this.descend(random)
      playout.finish(random)
      for (let node = leaf; node !== ROOT; node = this.parent[node]) {
        visits[node]++
        total[node] += playout.rewards[this.seat[node]]
      }
    }
    let best = this.firstChild[ROOT]
    for (let node = best; node !== NONE; node = this.sibling[node]) {
      if (visits[node] > visits[best] || (visits[node] === visits[best] && total[node] > total[best])) best = node
    }
    return this.action[best]
  }

  reset(): void {}

  /** Follows the tree until it adds a node or the game ends. */
  private descend(random: Random): number {
    const { playout } = this
    const { match } = playout
    let node = ROOT
    while (match.seat !== OVER) {
      const legal = playout.list()
      const best = this.bestChild(node, match.seat, legal)
      if (legal.count > 0) {
        const child = this.addChild(node, match.seat, legal.pick(random))
        match.advance(this.action[child])
        return child
      }
      match.advance(this.action[best])
      node = best
    }
    return node
  }

  /** The legal child with the highest upper bound. It leaves in `legal` only the actions that have no child yet. */
  private bestChild(node: number, seat: number, legal: Actions): number {
    const { list } = legal
    const exploration = this.exploration * (this.playout.most - this.playout.least)
    let untried = legal.count
    let best = NONE
    let bestBound = Number.NEGATIVE_INFINITY
    for (let child = this.firstChild[node]; child !== NONE; child = this.sibling[child]) {
      if (this.seat[child] !== seat) continue
      const action = this.action[child]
      let at = untried - 1
      while (at >= 0 && list[at] !== action) at--
      if (at < 0) continue
      list[at] = list[--untried]
      const inverse = this.rootInverse[this.visits[child]]
      const bound = (this.total[child] * inverse + exploration * this.rootLog[++this.chances[child]]) * inverse
      if (bound > bestBound) {
        best = child
        bestBound = bound
      }
    }
    legal.count = untried
    return best
  }

  /** Children are kept in falling order of action, which is where a rising list of legal actions finds them soonest. */
  private addChild(node: number, seat: number, action: number): number {
    const child = this.nodes++
    let before = NONE
    let after = this.firstChild[node]
    while (after !== NONE && this.action[after] > action) {
      before = after
      after = this.sibling[after]
    }
    if (before === NONE) this.firstChild[node] = child
    else this.sibling[before] = child
    this.sibling[child] = after
    this.action[child] = action
    this.seat[child] = seat
    this.parent[child] = node
    this.firstChild[child] = NONE
    this.visits[child] = this.total[child] = 0
    this.chances[child] = 1
    return child
  }
}

export const mcts: Bot = {
  help: 'information-set Monte Carlo tree search',
  options: {
    ...SEARCH_OPTIONS,
    exploration: { type: 'number', default: 0.8, min: 0, max: 10, help: 'the weight given to little-tried actions' },
  },
  create: (context) => new MctsPlayer(context),
  effort: searchEffort,
}
