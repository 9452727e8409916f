// One simulation of the tree search: determinize the game, descend the tree, evaluate the leaf, and back up its rewards.
//
// A node is an information set: it is found by what its seat sees and has done, so no choice can depend on what that
// seat could not know. Where a seat's view leaves nothing to guess, its node is a single position, and wins and losses
// are proven between such nodes as in MCTS-Solver (Winands, Björnsson and Saito, 2008).

import { Actions } from '@townsim/engine/actions'
import { goalOf, type Match, OVER } from '@townsim/engine/game'
import { Random } from '@townsim/engine/random'
import type { BotContext } from '../bot.ts'
import { CommonRandom } from './common-random.ts'
import type { Evaluator } from './evaluator.ts'
import { Rewards } from './rewards.ts'
import { listLegal, MAX_MOVES } from './rollout.ts'
import { NONE, Tree } from './tree.ts'
import { TreePolicy } from './tree-policy.ts'
import { ViewKey } from './view-key.ts'

export const ROOT = 1
/** The most choices in one descent. Positions can recur, so the size of the tree does not bound them. */
const MAX_DEPTH = 128

export class Simulation<View> {
  readonly tree: Tree
  readonly rewards: Rewards
  readonly policy: TreePolicy
  readonly luck: CommonRandom
  private readonly evaluator: Evaluator<View>
  /** The determinized game, and a second match for determinizing from an opponent's view. */
  private match: Match<View>
  private spare: Match<View>
  private readonly legal = new Actions()
  private readonly key = new ViewKey()
  private readonly ties = new Random()
  private readonly probe = new Random()
  private priors = new Float64Array(0)
  /** The path so far, by depth: the node, the edge taken, whether to update it, and whether no chance followed it. */
  private depth = 0
  private readonly nodes = new Int32Array(MAX_DEPTH)
  private readonly edges = new Int32Array(MAX_DEPTH)
  private readonly isUpdated = new Uint8Array(MAX_DEPTH)
  private readonly isDeterministic = new Uint8Array(MAX_DEPTH)
  /** By seat, its last edge on this path, which identifies all that it has seen and done. */
  private readonly history: Int32Array
  private moves = 0
  /** Whether `legal` holds the choice in hand, and whether forced moves led to it. */
  private isListed = false
  private wasForced = false

  constructor(context: BotContext<View>, evaluatorFor: (luck: CommonRandom) => Evaluator<View>) {
    const { game, options, settings } = context
    this.match = game.create(options)
    this.spare = game.create(options)
    const { players } = this.match
    this.tree = new Tree(settings.iterations as number, players)
    this.rewards = new Rewards(players, goalOf(game, options))
    this.policy = new TreePolicy(this.tree, settings.iterations as number, settings.exploration as number)
    this.luck = new CommonRandom(players)
    this.history = new Int32Array(players)
    this.evaluator = evaluatorFor(this.luck)
  }

  /** Starts a decision with a bare root. */
  begin(view: View, legal: Actions, random: Random): void {
    const { tree, luck, spare } = this
    tree.clear()
    this.rewards.begin()
    this.policy.begin()
    luck.reseed(random)
    this.ties.seedFrom(random)
    this.probe.seedFrom(random)
    const isFullyKnown = this.revealsAll(view)
    tree.addNode(spare.seat, legal.count, isFullyKnown)
    luck.resyncs = !isFullyKnown
  }

  priorsOf(view: View, legal: Actions): Float64Array | null {
    if (this.evaluator.prior === undefined) return null
    if (this.priors.length < legal.count) this.priors = new Float64Array(2 * legal.count)
    this.evaluator.prior(view, legal, this.priors.fill(0))
    return this.priors
  }

