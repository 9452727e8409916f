import { has } from '@townsim/engine/bits'

export const NONE = 0

/**
 * The search tree, in arrays that are allocated once for its iterations. A node is a situation in which a seat chooses,
 * and an edge is one of its actions there. Each iteration adds at most one node and a few edges.
 */
export class Tree {
  nodes = 1
  edges = 1
  /** By node. */
  readonly seat: Uint8Array
  /** 1 if the seat knows the whole game there, so that the node is one position. */
  readonly isFullyKnown: Uint8Array
  readonly nodeVisits: Int32Array
  readonly choices: Int32Array
  readonly tried: Int32Array
  readonly firstEdge: Int32Array
  /** The set of its edges' actions, by their last five bits. */
  private readonly triedSet: Int32Array
  /** The edge that is proven to be best. */
  readonly solution: Int32Array
  /** By edge. */
  readonly action: Int32Array
  readonly nextEdge: Int32Array
  /** The node that it always leads to, if no luck or secret comes between. */
  readonly child: Int32Array
  /** 1 if no forced move comes between it and its child. */
  readonly isDirect: Uint8Array
  readonly visits: Int32Array
  private readonly total: Float64Array
  /** Its mean reward to the seat that takes it: exact once it is proven, and infinite before it is tried. */
  readonly value: Float64Array
  /** 1 / √visits, or 0 once it is proven. */
  readonly uncertainty: Float64Array
  readonly prior: Float64Array
  /** The edge that ends the game after best play from this one, if that is proven. */
  readonly ending: Int32Array
  /** For an edge that ends the game: by seat, the reward, and 1 for a victory. */
  readonly rewards: Float64Array
  readonly victories: Uint8Array
  /** Nodes by key, with open addressing. */
  private readonly slots: Int32Array
  private readonly keyLow: Int32Array
  private readonly keyHigh: Int32Array
  private hasKeys = false
  private hasLargeActions = false
  private readonly rootInverse: Float64Array

  constructor(
    iterations: number,
    readonly players: number,
  ) {
    const nodes = iterations + 2
    const edges = 3 * iterations + 2
    this.seat = new Uint8Array(nodes)
    this.isFullyKnown = new Uint8Array(nodes)
    this.nodeVisits = new Int32Array(nodes)
    this.choices = new Int32Array(nodes)
    this.tried = new Int32Array(nodes)
    this.firstEdge = new Int32Array(nodes)
    this.triedSet = new Int32Array(nodes)
    this.solution = new Int32Array(nodes)
    this.keyLow = new Int32Array(nodes)
    this.keyHigh = new Int32Array(nodes)
    this.slots = new Int32Array(4 << (31 - Math.clz32(nodes)))
    this.action = new Int32Array(edges)
    this.nextEdge = new Int32Array(edges)
    this.child = new Int32Array(edges)
    this.visits = new Int32Array(edges)
    this.total = new Float64Array(edges)
    this.value = new Float64Array(edges)
    this.uncertainty = new Float64Array(edges)
    this.isDirect = new Uint8Array(edges)
    this.rootInverse = new Float64Array(nodes).map((_, visits) => 1 / Math.sqrt(visits))
    this.prior = new Float64Array(edges)
    this.ending = new Int32Array(edges)
    this.rewards = new Float64Array(edges * players)
    this.victories = new Uint8Array(edges * players)
  }

  get isFull(): boolean {
    return this.edges === this.action.length
  }

  clear(): void {
    this.nodes = this.edges = 1
    if (this.hasKeys) this.slots.fill(NONE)
    this.hasKeys = false
  }

  addNode(seat: number, choices: number, isFullyKnown: boolean): number {
    const node = this.nodes++
    this.seat[node] = seat
    this.choices[node] = choices
    this.isFullyKnown[node] = isFullyKnown ? 1 : 0
    this.nodeVisits[node] = this.tried[node] = this.triedSet[node] = this.firstEdge[node] = this.solution[node] = 0
    return node
  }

  addEdge(node: number, action: number, prior: number): number {
    const edge = this.edges++
    this.action[edge] = action
    this.prior[edge] = prior
    this.nextEdge[edge] = this.firstEdge[node]
    this.firstEdge[node] = edge
    this.tried[node]++
    this.triedSet[node] |= 1 << action
    this.hasLargeActions ||= action > 31
    this.child[edge] = this.isDirect[edge] = this.visits[edge] = this.total[edge] = this.ending[edge] = 0
    this.value[edge] = Number.POSITIVE_INFINITY
    this.uncertainty[edge] = 1
    return edge
  }

  hasEdge(node: number, action: number): boolean {
    if (!has(this.triedSet[node], action)) return false
    if (!this.hasLargeActions) return action < 32
    for (let edge = this.firstEdge[node]; edge !== NONE; edge = this.nextEdge[edge])
      if (this.action[edge] === action) return true
    return false
  }

  visit(edge: number, reward: number): void {
    const visits = ++this.visits[edge]
    const total = this.total[edge] + reward
    this.total[edge] = total
    if (this.ending[edge] !== NONE) return
    this.value[edge] = total / visits
    this.uncertainty[edge] = this.rootInverse[visits]
  }

  /** Records that, after this seat takes `edge`, best play ends the game by the edge `ending`. */
  prove(edge: number, seat: number, ending: number): void {
    this.ending[edge] = ending
    this.value[edge] = this.rewards[ending * this.players + seat]
    this.uncertainty[edge] = 0
  }

  find(low: number, high: number): number {
    return this.slots[this.slotOf(low | 0, high | 0)]
  }

  register(node: number, low: number, high: number): void {
    this.slots[this.slotOf(low | 0, high | 0)] = node
    this.keyLow[node] = low
    this.keyHigh[node] = high
    this.hasKeys = true
  }

  isVictory(edge: number, seat: number): boolean {
    return this.ending[edge] !== NONE && this.victories[this.ending[edge] * this.players + seat] === 1
  }

  /** A node is solved by one proven victory, or once every action is proven. Returns whether it is. */
  solve(node: number, proven: number): boolean {
    const seat = this.seat[node]
    let best = proven
    if (!this.isVictory(proven, seat)) {
      if (this.tried[node] < this.choices[node]) return false
      for (let edge = this.firstEdge[node]; edge !== NONE; edge = this.nextEdge[edge]) {
        if (this.ending[edge] === NONE) return false
        if (this.value[edge] > this.value[best]) best = edge
      }
    }
    this.solution[node] = best
    return true
  }

  private slotOf(low: number, high: number): number {
    const { slots } = this
    let slot = low & (slots.length - 1)
    while (slots[slot] !== NONE && (this.keyLow[slots[slot]] !== low || this.keyHigh[slots[slot]] !== high))
      slot = (slot + 1) & (slots.length - 1)
    return slot
  }
}
