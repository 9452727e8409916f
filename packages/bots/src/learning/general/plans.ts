// Cards that only work together. Each alone is a bad move, so a policy gradient drops both before it meets them
// together. Here a seat sometimes follows a *plan*: to make two moves that its policy neglects, as soon as it can. Plans
// are the arms of a bandit (UCB1), and the policy imitates a plan as far as that has proved better than its own play.

import type { Random } from '@townsim/engine/random'
import { Moments } from './moments.ts'

/** The share of tries that go to a plan drawn at random, and the most plans that are remembered. */
const FRESH_SHARE = 0.5
const MOST_PLANS = 2000
/** A plan's worth is the mean of about its last so many games, since the policy around it keeps changing. */
const WINDOW = 60
/** A gain counts as far as it exceeds so many standard errors. */
const Z_SCORE = 2

/** The heads of the moves to be made, one for each time. */
export type Plan = readonly number[]

/** Each plan, with the count, mean and variance of its games' rewards, in standard deviations from the usual. */
export type SavedPlans = readonly (readonly [Plan, readonly number[]])[]

/** Notes, in one game, which heads a seat was often offered and was unlikely ever to take. */
export class Neglect {
  private readonly heads = new Map<number, { offers: number; expected: number }>()

  add(head: number, chance: number): void {
    const seen = this.heads.get(head)
    if (seen === undefined) this.heads.set(head, { offers: 1, expected: chance })
    else {
      seen.offers++
      seen.expected += chance
    }
  }

  neglected(): number[] {
    return [...this.heads].flatMap(([head, { offers, expected }]) => (offers >= 4 && expected < 0.5 ? head : []))
  }
}

export class Plans {
  private readonly tried = new Map<string, { plan: Plan; rewards: Moments }>()

  constructor(saved: SavedPlans) {
    for (const [plan, moments] of saved) this.tried.set(plan.join(), { plan, rewards: new Moments(...moments) })
  }

  saved(): SavedPlans {
    return [...this.tried.values()].map(({ plan, rewards }) => [plan, rewards.saved()])
  }

  /** A plan to try: a new one from these `neglected` heads, or the most promising so far. */
  next(neglected: readonly number[], random: Random): Plan {
    if (random.fraction() >= FRESH_SHARE) return this.mostPromising()
    if (neglected.length === 0) return []
    const pair = [0, 1].map(() => neglected[random.below(neglected.length)])
    return (random.below(3) === 0 ? [...pair, ...pair] : pair).sort((a, b) => a - b)
  }

  record(plan: Plan, reward: number): void {
    const found = this.tried.get(plan.join()) ?? { plan, rewards: new Moments() }
    if (this.tried.size < MOST_PLANS) this.tried.set(plan.join(), found)
    found.rewards.add(reward, WINDOW)
  }

  /** How much better than the policy a plan is shown to be, if at all. */
  provenGain(plan: Plan): number {
    const { mean = 0, count = 1 } = this.tried.get(plan.join())?.rewards ?? {}
    return Math.max(0, mean - Z_SCORE / Math.sqrt(count))
  }

  private mostPromising(): Plan {
    let best: Plan = []
    let bound = 0
    for (const { plan, rewards } of this.tried.values()) {
      const upper = rewards.mean + 1 / Math.sqrt(rewards.count)
      if (upper > bound) [best, bound] = [plan, upper]
    }
    return best
  }
}
