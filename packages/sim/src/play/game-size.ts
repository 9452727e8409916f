import type { GameSize } from '@townsim/bots/bot'
import { rollOut } from '@townsim/engine/check/playing'
import type { Options } from '@townsim/engine/options'
import { isPlain } from '@townsim/engine/plain/define'
import type { PlainMatch } from '@townsim/engine/plain/match'
import { EndlessRules } from '@townsim/engine/plain/questions'
import { placesIn } from '@townsim/engine/plain/state'
import { Random } from '@townsim/engine/random'
import { InputError } from '../text/errors.ts'
import { PULSE } from './heartbeat.ts'
import type { Context } from './loader.ts'

const SAMPLES = 20
const LONGEST_SAMPLE = 2000
/** Microseconds for a move of a hand-written game. */
const MOVE_COST = 0.15

export interface CostedSize extends GameSize {
  /** Microseconds for a game. It is counted and never timed, since the default number of games depends on it. */
  readonly cost: number
}

/** What is taken for a game that has not been sampled, and the least for a hand-written one. */
export const USUAL_SIZE: CostedSize = { decisions: 40, moves: 80, cost: 5 }

/** Microseconds for a view of a plain game. */
function viewCost({ state, pieces }: PlainMatch): number {
  return 0.3 * placesIn(state).size + 0.15 * pieces.seen.length
}

function sample({ kit: { game }, houses, heartbeat }: Context, options: Options): CostedSize {
  const match = game.create(houses.copyInPlay(options))
  const random = new Random()
  const sums = { decisions: 0, moves: 0, cost: 0 }
  for (let played = 0; played < SAMPLES; played++) {
    match.start(random)
    // Each of a search's iterations takes a guess and a few views, besides its half of a game.
    if (isPlain(game)) sums.cost += 6 * viewCost(match as PlainMatch)
    rollOut(match, random, LONGEST_SAMPLE, (_action, choices) => {
      if (choices > 1) sums.decisions++
      sums.moves++
      sums.cost += isPlain(game) ? 0.1 + 0.15 * choices : MOVE_COST
      heartbeat[PULSE]++
    })
  }
  const least = isPlain(game) ? { decisions: 0, cost: 0.5 } : USUAL_SIZE
  return {
    decisions: Math.max(least.decisions, sums.decisions / SAMPLES / match.players),
    moves: sums.moves / SAMPLES,
    cost: Math.max(least.cost, sums.cost / SAMPLES),
  }
}

/** The size of a user's game, from a few random ones. */
export function sizeOf(context: Context, options: Options): CostedSize {
  try {
    return sample(context, options)
  } catch (error) {
    if (error instanceof EndlessRules) throw new InputError(`${context.kit.game.name}: ${error.message}.`)
    // The rules' fault is left for a game of the run to show, which can then be replayed.
    return USUAL_SIZE
  }
}
