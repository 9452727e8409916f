// The learner for any game: advantage actor-critic, with λ-returns and an entropy bonus (Sutton and Barto,
// "Reinforcement Learning", chapters 12 and 13). One net holds both the policy and the value. Its inputs are the values
// in a seat's view, or the game's own `features`.

import type { Actions } from '@townsim/engine/actions'
import { isWhole } from '@townsim/engine/options'
import { isPlain } from '@townsim/engine/plain/define'
import { featuresOf as countedPiles } from '@townsim/engine/plain/features'
import type { PlainView } from '@townsim/engine/plain/table'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import { memoize } from '../memoize.ts'
import type { Layout } from './layout.ts'
import { isLayout, LayoutFinder, ViewReader } from './layout.ts'
import type { ConfiguredGame, Learner, Model, TrainingEnvironment } from './learner.ts'
import { isRecord, isWholeList } from './model.ts'
import { Inputs, Net } from './net.ts'
import type { PayoffScale } from './payoff-scale.ts'
import { discount, isPayoffScale, normalized, PayoffScaleFinder } from './payoff-scale.ts'

/** The λ of the returns: how far later results count against the critic's own estimate. */
const LAMBDA = 0.82
/** Games in a batch, and the initial learning rate and weight of the entropy bonus. */
const BATCH = 4
const RATE = 0.007
const ENTROPY_WEIGHT = 0.008
/** In play the policy is sharpened only a little, so that a bluff survives. */
const INVERSE_TEMPERATURE = 2
const UNITS = 48
/** The most actions that get a head of their own, and the most that are weighed at one decision. */
const MOST_HEADS = 1000
const MOST_OPTIONS = 2000
/** The decisions sampled to find the inputs, and those in a default training where the view is small. */
const SURVEYED = 20_000
const DECISIONS = 14_000_000
const TAPE_ROWS = 40_000

export interface ViewNetShape {
  readonly layout: Layout
  readonly players: number
  /** The field of the view that holds the viewer's seat, if there is one. */
  readonly seatField: string | null
  readonly actions: readonly number[]
  readonly scale: PayoffScale
}

/** The game's `features` of a view, or else the view itself. */
function featuresOf({ game }: ConfiguredGame): (view: unknown) => unknown {
  if (isPlain(game)) return (view) => countedPiles(view as PlainView)
  const { features } = game
  return typeof features === 'function' ? (view) => features.call(game, view) : (view) => view
}

/** Scores each action, and on one more row estimates the seat's value. */
class ViewNet {
  readonly net: Net
  readonly heads: number[]
  /** How many actions were last weighed, and the place of the first among the legal ones. */
  count = 0
  offset = 0
  private readonly reader: ViewReader
  private readonly places: Map<number, number>
  private readonly bias: number
  private readonly unknown: number
  private readonly valueHead: number

  constructor(
    private readonly shape: ViewNetShape,
    rows: number,
  ) {
    const inputs = new Inputs()
    this.reader = new ViewReader(shape.layout, inputs, shape.seatField === null ? -1 : shape.players)
    this.bias = inputs.take()
    this.valueHead = inputs.take()
    this.unknown = inputs.take()
    this.places = new Map(shape.actions.map((action) => [action, inputs.take()]))
    this.heads = [this.valueHead, this.unknown, ...this.places.values()]
    this.net = new Net({ inputs: inputs.count, units: UNITS, rows, pairs: this.reader.pairs + 16 * rows })
  }

  get hasRoom(): boolean {
    return this.net.holds(2 * MOST_OPTIONS + 4, 2 * this.reader.pairs + 2)
  }

  /** Returns the row of the first action weighed. */
  weigh(view: unknown, legal: Actions, inverseTemperature: number, random: Random): number {
    const { net, shape } = this
    const seat = shape.seatField === null ? 0 : (view as Record<string, number>)[shape.seatField] | 0
    this.count = Math.min(legal.count, MOST_OPTIONS)
    this.offset = legal.count > MOST_OPTIONS ? random.below(legal.count - MOST_OPTIONS + 1) : 0
    net.choice()
    net.flag(this.bias)
    this.reader.write(net, view, seat)
    for (let i = 0; i < this.count; i++) net.option(this.places.get(legal.at(this.offset + i)) ?? this.unknown)
    net.option(this.valueHead)
    return net.weigh(inverseTemperature, 1)
  }
}

/** Records one seat's decisions in a game, and turns them into gradients when it ends. */
class SeatTrainer implements Player {
  /** For each decision: its first row, its options, the one drawn, the game's length, and the tape's `clearings`. */
  private readonly record: number[] = []

  constructor(
    private readonly environment: TrainingEnvironment,
    private readonly viewNet: ViewNet,
    private readonly features: (view: unknown) => unknown,
  ) {}

  choose(view: unknown, legal: Actions, random: Random): number {
    const { viewNet, record } = this
    // In a game too long for the tape, only the last stretch is learned from.
    if (!viewNet.hasRoom) viewNet.net.clear()
    const row = viewNet.weigh(this.features(view), legal, 1, random)
    const place = viewNet.net.draw(row, viewNet.count, random)
    record.push(row, viewNet.count, place, this.environment.length, viewNet.net.clearings)
    return legal.at(viewNet.offset + place)
  }

