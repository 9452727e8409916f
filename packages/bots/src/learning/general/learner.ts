// The learner for any game: an actor-critic that reads views, moves and a sheet's columns as they are.
//
// `survey.ts` finds how the views are laid out; `view-encoder.ts` and `move-encoder.ts` write them as inputs;
// `training-round.ts` plays the games, from which `seat-trainer.ts` learns; and `plans.ts` looks for combinations.

import { PlainMatch } from '@townsim/engine/plain/match'
import type { PlainView } from '@townsim/engine/plain/table'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../../bot.ts'
import type { ConfiguredGame, LearnedParameters, Learner, Model, TrainingEnvironment } from '../learner.ts'
import { PayoffScaleFinder } from '../payoff-scale.ts'
import { contentReader, PolicyNet, UNITS } from './policy-net.ts'
import { ScoreSignFinder } from './reward.ts'
import { type GeneralShape, isPlayable } from './shape.ts'
import { Survey } from './survey.ts'
import { TrainingRound } from './training-round.ts'

/** In play the policy's scores are multiplied by this, which drops exploratory moves but still lets it bluff. */
const INVERSE_TEMPERATURE = 3
/** Random games are surveyed for so many decisions, and more are played for their endings. */
const SURVEYED = 2000
const ENDINGS = { fewest: 30, most: 1000, decisions: 10_000 }
/** A default training has at most so many games for each decision in a game: more decisions share the credit for a win. */
const GAMES_A_DECISION = 4000
/** A game of LARGE_GAME work (about Dominion's) or more gets MOST_WORK; a smaller one less, by the fourth root. */
const LARGE_GAME = 80_000
const MOST_WORK = 3.2e8
const FEWEST_GAMES = 2000
/** The cost is measured on a few games, and again after a pilot training, since play that learns has other games. */
const COSTED_GAMES = 10
const PILOT = { games: 400, work: 3e6 }

/** Plays at random, and gives the shape that a training starts from, with the decisions in a game. */
function survey(environment: TrainingEnvironment): { shape: GeneralShape; decisions: number } {
  const { match } = environment
  const content = contentReader(environment)
  const [views, scale, score] = [new Survey(match.players), new PayoffScaleFinder(), new ScoreSignFinder()]
  let decisions = 0
  const explorer: Player = {
    choose(view, legal, random) {
      const isAtOnce = match instanceof PlainMatch && match.isChoosingAtOnce
      const action = legal.pick(random)
      const move = match instanceof PlainMatch ? (view as PlainView).move(action) : undefined
      if (decisions++ < SURVEYED) views.add(content(view), match.seat, isAtOnce, move)
      return action
    },
  }
  const players = Array.from({ length: match.players }, () => explorer)
  let games = 0
  while (games < ENDINGS.fewest || (games < ENDINGS.most && decisions < ENDINGS.decisions)) {
    views.beginGame()
    environment.play(++games, players)
    scale.add(environment, games)
    score.add(environment, games)
  }
  const shape = {
    players: match.players,
    seatField: views.seatField,
    roles: views.roles(),
    hasManyRanks: views.hasManyRanks,
    inputs: { names: [], moments: {} },
    reward: { scale: scale.scale(environment), scoreSign: score.sign(environment), scores: [] },
    advantages: [],
    rewards: [],
    plans: [],
  }
  return { shape, decisions: decisions / games }
}

function workPerGame(environment: TrainingEnvironment, start: LearnedParameters<GeneralShape>, random: Random): number {
  let learned = start
  const train = (games: number): number => {
    const batch = { ...learned, from: 1, to: games, games, before: 0, progress: 0 }
    const round = new TrainingRound(environment, batch, random)
    learned = round.play()
    return 1 + round.policy.work / games
  }
  train(Math.ceil(Math.min(PILOT.games, PILOT.work / train(COSTED_GAMES))))
  return train(COSTED_GAMES)
}

const policies = new WeakMap<Model, { game: object; policy: PolicyNet }>()

/** A trained model's net. Its players share it, since it keeps nothing from one decision to the next. */
export function policyOf(model: Model<GeneralShape>, rulebook: ConfiguredGame): PolicyNet {
  const kept = policies.get(model)
  if (kept?.game === rulebook.game) return kept.policy
  const policy = new PolicyNet(rulebook, model.shape, model.weights.length / UNITS, 1)
  policy.net.numbers.set(model.weights)
  policies.set(model, { game: rulebook.game, policy })
  return policy
}

export const generalLearner: Learner<unknown, GeneralShape> = {
  method: 'actor-critic',
  effort: 10,
  start(environment, random) {
    const { shape, decisions } = survey(environment)
    const numbers = new Float32Array(2 * UNITS)
    const work = workPerGame(environment, { shape, numbers }, random)
    const budget = MOST_WORK * Math.sqrt(Math.sqrt(Math.min(1, work / LARGE_GAME)))
    const games = Math.min(GAMES_A_DECISION * decisions, budget / work)
    return { shape, numbers, games: Math.max(FEWEST_GAMES, Number(games.toPrecision(2))) }
  },
  practise: (environment, batch, random) => new TrainingRound(environment, batch, random).play(),
  keep: (_shape, numbers) => numbers.subarray(0, numbers.length / 2),
  fits: isPlayable,
  player(model, rulebook) {
    const policy = policyOf(model, rulebook)
    return {
      choose(view, legal, random) {
        policy.net.clear()
        const row = policy.weigh(view, legal, INVERSE_TEMPERATURE, random)
        return legal.at(policy.places[policy.net.draw(row, policy.count, random)])
      },
      reset() {},
    }
  },
}
