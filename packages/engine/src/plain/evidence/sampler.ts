/**
 * Draws worlds that meet some constraints. Where a fair share of all worlds do, it draws until one does, which is exactly
 * uniform. Otherwise it fills a pool once, and each guess takes a short random walk from a world of the pool.
 */

import { Random } from '../../random.ts'
import type { Constraint } from './constraint.ts'
import { Walk } from './walk.ts'
import { copyOf, type World, type Worlds } from './worlds.ts'

/** Rejection is used if this many of the first worlds that are tried agree. */
const PILOT = { tries: 100, hits: 4 }
const MOST_REJECTIONS = 300
/** Where only secrets are hidden, and they have no more combinations than this, all are listed. */
const MOST_LISTED = 10_000

export class Sampler {
  private readonly walk: Walk
  private readonly isCommon: boolean
  private readonly listed: World[]
  private pool: World[] | null = null

  constructor(
    private readonly worlds: Worlds,
    constraints: readonly Constraint[],
  ) {
    // A stream of its own, so that a guess does not depend on the guesses that were made before it.
    const random = new Random()
    this.walk = new Walk(worlds, constraints)
    let hits = 0
    for (let tries = 0; tries < PILOT.tries && hits < PILOT.hits; tries++)
      if (this.walk.agrees(worlds.draw(random))) hits++
    this.isCommon = hits === PILOT.hits
    this.listed = this.isCommon ? [] : this.listAll(random)
  }

  draw(random: Random): World {
    const { worlds, walk, listed } = this
    if (listed.length > 0) return listed[random.below(listed.length)]
    for (let tries = 0; this.isCommon && tries < MOST_REJECTIONS; tries++) {
      const world = worlds.draw(random)
      if (walk.agrees(world)) return world
    }
    this.pool ??= walk.findPool(new Random())
    return walk.stray(this.pool[random.below(this.pool.length)], random)
  }

  private listAll(random: Random): World[] {
    const { worlds, walk } = this
    const count = worlds.secrets.reduce((product, { among }) => product * among.length, 1)
    if (worlds.hidden.length > 0 || count > MOST_LISTED) return []
    const world = worlds.draw(random)
    const found: World[] = []
    for (let number = 0; number < count; number++) {
      let rest = number
      for (const [at, { among }] of worlds.secrets.entries()) {
        world.secrets[at] = among[rest % among.length]
        rest = Math.floor(rest / among.length)
      }
      if (walk.agrees(world)) found.push(copyOf(world))
    }
    return found
  }
}