  /** Simulates one game after an edge of the root. Returns false if that edge was not updated. */
  iterate(view: View, first: number, sample: number): boolean {
    const { tree, luck, rewards } = this
    luck.begin(sample)
    this.match.guess(view, luck.random)
    const start = this.match.length ?? 0
    this.depth = this.moves = 0
    for (let seat = 0; seat < tree.players; seat++) this.history[seat] = NONE
    this.step(ROOT, first, true)
    const solved = this.descend()
    const { match } = this
    const last = this.edges[this.depth - 1]
    let ending = solved === NONE ? NONE : tree.ending[tree.solution[solved]]
    if (ending === NONE) {
      const isOver = match.seat === OVER
      if (!isOver) this.moves += this.evaluator.evaluate(match, rewards.values, luck.random)
      rewards.read(match, (match.length ?? this.moves) - start)
      if (isOver && this.isDeterministic[this.depth - 1] === 1) ending = this.keepEnding(last)
    } else
      for (let seat = 0; seat < tree.players; seat++) rewards.values[seat] = tree.rewards[ending * tree.players + seat]
    this.backUp(ending)
    return this.isUpdated[0] === 1
  }

  /** Descends to a leaf. Returns the node at which it stopped if that is solved, and otherwise NONE. */
  private descend(): number {
    const { tree, policy, legal } = this
    const searcher = tree.seat[ROOT]
    /** Whether the game has been redeterminized from an opponent's view, and whether it still may be. */
    let isOpponentWorld = false
    let mayRedeterminize = true
    while (this.match.seat !== OVER && this.depth < MAX_DEPTH && this.moves < MAX_MOVES) {
      const node = tree.child[this.edges[this.depth - 1]] || this.nodeHere()
      if (node === NONE) return NONE
      if (tree.solution[node] !== NONE) return node
      const seat = tree.seat[node]
      // Every determinization holds the searcher's true secrets, and an opponent's node that was updated from them
      // would learn those secrets. So it is updated in only half of its visits, in a game redeterminized from its own
      // view.
      const isUninformed = seat !== searcher && tree.isFullyKnown[node] === 0
      if (isUninformed && mayRedeterminize) {
        mayRedeterminize = false
        isOpponentWorld = this.ties.below(2) === 0
        if (isOpponentWorld) this.redeterminize(seat)
      }
      const learns = isOpponentWorld || !isUninformed
      if (learns) tree.nodeVisits[node]++
      if (learns && policy.wantsNewEdge(node)) {
        if (!this.isListed) listLegal(this.match, legal)
        const priors = this.evaluator.prior === undefined ? null : this.priorsOf(this.match.view(seat), legal)
        this.step(node, policy.addEdge(node, legal, priors, this.ties), true)
      } else {
        const edge = learns ? this.edgeToLearn(node) : policy.averageStrategyEdge(node, this.ties)
        if (edge === NONE) return NONE
        this.step(node, edge, learns)
      }
    }
    return NONE
  }

  /** Visiting a proven edge adds nothing, so half its visits go to an unproven one, and are backed up no higher. */
  private edgeToLearn(node: number): number {
    const { tree, policy } = this
    const range = this.rewards.range(tree.seat[node])
    const best = policy.bestEdge(node, range)
    if (tree.ending[best] === NONE || tree.nodeVisits[node] % 2 === 0) return best
    const other = policy.bestEdge(node, range, true)
    if (other === NONE) return best
    this.isUpdated.fill(0, 0, this.depth)
    return other
  }

  private step(node: number, edge: number, learns: boolean): void {
    const { match, tree, depth } = this
    const isDirect = tree.isDirect[edge] === 1
    if (isDirect) {
      this.luck.turnTo(match.seat)
      match.advance(tree.action[edge])
      this.moves++
    }
    const isDeterministic = isDirect || (this.playToChoice(tree.action[edge]) && tree.isFullyKnown[node] === 1)
    this.isListed = !isDirect
    this.nodes[depth] = node
    this.edges[depth] = edge
    this.isUpdated[depth] = learns ? 1 : 0
    this.isDeterministic[depth] = isDeterministic ? 1 : 0
    this.history[tree.seat[node]] = edge
    this.depth++
  }

  /** Plays an action and any forced moves after it, and lists the next choice. Returns whether no luck was drawn. */
  private playToChoice(first: number): boolean {
    const { match, luck } = this
    let isDeterministic = true
    this.wasForced = false
    for (let action = first; ; action = this.legal.at(0)) {
      luck.turnTo(match.seat)
      const mark = luck.random.mark()
      match.advance(action)
      if (luck.random.mark() !== mark) {
        isDeterministic = false
        luck.resyncs = true
      }
      if (++this.moves >= MAX_MOVES || match.seat === OVER || listLegal(match, this.legal).count > 1)
        return isDeterministic
      this.wasForced = true
    }
  }

