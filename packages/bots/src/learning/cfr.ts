// The learner for small games: Monte Carlo counterfactual regret minimisation with external sampling (Lanctot, Waugh,
// Zinkevich and Bowling, 2009), weighted toward later rounds. It learns a chance for each action in each information
// set.
//
// On each deal, one seat tries every line of play while the others sample theirs. Each line replays the game from its
// start, so the game need only be reproducible, and need not be copied.

import type { Actions } from '@townsim/engine/actions'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import { memoize } from '../memoize.ts'
import { ViewKey } from '../search/view-key.ts'
import { positiveSum, sampleIndex } from './draw.ts'
import type { Learner, Model, TrainingEnvironment } from './learner.ts'
import { isRecord, isWholeList } from './model.ts'
import { discount, isPayoffScale, normalized, type PayoffScale, PayoffScaleFinder } from './payoff-scale.ts'

/** An action that is played less often than this is left over from early rounds, and is dropped. */
const MIN_CHANCE = 0.002
/** A game is small if it has at most so many information sets, and a seat can play a deal in at most so many ways. */
const MOST_INFO_SETS = 20_000
const MOST_LINES = 2000
const MOST_SURVEYED = 200_000
/**
 * For this share of a training, opponents play at random with a chance that starts at EPSILON, so that answers to poor
 * play are learned too.
 */
const EXPLORING_SHARE = 0.15
const EPSILON = 0.1
/**
 * A round plays by its own new regrets in full, and passes on only this share of them (the Lookahead optimizer of Zhang,
 * Lucas, Hinton and Ba, 2019). That damps the cycles of self-play, and in Leduc poker halves the exploitability.
 */
const LOOKAHEAD_STEP = 1 / 8

/** `situations` has three numbers for each information set: the two halves of its hash, and its number of actions. */
export interface CfrShape {
  readonly situations: readonly number[]
  readonly scale: PayoffScale
}

/** Finds an information set's place in the table. Actions go by their order in the legal list, which is hashed too. */
class InfoSets {
  readonly list: number[] = []
  actions = 0
  private readonly key = new ViewKey()
  private readonly places = new Map<number, number>()

  constructor(situations: readonly number[] = []) {
    for (let at = 0; at < situations.length; at += 3) this.add(situations[at], situations[at + 1], situations[at + 2])
  }

  get isReadable(): boolean {
    return this.key.isWhole
  }

  /** Where its actions start, or −1 if it is not in the table. */
  find(view: unknown, legal: Actions): number {
    const { key } = this
    key.begin()
    key.addValue(view)
    for (let i = 0; i < legal.count; i++) key.add(legal.at(i))
    return this.places.get(joined(key.low, key.high)) ?? -1
  }

  /** Adds the information set that `find` last looked for. */
  addLast(actions: number): void {
    this.add(this.key.low | 0, this.key.high | 0, actions)
  }

  private add(low: number, high: number, actions: number): void {
    this.places.set(joined(low, high), this.actions)
    this.list.push(low, high, actions)
    this.actions += actions
  }
}

/** Regret matching: an action's share of the positive regret, which sums to `sum` over `count` actions. */
function regretMatched(regret: number, sum: number, count: number): number {
  return sum > 0 ? Math.max(0, regret) / sum : 1 / count
}

function joined(low: number, high: number): number {
  return (low >>> 0) + 2 ** 32 * (high >>> 12)
}

/** One seat's traversals. `numbers` holds all actions' cumulative regrets, then their average-strategy weights. */
class Traversal implements Player {
  /** Games played, of which each deal takes several. */
  played = 0
  weight = 1
  epsilon = 0
  private seat = 0
  private game = 0
  private lines = 0
  /** By the traversing seat's decision in this line: the action's place, the information set, and its action count. */
  private readonly path: number[] = []
  private readonly places: number[] = []
  private readonly counts: number[] = []
  private depth = 0
  private fixed = 0
  private readonly players: Player[]

  constructor(
    private readonly environment: TrainingEnvironment,
    private readonly infoSets: InfoSets,
    private readonly scale: PayoffScale,
    private readonly numbers: Float32Array,
  ) {
    this.players = Array.from({ length: environment.match.players }, () => this)
  }

  deal(game: number, seat: number): void {
    this.game = game
    this.seat = seat
    this.lines = 0
    this.valueFrom(0, this.playLine(0))
  }

  choose(view: unknown, legal: Actions, random: Random): number {
    const { numbers, infoSets, path, depth } = this
    const { count } = legal
    const isOwn = this.environment.match.seat === this.seat
    const fraction = random.fraction()
    if (isOwn && depth < this.fixed) return legal.at(path[this.depth++])
    const at = infoSets.find(view, legal)
    const explores = at < 0 || (!isOwn && random.fraction() < this.epsilon)
    const place = explores ? Math.floor(fraction * count) : sampleIndex(numbers, at, count, fraction)
    if (isOwn) {
      path[depth] = place
      this.places[depth] = at
      this.counts[this.depth++] = count
    } else if (at >= 0 && depth >= this.fixed) this.addToAverage(at, count)
    return legal.at(place)
  }

