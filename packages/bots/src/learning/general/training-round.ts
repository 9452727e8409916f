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

/** A training too long for so many steps takes more games to a step, at a higher rate: more steps would add only noise. */
const GAMES_A_STEP = 2
const MOST_STEPS = 20_000
const INITIAL_WEIGHT = 0.1
/** At the start of a training and at its end. */
const RATE = [0.0035, 0.0002]
const ENTROPY_WEIGHT = [0.02, 0.005]
const FLOOR_WEIGHT = [0.04, 0]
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

function interpolate([first, last]: readonly number[], progress: number): number {
  return first + (last - first) * progress
}

export class TrainingRound {
  readonly policy: PolicyNet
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
    const { shape, from, to, games, before, progress } = this.batch
    const perStep = Math.max(GAMES_A_STEP, Math.round(games / MOST_STEPS))
    const rate = interpolate(RATE, progress) * Math.sqrt(perStep / GAMES_A_STEP)
    const { net, table } = this.policy
    for (let game = from; game <= to; game++) {
      this.learnFrom(game)
      net.backward()
      const played = before + game - from + 1
      if (played % perStep === 0 || game === to) net.step(rate, Math.ceil(played / perStep), 1, table.count)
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

  private learnFrom(game: number): void {
    const { environment, trainers, plans, rewards, random } = this
    const { progress } = this.batch
    const learners = environment.learners(game)
    const freeSeat = learners[random.below(learners.length)]
    const isVaried = environment.isSelfPlay && this.happens(VARIED)
    const plan: Plan = !isVaried && this.happens(PLANNED) ? plans.next(this.neglected, random) : []
    const neglect = plan.length === 0 && this.happens(PLANNED) ? new Neglect() : undefined
    for (const seat of learners)
      trainers[seat].begin(
        seat === freeSeat
          ? { plan, gain: plans.provenGain(plan), neglect }
          : { avoiding: isVaried ? random.next() : undefined },
      )
    environment.play(game, trainers)
    this.neglected = neglect?.neglected() ?? this.neglected
    for (const seat of learners) {
      const ending = this.reward.endingFor(seat, progress)
      if (plan.length === 0 && !isVaried) rewards.add(ending.reward, REWARD_WINDOW)
      else if (plan.length > 0 && seat === freeSeat) plans.record(plan, rewards.zScore(ending.reward))
      trainers[seat].learn(ending, interpolate(ENTROPY_WEIGHT, progress), interpolate(FLOOR_WEIGHT, progress))
    }
  }

  private happens({ share, from, to }: typeof VARIED): boolean {
    const { progress } = this.batch
    return progress >= from && progress < to && this.random.fraction() < share
  }
}
