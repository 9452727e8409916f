// Adventure Town's learner: the size of its net, its training schedule, and the player that a trained net makes. The
// algorithm is in `actor-critic-trainer.ts`.

import type { Actions } from '@townsim/engine/actions'
import { REROLLING } from '@townsim/engine/adventure-town/agenda'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { NUMBERING } from '@townsim/engine/adventure-town/public-state'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import { rulesFor } from '@townsim/engine/adventure-town/rules-for'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import type { Learner, Model } from '../learning/learner.ts'
import { Net } from '../learning/net.ts'
import { memoize } from '../memoize.ts'
import { ActorCriticTrainer } from './actor-critic-trainer.ts'
import { FeatureEncoder } from './feature-encoder.ts'
import { TownHabits } from './habits.ts'
import { ALL_INPUTS, ANSWER_WEIGHTS, CLAIMS, CRITIC, lackedBy, PICK, WRITE } from './inputs.ts'
import { Planner } from './planner.ts'
import { priorFor, TRAINING_GAMES, trainingGames } from './priors.ts'
import { TUNED } from './weights.ts'

/** Rows of the tape: for the widest choice, which is of claims, and for a long game. */
const CHOICE_ROWS = 800
const GAME_ROWS = 32_000
/** Games in a batch, and the initial learning rate, which falls to a twentieth. */
const BATCH = 4
const RATE = 0.003
/** The rate for picking heroes and for claiming, which have few inputs and differ most from one variant to another. */
const QUICK_RATE = 0.0075
/** A training longer than this takes larger batches, since more steps would only add noise. */
const USUAL_GAMES = 20_000
/** The initial weight of the entropy bonus. */
const ENTROPY_WEIGHT = 0.002
const INVERSE_TEMPERATURE = 8
export const UNITS = 32

export function batchFor(games: number): number {
  return Math.max(BATCH, Math.round((BATCH * games) / USUAL_GAMES))
}

export function townNet(rows: number): Net {
  return new Net({ inputs: ALL_INPUTS, units: UNITS, rows, pairs: 16 * rows })
}

/** A trained model's net. A model that lacks some inputs is spread over the others. */
export const netOf = memoize(({ weights }: Model) => {
  const net = townNet(CHOICE_ROWS)
  const lacked = new Set(lackedBy(weights.length / UNITS))
  for (let input = 0, row = 0; input < ALL_INPUTS; input++)
    if (!lacked.has(input)) net.numbers.set(weights.slice(row * UNITS, ++row * UNITS), input * UNITS)
  if (lacked.size > 0) for (const [input, weight] of ANSWER_WEIGHTS) net.setLinearWeight(input, weight)
  return net
})

/**
 * Samples each action from the net's policy, sharpened except for the quest's number, where a mixed strategy matters.
 * Rerolls are too rare to learn, so a planner decides them.
 */
export class NetPlayer implements Player<SeatView> {
  readonly encoder: FeatureEncoder
  private readonly planner: Planner

  constructor(
    rules: Rules,
    private readonly net: Net,
  ) {
    this.encoder = new FeatureEncoder(rules, net)
    this.planner = new Planner(rules, TUNED)
  }

  /** Returns the row of the first legal action. */
  weigh(view: SeatView, legal: Actions, inverseTemperature: number): number {
    this.net.clear()
    this.encoder.encode(view, legal)
    return this.net.weigh(inverseTemperature)
  }

  choose(view: SeatView, legal: Actions, random: Random): number {
    if (view.table.agenda.question === REROLLING) return this.planner.choose(view, legal, random)
    const isFirstNumber = view.table.phase === NUMBERING && view.quest.numbered === 0
    const row = this.weigh(view, legal, isFirstNumber ? 1 : INVERSE_TEMPERATURE)
    return legal.at(this.net.draw(row, legal.count, random))
  }

  reset(): void {
    this.encoder.opponents.reset()
  }
}

const trainerOf = memoize((match: AdventureTownMatch) => new ActorCriticTrainer(match, townNet(GAME_ROWS)))

export const townLearner: Learner<SeatView, null> = {
  method: 'town-net',
  effort: 1.5,
  start({ isSelfPlay, match, seed }) {
    const { players, rules } = match as AdventureTownMatch
    const weights = priorFor(seed)
    const numbers = new Float32Array(2 * weights.length + players).fill(1 / players, -players)
    numbers.set(weights)
    // A best response is there to find what nobody has thought of, so it gets the longest training.
    return { shape: null, numbers, games: isSelfPlay ? trainingGames(rules) : TRAINING_GAMES.unfamiliar }
  },
  practise(environment, { numbers, from, to, games, before, progress }) {
    const match = environment.match as AdventureTownMatch
    const trainer = trainerOf(match)
    const { net } = trainer
    // A short training keeps near its prior, since it has no time to settle again.
    const boldness = Math.min(1, Math.sqrt(games / TRAINING_GAMES.unfamiliar))
    const [usual, quick] = [boldness * RATE, QUICK_RATE].map((rate) => rate * (1 - 0.95 * progress))
    const batch = batchFor(games)
    const schedule = {
      entropyWeight: ENTROPY_WEIGHT * (1 - 0.8 * progress),
      earliness: boldness * Math.max(0, 1 - 2 * progress),
    }
    net.numbers.set(numbers.subarray(0, net.numbers.length))
    trainer.baselines.set(numbers.subarray(net.numbers.length))
    match.watcher = trainer
    for (let game = from; game <= to; game++) {
      environment.play(game, trainer.players)
      trainer.learnFromGame(environment, environment.learners(game), schedule)
      const played = game - from + 1
      if (played % batch !== 0 && game < to) continue
      const steps = Math.ceil((before + played) / batch)
      net.step(usual, steps, 0, PICK.head)
      net.step(quick, steps, PICK.head, WRITE.head)
      net.step(usual, steps, WRITE.head, CLAIMS.head)
      net.step(quick, steps, CLAIMS.head, CRITIC.head)
      net.step(usual, steps, CRITIC.head)
    }
    numbers.set(net.numbers)
    numbers.set(trainer.baselines, net.numbers.length)
  },
  keep: (_shape, numbers) => numbers.subarray(0, ALL_INPUTS * UNITS),
  fits: ({ weights }) => lackedBy(weights.length / UNITS) !== undefined,
  habits: (model, { options }) => new TownHabits(rulesFor(options as AdventureTownOptions), netOf(model)),
  player: (model, { options }) => new NetPlayer(rulesFor(options as AdventureTownOptions), netOf(model)),
}
