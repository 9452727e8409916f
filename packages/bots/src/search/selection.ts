import type { Actions } from '@townsim/engine/actions'
import type { Random } from '@townsim/engine/random'
import { NONE, type Tree } from './tree.ts'

/** A node may have this many edges from the start, and more as the root of its visits, however many actions it has. */
const FIRST_EDGES = 12
/** Actions are remembered by their last bits. A clash only changes the order in which they are tried. */
const REMEMBERED = 1024

/** Chooses among a node's actions. */
export class Selection {
  /** By count n, √ln n and 1/√n. */
  private readonly rootLog: Float64Array
  private readonly rootInverse: Float64Array
  /** By seat and action, how often that action has been proven to win. */
  private readonly refutations: Int32Array
  private hasRefutations = false
  private readonly taken = new Set<number>()

  constructor(
    private readonly tree: Tree,
    iterations: number,
    private readonly exploration: number,
  ) {
    const counts = new Float64Array(iterations + 2)
    this.rootLog = counts.map((_, n) => Math.sqrt(Math.log(n + 1)))
    this.rootInverse = counts.map((_, n) => 1 / Math.sqrt(n))
    this.refutations = new Int32Array(tree.players * REMEMBERED)
  }

  begin(): void {
    if (this.hasRefutations) this.refutations.fill(0)
    this.hasRefutations = false
  }

  /** What wins in one position often wins in those beside it, so it is tried there first. */
  noteVictory(seat: number, action: number): void {
    this.refutations[seat * REMEMBERED + (action % REMEMBERED)]++
    this.hasRefutations = true
  }

  wantsNewEdge(node: number): boolean {
    const { tried, choices, arrivals, isFull } = this.tree
    return (
      tried[node] < choices[node] &&
      !isFull &&
      (tried[node] < FIRST_EDGES || (tried[node] - FIRST_EDGES) ** 2 < 4 * arrivals[node])
    )
  }

  /** Adds the most promising action that has no edge. `priors`, if there are any, are in the order of `legal`. */
  addEdge(node: number, legal: Actions, priors: Float64Array | null, random: Random): number {
    const { tree, taken, refutations } = this
    const isFew = tree.tried[node] <= FIRST_EDGES
    if (!isFew) {
      taken.clear()
      for (let edge = tree.firstEdge[node]; edge !== NONE; edge = tree.nextEdge[edge]) taken.add(tree.action[edge])
    }
    const remembered = tree.seat[node] * REMEMBERED
    let best = 0
    let bestPromise = -1
    let ties = 0
    for (let place = 0; place < legal.count; place++) {
      const action = legal.at(place)
      if (isFew ? this.hasEdge(node, action) : taken.has(action)) continue
      const promise = refutations[remembered + (action % REMEMBERED)] + (priors === null ? 0 : priors[place])
      if (promise < bestPromise) continue
      if (promise > bestPromise) ties = 0
      bestPromise = promise
      if (++ties === 1 || random.below(ties) === 0) best = place
    }
    return tree.addEdge(node, legal.at(best), priors === null ? 0 : priors[best])
  }

  /**
   * The edge with the highest upper bound, where rewards have spanned `range`. A proven edge has no doubt to add, and
   * with `unproven` it is left out.
   */
  bestEdge(node: number, range: number, unproven = false): number {
    const { tree, rootInverse } = this
    const { visits, ending, nextEdge, prior } = tree
    const seat = tree.seat[node]
    const doubt = this.exploration * range * this.rootLog[tree.arrivals[node]]
    let best = NONE
    let bestBound = Number.NEGATIVE_INFINITY
    for (let edge = tree.firstEdge[node]; edge !== NONE; edge = nextEdge[edge]) {
      if (unproven && ending[edge] !== NONE) continue
      if (visits[edge] === 0) return edge
      const inverse = rootInverse[visits[edge]]
      const bound =
        tree.worth(edge, seat) + (ending[edge] === NONE ? (doubt + range * prior[edge] * inverse) * inverse : 0)
      // With nothing between them, the less tried goes first.
      if (bound > bestBound || (bound === bestBound && visits[edge] < visits[best])) {
        best = edge
        bestBound = bound
      }
    }
    return best
  }

  /** An edge, as often as it has been taken. That mixture is steady where the best edge of the moment is not. */
  usualEdge(node: number, random: Random): number {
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

  private hasEdge(node: number, action: number): boolean {
    const { tree } = this
    for (let edge = tree.firstEdge[node]; edge !== NONE; edge = tree.nextEdge[edge])
      if (tree.action[edge] === action) return true
    return false
  }
}
