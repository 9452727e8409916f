// Trains one of Adventure Town's priors from nothing, by the game's own learner, with another variant for each step.

import { adventureTown, legalActions, OVER, Random } from '@townsim/engine'
import { Actions } from '@townsim/engine/actions'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { resolveOptions } from '@townsim/engine/game'
import {
  ALL_INPUTS,
  ANSWER_WEIGHTS,
  ANSWERS,
  BUY,
  CLAIMS,
  CRITIC,
  CROSS,
  DRAFT,
  KINDS,
  PICK,
  SPEND,
  WRITE,
} from '../src/adventure-town/inputs.ts'
import { batchFor, townLearner, townNet, UNITS } from '../src/adventure-town/learner.ts'
import { LEVELS, MIDDLE } from '../src/adventure-town/priors.ts'
import type { TrainingEnvironment } from '../src/learning/learner.ts'
import { anyVariant } from './variants.ts'

const GAMES = 240_000

const HEADS = [CROSS, PICK, WRITE, DRAFT, SPEND, BUY, CLAIMS, CRITIC, ANSWERS]
  .map(({ head }) => head)
  .concat(CRITIC.nobodyHead)

/**
 * Initial linear weights for what anyone who has read the rules knows, so that the first games of a training finish.
 */
const INITIAL_WEIGHTS: readonly (readonly [input: number, weight: number])[] = [
  [CROSS.potential, 3],
  [PICK.doomed, -8],
  [WRITE.same, 2],
  [DRAFT.needed, 2],
  [DRAFT.exact, 4],
  [DRAFT.near, 4],
  [SPEND.pay, 3],
  [SPEND.potential, 3],
  [SPEND.pass, -2],
  [SPEND.claimLost, -4],
  [BUY.cost, -2],
  [BUY.houses, 4],
  [CLAIMS.claim, 6],
  [CLAIMS.homeless, -2],
  [CLAIMS.exposed, -2],
  [CLAIMS.spares, -2],
  [CLAIMS.dooms, -12],
  [CRITIC.share, -3],
  [CRITIC.nobody, -5],
  ...ANSWER_WEIGHTS,
]

function freshNumbers(random: Random): Float32Array {
  const net = townNet(1)
  net.randomize(random, 0.2, HEADS)
  net.zeroInputs(KINDS)
  for (const [input, weight] of INITIAL_WEIGHTS) net.setLinearWeight(input, weight)
  return net.numbers
}

function selfPlay(variant: object, random: Random): TrainingEnvironment<SeatView> {
  const options = resolveOptions(adventureTown, variant)
  const match = adventureTown.create(options)
  const seats = Array.from({ length: match.players }, (_, seat) => seat)
  const payoffs = new Float64Array(seats.length)
  const legal = new Actions()
  const environment: TrainingEnvironment = {
    game: adventureTown,
    options,
    match,
    payoffs,
    seed: '',
    pact: [],
    isSelfPlay: true,
    length: 0,
    learners: () => seats,
    play(_game, players) {
      for (const player of players) player.reset?.()
      for (match.start(random); match.seat !== OVER; ) {
        legalActions(match, legal)
        match.advance(
          legal.count === 1 ? legal.at(0) : players[match.seat].choose(match.view(match.seat), legal, random),
        )
      }
      const winners = seats.filter((seat) => match.wins(seat))
      for (const seat of seats) payoffs[seat] = winners.includes(seat) ? 1 / winners.length : 0
    },
  }
  return environment as TrainingEnvironment<SeatView>
}

function packed(weights: Float32Array): string {
  const size = Math.ceil(100 * Math.max(...weights.map(Math.abs)))
  const codes = Array.from(weights, (weight) => MIDDLE + Math.round((100 * LEVELS * weight) / (size || 1)))
  return `${size} ${String.fromCharCode(...codes)}`
}

/** Gives each input's weights, packed. */
export function trainPrior(seed: number): string[] {
  const random = new Random(seed)
  const net = freshNumbers(random)
  const step = batchFor(GAMES)
  for (let before = 0; before < GAMES; before += step) {
    const environment = selfPlay(anyVariant(random), random)
    const { players } = environment.match
    const numbers = new Float32Array(net.length + players).fill(1 / players)
    numbers.set(net)
    const round = { from: before + 1, to: before + step, games: GAMES, before, progress: before / GAMES }
    townLearner.practise(environment, { ...round, shape: null, numbers }, random)
    if (numbers.some(Number.isNaN)) throw new Error(`The training broke down after ${before} games.`)
    net.set(numbers.subarray(0, net.length))
  }
  return Array.from({ length: ALL_INPUTS }, (_, input) => packed(net.subarray(input * UNITS, (input + 1) * UNITS)))
}
