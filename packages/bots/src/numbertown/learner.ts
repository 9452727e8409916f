// Numbertown's learner: smoothed fictitious play over a small set of scripted strategies, the `STANCES`. It learns a
// mixed strategy for each badge. Each round plays a smoothed best response to the payoffs so far, with ε-greedy
// exploration.

import type { NumbertownMatch } from '@townsim/engine/numbertown/match'
import type { NumbertownOptions } from '@townsim/engine/numbertown/options'
import { topScore } from '@townsim/engine/numbertown/record'
import type { Rules } from '@townsim/engine/numbertown/rules'
import type { SeatView } from '@townsim/engine/numbertown/view'
import { isWhole } from '@townsim/engine/options'
import type { Random } from '@townsim/engine/random'
import { sampleIndex } from '../learning/draw.ts'
import type { Learner, TrainingBatch, TrainingEnvironment } from '../learning/learner.ts'
import { isRecord, isWholeList } from '../learning/model.ts'
import { Diplomat, usualStance } from './diplomat.ts'
import { habitOf } from './habits.ts'
import { STANCES, type Stance } from './stances.ts'
import { ranksFor } from './tactics.ts'

/** In self-play, the factor by which past results are discounted after each round. */
const DECAY = 0.9
/** A stance that is taken less often than this is dropped. */
const MIN_CHANCE = 0.02
/** With more different badges than this, neighbours share a mix. */
const MOST_MIXES = 16
/** A seat's share of the top score is added to its payoff at this weight, so that a weak badge gets a signal. */
const SHAPING = 0.05
/** The share of games in which a stance is drawn at random. */
const EPSILON = 0.15

export interface MixShape {
  readonly mixes: number
  /** The seats that play the one mix together. Empty where every badge has its own. */
  readonly pact: readonly number[]
  readonly isReply: boolean
}

/** For each mix and stance: its games, the sums of its payoffs and their squares, and its cumulative chance. */
const SLOT = 4

function slotOf(mix: number, stance: number): number {
  return SLOT * (mix * STANCES.length + stance)
}

function mixOf({ mixes, pact }: MixShape, { kinds, numbers }: Rules, seat: number): number {
  return pact.length > 0 ? 0 : Math.floor((kinds[seat] * mixes) / numbers.length)
}

/**
 * A smoothed best response to the games so far. A stance's chance falls with how far it trails the best, in standard
 * errors, so that one which may yet be the best is still played.
 */
function chancesIn(numbers: Float32Array, mix: number): number[] {
  const column = (part: number): number[] => STANCES.map((_, stance) => numbers[slotOf(mix, stance) + part])
  const [games, sums, squares] = [0, 1, 2].map(column)
  const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 1e-9)
  const mean = total(sums) / total(games)
  const variance = Math.max(1e-9, total(squares) / total(games) - mean * mean)
  const means = sums.map((sum, stance) => (sum + 2 * mean) / (games[stance] + 2))
  const best = Math.max(...means)
  const weights = means.map((each, stance) => {
    const lag = ((best - each) * (best - each) * (games[stance] + 2) * 2) / variance
    return 1 / ((1 + lag) * (1 + lag))
  })
  return weights.map((weight) => weight / total(weights))
}

function practise(
  environment: TrainingEnvironment<SeatView>,
  { shape, numbers, from, to, progress }: TrainingBatch<MixShape>,
  random: Random,
): void {
  const match = environment.match as NumbertownMatch
  const { rules } = match
  const ranks = ranksFor(environment.options)
  const mixes = Array.from({ length: shape.mixes }, (_, mix) => chancesIn(numbers, mix))
  const epsilon = shape.isReply ? Math.max(EPSILON, 1 - 2 * progress) : EPSILON
  const drawn = new Int32Array(match.players)
  const players = Array.from(drawn, (_, seat) => new Diplomat(ranks, () => STANCES[drawn[seat]], shape.pact))
  // In self-play the opponents change, so old games say less and less about them.
  if (!shape.isReply) for (let at = 0; at < numbers.length; at++) if (at % SLOT < 3) numbers[at] *= DECAY
  for (let game = from; game <= to; game++) {
    const seats = environment.learners(game)
    for (const seat of seats) {
      const chances = mixes[mixOf(shape, rules, seat)]
      drawn[seat] =
        random.fraction() < epsilon
          ? random.below(STANCES.length)
          : sampleIndex(chances, 0, STANCES.length, random.fraction())
    }
    if (shape.pact.length > 0) drawn.fill(drawn[seats[0]])
    environment.play(game, players)
    const top = Math.max(1, topScore(match.encounter.purses))
    for (const seat of seats) {
      const at = slotOf(mixOf(shape, rules, seat), drawn[seat])
      const payoff = environment.payoffs[seat] + (SHAPING * match.score(seat)) / top
      numbers[at]++
      numbers[at + 1] += payoff
      numbers[at + 2] += payoff * payoff
    }
  }
  for (const [index, chance] of mixes.flat().entries()) numbers[SLOT * index + 3] += progress * progress * chance
}