  learnFromGame(scale: PayoffScale, payoff: number, entropyWeight: number): void {
    const { record } = this
    const { net } = this.viewNet
    let target = normalized(scale, payoff)
    let length = this.environment.length
    for (let at = record.length - 5; at >= 0 && record[at + 4] === net.clearings; at -= 5) {
      const row = record[at]
      const count = record[at + 1]
      const expected = net.scores[row + count]
      const left = discount(scale, length - record[at + 3])
      length = record[at + 3]
      target *= left
      net.reinforce(row, count, record[at + 2], target - expected, entropyWeight)
      net.setDelta(row + count, (target - expected) / 2)
      target = expected + LAMBDA * (target - expected)
    }
    record.length = 0
  }
}

function survey(environment: TrainingEnvironment): { shape: ViewNetShape; decisions: number } {
  const { match } = environment
  const features = featuresOf(environment)
  const scale = new PayoffScaleFinder()
  const actions = new Set<number>()
  let seatFields: string[] | undefined
  let finder: LayoutFinder | undefined
  let decisions = 0
  const explorer: Player = {
    choose(view, legal, random) {
      const seen = features(view)
      if (finder) finder.add(seen, match.seat)
      else
        seatFields = (seatFields ?? Object.keys(isRecord(seen) ? seen : {})).filter(
          (key) => (seen as Record<string, unknown>)?.[key] === match.seat,
        )
      for (let i = 0; i < legal.count && actions.size < MOST_HEADS; i++) actions.add(legal.at(i))
      decisions++
      return legal.pick(random)
    },
  }
  const players = Array.from({ length: match.players }, () => explorer)
  let game = 0
  const playUntil = (enough: number, games: number): void => {
    while (game < games && (decisions < enough || game < games / 200)) {
      environment.play(++game, players)
      scale.add(environment, game)
    }
  }
  playUntil(SURVEYED / 10, 1000)
  const seatField = seatFields?.[0] ?? null
  finder = new LayoutFinder(seatField === null ? -1 : match.players)
  playUntil(SURVEYED, 10_000)
  const shape = {
    layout: finder.layout(),
    players: match.players,
    seatField,
    actions: [...actions],
    scale: scale.scale(environment),
  }
  return { shape, decisions: decisions / game }
}

const trainingNets = new WeakMap<TrainingEnvironment, ViewNet>()

const viewNetOf = memoize(({ shape, weights }: Model<ViewNetShape>) => {
  const viewNet = new ViewNet(shape, MOST_OPTIONS + 2)
  if (weights.length === viewNet.net.numbers.length / 2) viewNet.net.numbers.set(weights)
  return viewNet
})

export const viewNetLearner: Learner<unknown, ViewNetShape> = {
  method: 'view-net',
  effort: 10,
  start(environment, random) {
    const { shape, decisions } = survey(environment)
    const { net, heads } = new ViewNet(shape, 1)
    net.randomize(random, 0.3, [])
    // Heads start at 0, so that every action starts as likely as any other.
    net.zeroInputs(heads)
    const games = DECISIONS / (1 + decisions) / Math.max(1, net.size.pairs / 40)
    return {
      shape,
      numbers: net.numbers.slice(),
      games: Math.min(400_000, Math.max(2000, 1000 * Math.round(games / 1000))),
    }
  },
  practise(environment, { shape, numbers, from, to, before, progress }) {
    const viewNet = trainingNets.get(environment) ?? new ViewNet(shape, TAPE_ROWS)
    trainingNets.set(environment, viewNet)
    const { net } = viewNet
    const features = featuresOf(environment)
    const trainers = Array.from(
      { length: environment.match.players },
      () => new SeatTrainer(environment, viewNet, features),
    )
    net.numbers.set(numbers)
    for (let game = from; game <= to; game++) {
      environment.play(game, trainers)
      for (const seat of environment.learners(game))
        trainers[seat].learnFromGame(shape.scale, environment.payoffs[seat], ENTROPY_WEIGHT * (1 - 0.9 * progress))
      net.backward()
      const played = game - from + 1
      if (played % BATCH === 0 || game === to)
        net.step(RATE * (1 - 0.95 * progress), Math.ceil((before + played) / BATCH))
    }
    numbers.set(net.numbers)
  },
  keep: (_shape, numbers) => numbers.subarray(0, numbers.length / 2),
  fits(model) {
    const { shape, weights } = model
    const isShape =
      isRecord(shape) &&
      isLayout(shape.layout) &&
      isPayoffScale(shape.scale) &&
      isWholeList(shape.actions) &&
      isWhole(shape.players, 1, 255) &&
      (shape.seatField === null || typeof shape.seatField === 'string')
    return isShape && viewNetOf(model as Model<ViewNetShape>).net.numbers.length === 2 * weights.length
  },
  player(model, rulebook) {
    const viewNet = viewNetOf(model)
    const features = featuresOf(rulebook)
    return {
      choose(view, legal, random) {
        viewNet.net.clear()
        const row = viewNet.weigh(features(view), legal, INVERSE_TEMPERATURE, random)
        return legal.at(viewNet.offset + viewNet.net.draw(row, viewNet.count, random))
      },
      reset() {},
    }
  },
}
