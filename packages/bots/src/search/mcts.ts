// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). This file chooses which of the root's
// actions to simulate, and which to play; `simulation.ts` runs each simulation.
//
// Where the first moves meet no chance or hidden information, the root is searched by UCT like any other node, so that
// the best lines go deep. Otherwise it is searched by sequential halving (Karnin, Koren and Somekh, 2013): the
// remaining actions get equal iterations on common random numbers, and the worse half is then dropped.

import type { Actions } from '@townsim/engine/actions'
import type { Declarations } from '@townsim/engine/options'
import type { Random } from '@townsim/engine/random'
import type { Bot, BotContext, Player } from '../bot.ts'
import type { CommonRandom } from './common-random.ts'
import type { Evaluator } from './evaluator.ts'
import { RolloutEvaluator, SEARCH_OPTIONS, searchEffort } from './rollout.ts'
import { ROOT, Simulation } from './simulation.ts'
import { NONE } from './tree.ts'

/** The action played has the best lower confidence bound: its mean, less this × the range of rewards / √visits. */
const LCB_WEIGHT = 0.25

export class SearchPlayer<View> implements Player<View> {
  private readonly simulation: Simulation<View>
  private readonly iterations: number
  /** The root's edges, the most promising first. */
  private readonly ranking: number[] = []
  private places = new Int32Array(0)
  private left = 0

  /** `priorWeight` is the part of a root action's prior that no number of visits wears away. */
  constructor(
    context: BotContext<View>,
    evaluatorFor: (luck: CommonRandom) => Evaluator<View>,
    private readonly priorWeight = 0,
  ) {
    this.simulation = new Simulation(context, evaluatorFor)
    this.iterations = context.settings.iterations as number
  }

  choose(view: View, legal: Actions, random: Random): number {
    const { simulation, ranking } = this
    const { tree } = simulation
    simulation.begin(view, legal, random)
    this.expandRoot(view, legal, random)
    this.left = this.iterations
    this.sampleEach(view, ranking.length)
    if (simulation.luck.resyncs || 4 * ranking.length > this.iterations) this.searchByHalving(view)
    else this.searchByUct(view)
    return tree.action[tree.solution[ROOT] || ranking[0]]
  }

  reset(): void {}

  private get hasWork(): boolean {
    return this.left > 0 && this.simulation.tree.solution[ROOT] === NONE
  }

  private searchByUct(view: View): void {
    const { simulation } = this
    const { tree, policy, rewards } = simulation
    for (; this.hasWork; this.left--) {
      tree.nodeVisits[ROOT] = this.iterations - this.left
      const edge = policy.bestEdge(ROOT, rewards.range(tree.seat[ROOT]), true)
      if (edge === NONE) break
      simulation.iterate(view, edge, tree.visits[edge])
    }
    this.rank(LCB_WEIGHT)
  }

  private searchByHalving(view: View): void {
    let isLive = true
    for (let running = this.ranking.length; isLive; running = Math.max(2, (running + 1) >> 1)) {
      const stop = this.left - this.left / Math.max(1, Math.ceil(Math.log2(running)))
      // If this stage cannot sample every remaining action once, halve on the samples already taken.
      if (this.left - stop >= running || running <= 2)
        while (isLive && this.left > stop && this.hasWork) isLive = this.sampleEach(view, running)
      this.rank(0)
      isLive &&= this.hasWork
    }
  }

  /** Gives the root an edge for as many actions as the iterations can compare: by their priors, or else at random. */
  private expandRoot(view: View, legal: Actions, random: Random): void {
    if (this.places.length < legal.count) this.places = new Int32Array(legal.count)
    const { simulation, places, ranking } = this
    const count = Math.min(legal.count, Math.max(Math.min(this.iterations, 16), this.iterations >> 1))
    const priors = simulation.priorsOf(view, legal)
    for (let place = 0; place < legal.count; place++) places[place] = place
    random.shuffle(places, legal.count)
    const order = priors === null ? places : [...places.subarray(0, legal.count)].sort((a, b) => priors[b] - priors[a])
    ranking.length = 0
    for (let i = 0; i < count; i++)
      ranking.push(simulation.tree.addEdge(ROOT, legal.at(order[i]), priors?.[order[i]] ?? 0))
  }

  /** One more sample for each of the best edges that are not proven. Returns false if all are. */
  private sampleEach(view: View, running: number): boolean {
    const { simulation, ranking } = this
    const { tree } = simulation
    let sampled = 0
    for (let place = 0; place < ranking.length && sampled < running && this.hasWork; place++) {
      const edge = ranking[place]
      if (tree.ending[edge] !== NONE) continue
      sampled++
      let isUpdated = false
      for (; !isUpdated && this.left > 0; this.left--) isUpdated = simulation.iterate(view, edge, tree.visits[edge])
    }
    return sampled > 0
  }

  private rank(lcbWeight: number): void {
    const { tree, rewards } = this.simulation
    const seat = tree.seat[ROOT]
    const range = rewards.range(seat) || 1
    const priority = (edge: number): number => {
      const visits = tree.visits[edge]
      const prior = tree.prior[edge]
      if (visits === 0) return -Number.MAX_VALUE
      if (tree.ending[edge] !== NONE) return tree.value[edge]
      return tree.value[edge] + range * (prior / visits + prior * this.priorWeight - lcbWeight / Math.sqrt(visits))
    }
    this.ranking.sort((a, b) => priority(b) - priority(a))
  }
}

const TREE_OPTIONS: Declarations = {
  iterations: SEARCH_OPTIONS.iterations,
  exploration: {
    type: 'number',
    default: 0.55,
    min: 0,
    max: 10,
    help: 'the weight given to little-tried actions',
  },
}

/** The search of `mcts`, with another evaluator in place of its rollouts. */
export function searchWith<View>(evaluatorFor: (context: BotContext<View>) => Evaluator<View>): Bot<View> {
  return {
    help: 'tree search',
    options: TREE_OPTIONS,
    create: (context) => new SearchPlayer(context, () => evaluatorFor(context)),
    effort: searchEffort,
  }
}

export const mcts: Bot = {
  help: 'information-set Monte Carlo tree search',
  options: { ...SEARCH_OPTIONS, ...TREE_OPTIONS },
  create: (context) => new SearchPlayer(context, (luck) => new RolloutEvaluator(context, luck)),
  effort: searchEffort,
}
