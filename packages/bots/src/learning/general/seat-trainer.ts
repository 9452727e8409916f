// One seat of the actor-critic, with λ-returns (Sutton and Barto, "Reinforcement Learning", chapters 12 and 13). It
// plays a game by the net's policy, and at the end sets the gradient of each of its decisions.

import type { Actions } from '@townsim/engine/actions'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../../bot.ts'
import type { TrainingEnvironment } from '../learner.ts'
import { discount, type PayoffScale } from '../payoff-scale.ts'
import type { Input } from './inputs.ts'
import type { Moments } from './moments.ts'
import type { Neglect, Plan } from './plans.ts'
import type { PolicyNet } from './policy-net.ts'

/** How far later results count against the critic's own estimate. */
const LAMBDA = 0.94
/** The weights of the critic's errors, on the return and on the payoffs, beside the actor's. */
const RETURN_WEIGHT = 0.5
const PAYOFF_WEIGHT = 0.25
const AVOIDED_SHARE = 1 / 3
const ADVANTAGE_WINDOW = 5000

/** How a seat departs from the policy in one game, and what it notes. */
export interface Exploration {
  /** If given, the seat avoids a share of the heads, picked by hashing with this salt. */
  readonly avoiding?: number
  readonly plan?: Plan
  /** How strongly the policy imitates the plan. */
  readonly gain?: number
  readonly neglect?: Neglect
}

/** How a game ended, for one seat. */
export interface Ending {
  readonly reward: number
  /** Normalized, from its own seat on. */
  readonly payoffs: number[]
  readonly scale: PayoffScale
}

interface Decision {
  readonly row: number
  readonly count: number
  readonly chosen: number
  /** The game's length, and the tape's `clearings`. */
  readonly length: number
  readonly clearings: number
  /** Whether a plan overruled the policy. */
  readonly isForced: boolean
}

/** A number from 0 to 1 that depends on these two alone. */
function hashed(salt: number, head: number): number {
  const first = Math.imul(salt ^ Math.imul(head, 0x9e3779b1), 0x85ebca6b)
  const second = Math.imul(first ^ (first >>> 15), 0xc2b2ae35)
  return ((second ^ (second >>> 13)) >>> 0) / 2 ** 32
}

export class SeatTrainer implements Player {
  private readonly decisions: Decision[] = []
  private exploration: Exploration = {}
  private planned: number[] = []
  private avoided: ((head: Input) => boolean) | undefined

  constructor(
    private readonly environment: TrainingEnvironment,
    private readonly policy: PolicyNet,
    private readonly advantages: Moments,
  ) {}

  begin(exploration: Exploration): void {
    const { avoiding, plan = [] } = exploration
    this.exploration = exploration
    this.planned = [...plan]
    this.avoided = avoiding === undefined ? undefined : ({ head }) => hashed(avoiding, head) < AVOIDED_SHARE
    this.decisions.length = 0
  }

  choose(view: unknown, legal: Actions, random: Random): number {
    const { policy } = this
    const { net, heads } = policy
    // In a game too long for the tape, only the last stretch is learned from.
    if (!policy.hasRoom) net.clear()
    const row = policy.weigh(view, legal, 1, random, legal.count > 2 ? this.avoided : undefined)
    const { count } = policy
    const { neglect } = this.exploration
    for (let i = 0; neglect !== undefined && i < count; i++) neglect.add(heads[i].head, net.chances[row + i])
    const drawn = net.draw(row, count, random)
    const chosen = this.takePlanned() ?? drawn
    const { length } = this.environment
    this.decisions.push({ row, count, chosen, length, clearings: net.clearings, isForced: chosen !== drawn })
    return legal.at(policy.places[chosen])
  }

  learn({ reward, payoffs, scale }: Ending, entropyWeight: number, floorWeight: number): void {
    const { decisions, advantages } = this
    const { net } = this.policy
    const { scores } = net
    let target = reward
    let now = this.environment.length
    for (let at = decisions.length - 1; at >= 0 && decisions[at].clearings === net.clearings; at--) {
      const { row, count, chosen, length, isForced } = decisions[at]
      const left = discount(scale, now - length)
      now = length
      // What follows a forced move says nothing of the policy's own, so there the critic's estimate stands.
      const errorAt = (critic: number, value: number): number => (isForced ? 0 : left * value - scores[critic])
      const error = errorAt(row + count, target)
      if (!isForced) advantages.add(error, ADVANTAGE_WINDOW)
      const advantage = isForced ? (this.exploration.gain ?? 0) : error / Math.sqrt(advantages.variance + 1e-4)
      net.reinforce(row, count, chosen, advantage, entropyWeight, floorWeight)
      net.setDelta(row + count, RETURN_WEIGHT * error)
      target = scores[row + count] + LAMBDA * error
      for (let after = 0; after < payoffs.length; after++) {
        const critic = row + count + 1 + after
        const gap = errorAt(critic, payoffs[after])
        net.setDelta(critic, (PAYOFF_WEIGHT * gap) / payoffs.length)
        payoffs[after] = scores[critic] + LAMBDA * gap
      }
    }
  }

  /** The first option that is still in the plan, which is then struck off. */
  private takePlanned(): number | undefined {
    const { planned } = this
    const { heads, count } = this.policy
    for (let i = 0; planned.length > 0 && i < count; i++) {
      const place = planned.indexOf(heads[i].head)
      if (place < 0) continue
      planned.splice(place, 1)
      return i
    }
    return undefined
  }
}