  /** The node of the seat to move, after an edge that has no child; or NONE if the descent is to stop. */
  private nodeHere(): number {
    const { tree, match, legal } = this
    const last = this.edges[this.depth - 1]
    const isDeterministic = this.isDeterministic[this.depth - 1] === 1
    // Most positions are met only once, and need no node.
    if (isDeterministic && tree.visits[last] === 0) return NONE
    const { seat } = match
    const view = match.view(seat)
    const isFullyKnown = tree.isFullyKnown[ROOT] === 1 && this.revealsAll(view)
    if (!isFullyKnown || !isDeterministic) return this.nodeByKey(seat, view, isFullyKnown)
    tree.isDirect[last] = this.wasForced ? 0 : 1
    tree.child[last] = tree.addNode(seat, legal.count, true)
    return tree.child[last]
  }

  /** Finds a node by what its seat sees and has done. If there is none it adds one, and the descent stops. */
  private nodeByKey(seat: number, view: View, isFullyKnown: boolean): number {
    const { tree, key, legal } = this
    this.isDeterministic[this.depth - 1] = 0
    key.begin()
    key.addValue(view)
    const isPosition = isFullyKnown && key.isWhole
    key.add(seat)
    key.add(isPosition ? -1 : this.history[seat])
    // The same key must mean the same actions, in whatever order they are listed.
    let actions = legal.count
    for (let i = 0; i < legal.count; i++) {
      const spread = Math.imul(legal.at(i) + 1, 0x9e3779b1)
      actions = (actions + Math.imul(spread ^ (spread >>> 15), 0x85ebca6b)) | 0
    }
    key.add(actions)
    const found = tree.find(key.low, key.high)
    if (found !== NONE) return this.isOnPath(found) ? NONE : found
    tree.register(tree.addNode(seat, legal.count, isPosition), key.low, key.high)
    return NONE
  }

  private isOnPath(node: number): boolean {
    for (let depth = 0; depth < this.depth; depth++) if (this.nodes[depth] === node) return true
    return false
  }

  /** Whether a view leaves nothing to be guessed. */
  private revealsAll(view: View): boolean {
    const mark = this.probe.mark()
    this.spare.guess(view, this.probe)
    return this.probe.mark() === mark
  }

  /** Continues in a game that this seat determinizes from its own view. The edges above are not updated from it. */
  private redeterminize(seat: number): void {
    const { match, spare, luck } = this
    luck.random.seedFrom(this.ties)
    spare.guess(match.view(seat), luck.random)
    this.match = spare
    this.spare = match
    listLegal(spare, this.legal)
    this.isUpdated.fill(0, 0, this.depth)
  }

  private keepEnding(edge: number): number {
    const { tree, rewards } = this
    for (let seat = 0; seat < tree.players; seat++) {
      tree.rewards[edge * tree.players + seat] = rewards.values[seat]
      tree.victories[edge * tree.players + seat] = rewards.isVictory(seat) ? 1 : 0
    }
    return edge
  }

  /** Adds the rewards to the edges taken, and carries a proven ending back for as far as it is forced. */
  private backUp(proven: number): void {
    const { tree, rewards } = this
    let ending = proven
    for (let depth = this.depth - 1; depth >= 0; depth--) {
      const node = this.nodes[depth]
      const edge = this.edges[depth]
      const seat = tree.seat[node]
      if (this.isUpdated[depth] === 1) tree.visit(edge, rewards.values[seat])
      if (ending === NONE || this.isDeterministic[depth] === 0) {
        ending = NONE
        continue
      }
      tree.prove(edge, seat, ending)
      if (tree.isVictory(edge, seat)) this.policy.noteVictory(seat, tree.action[edge])
      ending = tree.solve(node, edge) ? tree.ending[tree.solution[node]] : NONE
    }
  }
}
