// A round of the general learner's training: a small step of RMSProp after every few games.

import type { Random } from '@townsim/engine/random'
import type { LearnedParameters, TrainingBatch, TrainingEnvironment } from '../learner.ts'
import { MOST_INPUTS } from './inputs.ts'
import { Moments } from './moments.ts'
import { Neglect, type Plan, Plans } from './plans.ts'
import { PolicyNet } from './policy-net.ts'
import { Reward } from './reward.ts'
import { SeatTrainer } from './seat-trainer.ts'
import type { GeneralShape } from './shape.ts'

const GAMES_A_STEP = 2
const INITIAL_WEIGHT = 0.1
/** At the start of a training and at its end. */
const RATE = [0.0025, 0.0002]
const EXPLORING = [0.05, 0.01]
/**
 * In this share of games every seat but one avoids some moves. Otherwise all may learn to fight over one card, and none
 * what to do when it is let go.
 */
const VARIED = { share: 0.3, from: 0, to: 0.7 }
/** In this share of the other games one seat follows a plan. */
const PLANNED = { share: 0.4, from: 0.1, to: 0.85 }
const REWARD_WINDOW = 500
/** The tape holds so many of the largest decisions, or thousands of ordinary ones. */
const TAPE = 16

function between([first, last]: readonly number[], progress: number): number {
  return first + (last - first) * progress
}

export class TrainingRound {
  private readonly policy: PolicyNet
  private readonly trainers: SeatTrainer[]
  private readonly reward: Reward
  private readonly plans: Plans
  private readonly advantages: Moments
  private readonly rewards: Moments
  private neglected: readonly number[] = []

  constructor(
    private readonly environment: TrainingEnvironment,
    private readonly batch: TrainingBatch<GeneralShape>,
    private readonly random: Random,
  ) {
    const { shape, numbers } = batch
    this.policy = new PolicyNet(environment, shape, MOST_INPUTS, TAPE, (input, isRandom) => {
      if (isRandom) this.policy.net.randomizeInput(input, random, INITIAL_WEIGHT)
    })
    this.policy.net.load(numbers)
    this.reward = new Reward(environment, shape.reward)
    this.plans = new Plans(shape.plans)
    this.advantages = new Moments(...shape.advantages)
    this.rewards = new Moments(...shape.rewards)
    this.trainers = Array.from(
      { length: shape.players },
      () => new SeatTrainer(environment, this.policy, this.advantages),
    )
  }

  play(): LearnedParameters<GeneralShape> {
    const { shape, from, to, before, progress } = this.batch
    const { net, table } = this.policy
    for (let game = from; game <= to; game++) {
      this.learnFrom(game)
      net.backward()
      const played = before + game - from + 1
      if (played % GAMES_A_STEP === 0 || game === to)
        net.step(between(RATE, progress), Math.ceil(played / GAMES_A_STEP), 1, table.count)
    }
    return {
      shape: {
        ...shape,
        inputs: table.saved(),
        reward: this.reward.saved(),
        advantages: this.advantages.saved(),
        rewards: this.rewards.saved(),
        plans: this.plans.saved(),
      },
      numbers: net.saved(table.count),
    }
  }

  /** The pairs of an input and its value that a game takes, on the mean: a measure of its cost. */
  pairsPerGame(): number {
    const { from, to } = this.batch
    const { net } = this.policy
    let pairs = 0
    for (let game = from; game <= to; game++) {
      this.learnFrom(game)
      pairs += net.pairs
      net.clear()
    }
    return pairs / (to - from + 1)
  }

  private learnFrom(game: number): void {
    const { environment, trainers, plans, rewards, random } = this
    const { progress } = this.batch
    const learners = environment.learners(game)
    const free = learners[random.below(learners.length)]
    const isVaried = environment.isSelfPlay && this.happens(VARIED)
    const plan: Plan = !isVaried && this.happens(PLANNED) ? plans.next(this.neglected, random) : []
    const neglect = plan.length === 0 && this.happens(PLANNED) ? new Neglect() : undefined
    for (const seat of learners)
      trainers[seat].begin(
        seat === free
          ? { plan, gain: plans.provenGain(plan), neglect }
          : { avoiding: isVaried ? random.next() : undefined },
      )
    environment.play(game, trainers)
    this.neglected = neglect?.neglected() ?? this.neglected
    for (const seat of learners) {
      const ending = this.reward.endingFor(seat, progress)
      if (plan.length === 0 && !isVaried) rewards.add(ending.reward, REWARD_WINDOW)
      else if (plan.length > 0 && seat === free) plans.record(plan, rewards.zScore(ending.reward))
      trainers[seat].learn(ending, between(EXPLORING, progress))
    }
  }

  private happens({ share, from, to }: typeof VARIED): boolean {
    const { progress } = this.batch
    return progress >= from && progress < to && this.random.fraction() < share
  }
}