/** Against fixed opponents it keeps the best stance; in self-play, the mix over the later rounds. */
function keep({ mixes, isReply }: MixShape, numbers: Float32Array): number[] {
  return Array.from({ length: mixes }, (_, mix) => {
    const now = chancesIn(numbers, mix)
    const best = now.indexOf(Math.max(...now))
    const past = now.map((chance, stance) => numbers[slotOf(mix, stance) + 3] + chance / 100)
    const sum = past.reduce((all, each) => all + each)
    return past.map((each, stance) => (isReply ? Number(stance === best) : each / sum < MIN_CHANCE ? 0 : each / sum))
  }).flat()
}

/** Single badges, neighbours in twos and threes, the highest with each other badge, and the highest and lowest few. */
function deviators(options: object): number[][] {
  const { badges, 'gang.max': gangMax } = options as NumbertownOptions
  const ranked = [...badges.keys()].sort((a, b) => badges[b] - badges[a] || a - b)
  const spread = Array.from({ length: 12 }, (_, place) =>
    place < 4 ? place : Math.floor((place * ranked.length) / 12),
  )
  const places = [...new Set(spread)].filter((place) => place < ranked.length)
  const pacts = [
    ...[1, 2, 3].flatMap((size) => places.map((place) => ranked.slice(place, place + size))),
    ...places.slice(2).map((place) => [ranked[0], ranked[place]]),
    ranked.slice(0, 4),
    ranked.slice(ranked.length >> 1),
  ].filter((pact) => pact.length < ranked.length && pact.length <= Math.max(2, gangMax))
  const byBadges = pacts.map(
    (pact) => [pact.map((seat) => badges[seat]).join(), pact.toSorted((a, b) => a - b)] as const,
  )
  return [...new Map(byBadges).values()]
}

/** Each badge learns how often to take each stance. */
export const mixLearner: Learner<SeatView, MixShape> = {
  method: 'badge-mix',
  effort: 0,
  start({ options, pact, isSelfPlay }) {
    const { badges } = options as NumbertownOptions
    const mixes = pact.length > 0 ? 1 : Math.min(MOST_MIXES, new Set(badges).size)
    const games = pact.length > 0 ? 1500 : 500 * Math.max(2, Math.round(Math.min(24, 288 / badges.length)))
    return {
      shape: { mixes, pact, isReply: !isSelfPlay },
      numbers: new Float32Array(SLOT * mixes * STANCES.length),
      games,
    }
  },
  practise,
  keep,
  fits: ({ shape, weights }) =>
    isRecord(shape) &&
    isWhole(shape.mixes, 1, MOST_MIXES) &&
    isWholeList(shape.pact) &&
    weights.length === (shape.mixes as number) * STANCES.length,
  player({ shape, weights }, { options }) {
    const ranks = ranksFor(options)
    const pick = (view: SeatView, random: Random): Stance => {
      const first = mixOf(shape, view.rules, view.seat) * STANCES.length
      return STANCES[sampleIndex(weights, first, STANCES.length, random.fraction())]
    }
    const learned = new Diplomat(ranks, pick, shape.pact)
    const outsider = new Diplomat(ranks, usualStance)
    return {
      choose: (view, legal, random) =>
        (shape.pact.length === 0 || shape.pact.includes(view.seat) ? learned : outsider).choose(view, legal, random),
      reset() {
        learned.reset()
        outsider.reset()
      },
    }
  },
  habits: ({ shape }) => ({ name: (view, own, usual) => habitOf(view, own, usual, shape.pact) }),
  deviators,
}
