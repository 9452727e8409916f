/**
 * A Metropolis walk over worlds, by swapping two cards, changing a secret or undoing a mix in another way. Its energy
 * counts contradictions. Every change is as likely as its reverse, so the worlds with none are visited about equally.
 */

import type { Random } from '../../random.ts'
import type { Constraint } from './constraint.ts'
import { copyOf, exchange, type World, type Worlds } from './worlds.ts'

const SURVEYED = 24
/** A pool is filled from several starts, in case the agreeing worlds lie in islands. */
const POOL = { size: 64, perStart: 8, spacing: 16 }
/** How many changes are tried for a pool, and how many while it is still empty. */
const EFFORT = { usual: 4000, most: 20_000 }
/** The chance of taking a change that adds 1 to the energy falls from `hot`, and below `cold` the walk starts again. */
const CHANCE = { hot: 0.3, cold: 0.004, cooling: 0.92 }
const STRAYING = 12

export class Walk {
  /** All the constraints. The one that failed last is first, which saves time and changes no answer. */
  private readonly queue: Constraint[]
  /** Those that have been seen to fail, and for each the cards that seem to be at fault. Most never do. */
  private readonly binding = new Map<Constraint, ReadonlySet<unknown>>()
  /** Places in a deal: those whose cards the constraints have been seen to read, and the others. */
  private bound: number[] = []
  private free: number[] = []
  private mixes: number[] = []
  private isSolved = false

  constructor(
    private readonly worlds: Worlds,
    private readonly constraints: readonly Constraint[],
  ) {
    this.queue = constraints.slice()
  }

  agrees(world: World): boolean {
    const { worlds, queue } = this
    worlds.unfold(world)
    if (worlds.missing > 0) return false
    const failed = queue.findIndex((constraint) => !constraint.holds(worlds.values, worlds.isWhole, []))
    if (failed > 0) queue.unshift(...queue.splice(failed, 1))
    return failed < 0
  }

  /** Worlds that agree; or, if none is found, the least contradictory. */
  findPool(random: Random): World[] {
    this.survey(random)
    const pool: World[] = []
    let best = { worlds: pool, energy: Infinity }
    for (let tried = 0; pool.length < POOL.size && tried < (pool.length > 0 ? EFFORT.usual : EFFORT.most); ) {
      let world = this.worlds.draw(random)
      let energy = this.energyOf(world, Infinity)
      for (let chance = CHANCE.hot, found = 0; chance > CHANCE.cold && found < POOL.perStart; tried += POOL.spacing) {
        for (let i = 0; i < POOL.spacing; i++) {
          const next = this.changed(world, random)
          let most = energy
          while (random.fraction() < chance) most++
          const nextEnergy = next === null ? Infinity : this.energyOf(next, most)
          if (next !== null && nextEnergy <= most) [world, energy] = [next, nextEnergy]
          if (energy === 0 && found === 0) break
        }
        if (energy === 0 && !this.agrees(world)) energy = this.bindFailures(world)
        if (energy < best.energy) best = { worlds: [], energy }
        if (energy > 0) {
          if (energy === best.energy) best.worlds.push(world)
          chance *= CHANCE.cooling
        } else {
          pool.push(world)
          found++
        }
      }
    }
    this.isSolved = pool.length > 0
    return this.isSolved ? pool : best.worlds
  }

  /** A world near one of the pool, so that a small pool gives many guesses. */
  stray(start: World, random: Random): World {
    const { free } = this
    let world = copyOf(start)
    for (let i = free.length - 1; i > 0; i--) {
      const other = free[random.below(i + 1)]
      if (this.worlds.dealer.maySwap(world.deal, free[i], other)) exchange(world.deal, free[i], other)
    }
    if (!this.isSolved) return world
    for (let i = 0; i < STRAYING; i++) {
      const next = this.changed(world, random)
      if (next !== null && this.energyOf(next, 0) === 0) world = next
    }
    return this.agrees(world) ? world : start
  }

  /** Finds which constraints bind, and which cards and mixes they depend on. */
  private survey(random: Random): void {
    const { worlds } = this
    const reads: number[] = []
    for (let i = 0; i < SURVEYED; i++) this.bindFailures(worlds.draw(random), reads)
    const read = new Set(reads)
    for (const [index, { before, after, picked }] of worlds.mixes.entries()) {
      if (!before.some((node) => read.has(node) || worlds.isSighted(node))) continue
      for (const node of picked === null ? after : [picked, ...after]) read.add(node)
      this.mixes.push(index)
    }
    const places = [...worlds.hidden.keys()]
    this.bound = places.filter((place) => read.has(worlds.hidden[place]))
    this.free = places.filter((place) => !read.has(worlds.hidden[place]))
  }

  /** Makes every constraint that fails in this world a binding one, and returns the world's energy. */
  private bindFailures(world: World, reads: number[] = []): number {
    const { worlds, binding } = this
    worlds.unfold(world)
    const failing = this.constraints.filter((each) => !each.holds(worlds.values, worlds.isWhole, reads))
    for (const each of failing) if (!binding.has(each)) binding.set(each, this.suspectsOf(each, world))
    return this.energyOf(world, Infinity)
  }

  /**
   * The cards for which a constraint fails when they are in every hidden slot, such as a suit that was not followed.
   * Counting them in the energy gives the walk a slope to go down: a hand with one spade is nearer than one with three.
   */
  private suspectsOf(constraint: Constraint, world: World): Set<unknown> {
    const { worlds } = this
    const kinds = [...new Set(worlds.dealer.cards)]
    const suspects = kinds.filter((card) => {
      worlds.unfold(world, card)
      return !constraint.holds(worlds.values, worlds.isWhole, [])
    })
    return new Set(suspects.length < kinds.length ? suspects : [])
  }

  /** It stops counting once the energy is over `most`. */
  private energyOf(world: World, most: number): number {
    const { worlds } = this
    worlds.unfold(world)
    let energy = worlds.missing
    for (const [constraint, suspects] of this.binding) {
      if (energy > most) break
      const reads: number[] = []
      if (constraint.holds(worlds.values, worlds.isWhole, reads)) continue
      let blamed = 0
      for (const node of reads) if (suspects.has(worlds.values[node])) blamed++
      energy += Math.max(1, blamed)
    }
    return energy
  }

  /** The world with one thing changed, or null if the change that was drawn is none or is not allowed. */
  private changed(world: World, random: Random): World | null {
    const { bound, mixes } = this
    const { dealer, secrets } = this.worlds
    const { deal } = world
    const ways = 3 * (bound.length + secrets.length) + mixes.length
    if (ways === 0) return null
    const way = random.below(ways)
    if (way < 3 * bound.length) {
      const [first, second] = [bound[way % bound.length], random.below(deal.length)]
      if (dealer.cards[deal[first]] === dealer.cards[deal[second]] || !dealer.maySwap(deal, first, second)) return null
      const next = { ...world, deal: deal.slice() }
      exchange(next.deal, first, second)
      return next
    }
    if (way < ways - mixes.length) {
      const at = way % secrets.length
      const { among } = secrets[at]
      return { ...world, secrets: world.secrets.with(at, among[random.below(among.length)]) }
    }
    const at = mixes[ways - 1 - way]
    const undoing = world.undoing[at]
    if (typeof undoing === 'number') return { ...world, undoing: world.undoing.with(at, random.fraction()) }
    const order = undoing.slice()
    exchange(order, random.below(order.length), random.below(order.length))
    return { ...world, undoing: world.undoing.with(at, order) }
  }
}
