// Chooses an action at a node of the tree. Tried actions are compared by UCB1, as in UCT (Kocsis and Szepesvári, 2006),
// with a bonus for their priors. Untried ones are added by progressive widening, killer moves first.

import type { Actions } from '@townsim/engine/actions'
import type { Random } from '@townsim/engine/random'
import { NONE, type Tree } from './tree.ts'

/** Progressive widening: a node may have this many edges, and 2√visits more. */
const FIRST_EDGES = 12
/** Killer moves are counted by their actions' low bits. A collision only changes the order in which they are tried. */
const KILLER_SLOTS = 1024

export class TreePolicy {
  /** By count n, √ln n. */
  private readonly rootLog: Float64Array
  /** By seat and action, how often that action has been proven to win. */
  private readonly killers: Int32Array
  private hasKillers = false
  /** The places of the actions that tie for being tried next. */
  private tied = new Int32Array(0)
  private readonly taken = new Set<number>()

  constructor(
    private readonly tree: Tree,
    iterations: number,
    private readonly exploration: number,
  ) {
    this.rootLog = new Float64Array(iterations + 2).map((_, n) => Math.sqrt(Math.log(n + 1)))
    this.killers = new Int32Array(tree.players * KILLER_SLOTS)
  }

  begin(): void {
    if (this.hasKillers) this.killers.fill(0)
    this.hasKillers = false
  }

  /** What wins in one position often wins in those beside it, so it is tried there first. */
  noteVictory(seat: number, action: number): void {
    this.killers[seat * KILLER_SLOTS + (action % KILLER_SLOTS)]++
    this.hasKillers = true
  }

  wantsNewEdge(node: number): boolean {
    const { tried, choices, nodeVisits, isFull } = this.tree
    return (
      tried[node] < choices[node] &&
      !isFull &&
      (tried[node] < FIRST_EDGES || (tried[node] - FIRST_EDGES) ** 2 < 4 * nodeVisits[node])
    )
  }

  /** Adds the most promising action that has no edge. `priors`, if there are any, are in the order of `legal`. */
  addEdge(node: number, legal: Actions, priors: Float64Array | null, random: Random): number {
    const { tree, taken, killers } = this
    const isFew = tree.tried[node] <= FIRST_EDGES
    if (!isFew) {
      taken.clear()
      for (let edge = tree.firstEdge[node]; edge !== NONE; edge = tree.nextEdge[edge]) taken.add(tree.action[edge])
    }
    if (this.tied.length < legal.count) this.tied = new Int32Array(2 * legal.count)
    const { tied } = this
    const firstKiller = tree.seat[node] * KILLER_SLOTS
    let bestPriority = -1
    let ties = 0
    for (let place = 0; place < legal.count; place++) {
      const action = legal.at(place)
      if (isFew ? tree.hasEdge(node, action) : taken.has(action)) continue
      const priority = killers[firstKiller + (action % KILLER_SLOTS)] + (priors === null ? 0 : priors[place])
      if (priority < bestPriority) continue
      if (priority > bestPriority) ties = 0
      bestPriority = priority
      tied[ties++] = place
    }
    const best = ties === 0 ? 0 : tied[random.below(ties)]
    return tree.addEdge(node, legal.at(best), priors === null ? 0 : priors[best])
  }

  /**
   * The edge with the highest upper confidence bound, where rewards have spanned `range`. A proven edge gets no bonus,
   * and with `unproven` it is left out.
   */
  bestEdge(node: number, range: number, unproven = false): number {
    const { tree } = this
    const { visits, value, uncertainty, nextEdge, prior } = tree
    const bonus = this.exploration * range * this.rootLog[tree.nodeVisits[node]]
    let best = NONE
    let bestBound = Number.NEGATIVE_INFINITY
    for (let edge = tree.firstEdge[node]; edge !== NONE; edge = nextEdge[edge]) {
      const spread = uncertainty[edge]
      const bound = value[edge] + (bonus + range * prior[edge] * spread) * spread
      if (bound < bestBound || (unproven && spread === 0)) continue
      // With nothing between them, the less tried goes first.
      if (bound > bestBound || visits[edge] < visits[best]) {
        best = edge
        bestBound = bound
      }
    }
    return best
  }

  /** An edge drawn in proportion to its visits. This average strategy is stable, while the best edge keeps changing. */
  averageStrategyEdge(node: number, random: Random): number {
    const { visits, firstEdge, nextEdge } = this.tree
    let total = 0
    for (let edge = firstEdge[node]; edge !== NONE; edge = nextEdge[edge]) total += visits[edge]
    let left = total === 0 ? 0 : random.below(total)
    for (let edge = firstEdge[node]; edge !== NONE; edge = nextEdge[edge]) {
      left -= visits[edge]
      if (left < 0) return edge
    }
    return NONE
  }
}