  /** Plays the first `fixed` decisions as the path has them, and the rest by the current strategy. */
  private playLine(fixed: number): number {
    const { environment, scale } = this
    this.fixed = fixed
    this.depth = 0
    environment.play(this.game, this.players)
    this.played++
    this.lines++
    return normalized(scale, environment.payoffs[this.seat]) * discount(scale, environment.length)
  }

  /** Updates the regrets at `depth` in the line just played, which ended with `value`. Returns that node's value. */
  private valueFrom(depth: number, value: number): number {
    if (depth >= this.depth || this.places[depth] < 0 || this.lines > MOST_LINES) return value
    const { numbers } = this
    const at = this.places[depth]
    const count = this.counts[depth]
    const first = this.path[depth]
    const sum = positiveSum(numbers, at, count)
    const chances = Array.from({ length: count }, (_, place) => regretMatched(numbers[at + place], sum, count))
    const values = chances.slice()
    let mean = 0
    for (let step = 0; step < count; step++) {
      const place = (first + step) % count
      this.path[depth] = place
      values[place] = this.valueFrom(depth + 1, step === 0 ? value : this.playLine(depth + 1))
      mean += chances[place] * values[place]
    }
    for (let place = 0; place < count; place++) numbers[at + place] += this.weight * (values[place] - mean)
    return mean
  }

  /** Adds the current strategy to the average, which is the one that converges to an equilibrium. */
  private addToAverage(at: number, count: number): void {
    const { numbers, weight } = this
    const sum = positiveSum(numbers, at, count)
    const to = this.infoSets.actions + at
    for (let place = 0; place < count; place++)
      numbers[to + place] += weight * weight * regretMatched(numbers[at + place], sum, count)
  }
}

/** Lists the information sets by random play, until no new one has turned up for long. Gives up on a large game. */
function survey(environment: TrainingEnvironment): CfrShape | undefined {
  const infoSets = new InfoSets()
  const scale = new PayoffScaleFinder()
  const lines = new Float64Array(environment.match.players)
  let isReadable = true
  let allLines = 0
  let game = 1
  let lastNew = 0
  const explorer: Player = {
    choose(view, legal, random) {
      if (infoSets.find(view, legal) < 0) {
        infoSets.addLast(legal.count)
        lastNew = game
      }
      isReadable &&= infoSets.isReadable
      lines[environment.match.seat] *= legal.count
      return legal.pick(random)
    },
  }
  const players = Array.from(lines, () => explorer)
  for (; game <= Math.min(MOST_SURVEYED, 2000 + 3 * lastNew); game++) {
    lines.fill(1)
    environment.play(game, players)
    scale.add(environment, game)
    allLines += Math.min(10 * MOST_LINES, Math.max(...lines))
    if (!isReadable || infoSets.list.length > 3 * MOST_INFO_SETS || allLines > MOST_LINES * (game + 20))
      return undefined
  }
  return { situations: infoSets.list, scale: scale.scale(environment) }
}

const infoSetsOf = memoize(({ shape }: Model<CfrShape>) => new InfoSets(shape.situations))

export const cfrLearner: Learner<unknown, CfrShape> = {
  method: 'table',
  effort: 0.5,
  start(environment) {
    const shape = survey(environment)
    if (!shape) return undefined
    const numbers = new Float32Array(2 * new InfoSets(shape.situations).actions)
    return { shape, numbers, games: Math.min(1_500_000, 60_000 + 1650 * shape.situations.length) }
  },
  practise(environment, { shape, numbers, from, to, progress }) {
    const traversal = new Traversal(environment, new InfoSets(shape.situations), shape.scale, numbers)
    traversal.weight = 0.01 + progress
    traversal.epsilon = EPSILON * Math.max(0, 1 - progress / EXPLORING_SHARE)
    const regrets = numbers.slice(0, numbers.length / 2)
    for (let game = from; traversal.played <= to - from; game++) {
      const seats = environment.learners(game)
      traversal.deal(game, seats[game % seats.length])
    }
    for (const [at, before] of regrets.entries()) numbers[at] = before + LOOKAHEAD_STEP * (numbers[at] - before)
  },
  keep({ situations }, numbers) {
    const chances = new Float32Array(numbers.length / 2)
    for (let index = 2, at = 0; index < situations.length; at += situations[index], index += 3) {
      const count = situations[index]
      // Against fixed opponents the average strategy is never updated, and the final regrets give the best response.
      const from = positiveSum(numbers, chances.length + at, count) > 0 ? chances.length + at : at
      const sum = positiveSum(numbers, from, count)
      for (let place = 0; place < count && sum > 0; place++) {
        const chance = numbers[from + place] / sum
        chances[at + place] = chance < MIN_CHANCE ? 0 : chance
      }
    }
    return chances
  },
  fits: ({ shape, weights }) =>
    isRecord(shape) &&
    isPayoffScale(shape.scale) &&
    isWholeList(shape.situations) &&
    new InfoSets(shape.situations).actions === weights.length,
  player(model) {
    const infoSets = infoSetsOf(model)
    return {
      choose(view, legal, random) {
        const at = infoSets.find(view, legal)
        return at < 0 ? legal.pick(random) : legal.at(sampleIndex(model.weights, at, legal.count, random.fraction()))
      },
      reset() {},
    }
  },
}
