/**
 * Makes guesses agree with what a seat has seen happen: clues, and moves that were legal. The rules are not told to
 * explain themselves. Instead, past steps are run again in an imagined world, which agrees if they look the same.
 */

import { Random } from '../../random.ts'
import { type Deal, Dealer } from '../dealer.ts'
import type { Information } from '../information.ts'
import { Constraint } from './constraint.ts'
import type { GameRecord } from './game-record.ts'
import type { History } from './history.ts'
import { Sampler } from './sampler.ts'
import type { Step } from './step.ts'
import { Worlds } from './worlds.ts'

/** Of the steps that bear on what is hidden now, only this many of the latest count. */
const MOST_STEPS = 150
/** A step that fails without reading anything that is still hidden is tried in this many worlds before it is left out. */
const PROBES = 3
/** Steps can be traced if so many deals fit their past before more than so many do not. */
const TRACED = { whole: 6, broken: 6 }

/** Draws a deal, and a value for each secret of the state in the order in which `copyState` meets them. */
export type Guesser = (random: Random) => { deal: Deal; secrets: unknown[] }

/** One seat's evidence in one game. */
export class Evidence {
  private readonly constraints = new WeakMap<Step, Constraint>()
  private isLost = false

  constructor(private readonly history: History) {}

  /** Null if nothing that has happened bears on what is hidden. It stays valid when the game moves on. */
  guesser(record: GameRecord, state: unknown, memory: Information): Guesser | null {
    const { history } = this
    this.isLost ||= !history.catchUp(record, state)
    if (this.isLost) return null
    const live = this.liveNodes()
    history.steps = history.steps.filter(({ unseen }) => [...unseen].some((node) => live.has(node)))
    if (history.steps.length === 0) return null
    const dealer = new Dealer(memory)
    const recent = this.traceable(dealer, live)
    const steps = this.informative(recent, this.worldsFor(recent, dealer, live)).slice(-MOST_STEPS)
    if (steps.length === 0) return null
    const worlds = this.worldsFor(steps, dealer, live)
    const constraints = steps.map((step) => this.constraintOf(step))
    const sampler = new Sampler(worlds, constraints)
    const places = history.now.secrets.map((node) => worlds.secrets.findIndex((secret) => secret.node === node))
    return (random) => {
      const { deal, secrets } = sampler.draw(random)
      return { deal, secrets: places.map((place) => secrets[place]) }
    }
  }

  /** The nodes that are hidden now, and the earlier ones whose cards may have become those. */
  private liveNodes(): Set<number> {
    const { now, mixes, sighted, steps } = this.history
    const live = new Set<number>()
    const add = (nodes: readonly number[]): void => {
      for (const node of nodes) if (sighted[node] === undefined) live.add(node)
    }
    for (const nodes of [...now.piles, now.secrets]) add(nodes)
    for (const { before, after, picked } of mixes.slice(steps[0]?.firstMix).reverse())
      if ((picked !== null && live.has(picked)) || after.some((node) => live.has(node))) add(before)
    return live
  }

  /**
   * The latest steps, as far back as most deals can be traced. Card counting is loose about a hand that keeps taking in
   * both seen and unseen cards, and a search for the few deals that fit all its past would take seconds at each decision.
   */
  private traceable(dealer: Dealer, live: ReadonlySet<number>): Step[] {
    const random = new Random()
    let { steps } = this.history
    for (; steps.length > 1; steps = steps.slice(steps.length >> 1)) {
      const worlds = this.worldsFor(steps, dealer, live)
      let whole = 0
      for (let tried = 0; whole < TRACED.whole && tried - whole <= TRACED.broken; tried++) {
        worlds.unfold(worlds.draw(random))
        if (worlds.missing === 0) whole++
      }
      if (whole === TRACED.whole) break
    }
    return steps
  }

  /** The steps in which the rules read something that may still be hidden. */
  private informative(steps: Step[], worlds: Worlds): Step[] {
    const random = new Random()
    const informative = new Set<Step>()
    let unsure = steps
    for (let probe = 0; probe < PROBES && unsure.length > 0; probe++) {
      worlds.unfold(worlds.draw(random))
      unsure = unsure.filter((step) => {
        const reads: number[] = []
        const holds = this.constraintOf(step).holds(worlds.values, worlds.isWhole, reads)
        if (reads.some((node) => worlds.live.has(node))) informative.add(step)
        return !holds && !informative.has(step)
      })
    }
    return steps.filter((step) => informative.has(step))
  }

  private worldsFor(steps: readonly Step[], dealer: Dealer, live: ReadonlySet<number>): Worlds {
    const { now, mixes, sighted, among } = this.history
    const isUnseen = (node: number): boolean => sighted[node] === undefined
    const hidden = now.piles.flatMap((nodes) => nodes.filter(isUnseen))
    const secrets = [...among]
      .filter(([node]) => isUnseen(node) && (live.has(node) || steps.some(({ unseen }) => unseen.has(node))))
      .map(([node, among]) => ({ node, among }))
    const unknown = mixes.slice(steps[0].firstMix).filter(({ before }) => before.some(isUnseen))
    return new Worlds(dealer, hidden, secrets, unknown, sighted.slice(), live)
  }

  private constraintOf(step: Step): Constraint {
    const constraint = this.constraints.get(step) ?? new Constraint(step, this.history.stage)
    this.constraints.set(step, constraint)
    return constraint
  }
}
