import type { Bot } from '@townsim/bots/bot'
import { mcts } from '@townsim/bots/search/mcts'
import { rollOut } from '@townsim/engine/check/playing'
import type { Declaration, Options } from '@townsim/engine/options'
import { isCardList } from '@townsim/engine/plain/card-list'
import type { PlainGame } from '@townsim/engine/plain/define'
import { placesIn } from '@townsim/engine/plain/state'
import { Random } from '@townsim/engine/random'
import type { Kit } from '../kit.ts'
import { cardSheet } from './card-sheet.ts'
import { plainNarrator } from './narrator.ts'

const ITERATIONS = 100
const SAMPLES = 20
const LONGEST_SAMPLE = 2000

const search: Bot = {
  ...mcts,
  help: 'a modest tree search',
  options: { ...mcts.options, iterations: { ...mcts.options?.iterations, default: ITERATIONS } as Declaration },
}

/** The kit's bot for a search's rollouts. The default search is skipped, since it cannot be its own rollout policy. */
export function sensibleOf({ bots = {} }: Kit): Bot | undefined {
  return Object.values(bots).find((bot) => bot !== search)
}

/**
 * Estimates a game's cost in microseconds by counting moves in a few random games. It reads no clock, since the default
 * number of games depends on it. It is scaled for a search, whose declared effort assumes 40 decisions a seat: each
 * iteration takes a guess, a few views and half a game.
 */
function costOf(game: PlainGame, options: Options, onProgress?: () => void): number {
  const match = game.create(options)
  const random = new Random()
  let decisions = 0
  let iterations = 0
  for (let sample = 0; sample < SAMPLES; sample++) {
    match.start(random)
    const view = 0.3 * placesIn(match.state).size + 0.15 * match.pieces.seen.length
    rollOut(match, random, LONGEST_SAMPLE, (_action, choices) => {
      if (choices > 1) decisions++
      iterations += (0.1 + 0.15 * choices) / 2
      onProgress?.()
    })
    iterations += 3 * view
  }
  return Math.max(0.5, ((decisions / SAMPLES) * (iterations / SAMPLES)) / (20 * match.players))
}

/**
 * Fills in the narrator, cost, search and card sheets that any plain game gets. The kit's own members take priority.
 */
export function withPlainParts(kit: Kit, game: PlainGame): Kit {
  const lists = Object.entries(game.options ?? {}).flatMap(([key, declared]) =>
    isCardList(declared) ? [[key, cardSheet(key, declared)]] : [],
  )
  return {
    narrator: plainNarrator,
    cost(options, onProgress) {
      try {
        return costOf(game, options as Options, onProgress)
      } catch {
        // The rules' fault is left for a game of the run to show, which can then be replayed.
        return 1
      }
    },
    ...kit,
    bots: { ...kit.bots, search: kit.bots?.search ?? search },
    sheets: { ...Object.fromEntries(lists), ...kit.sheets },
  }
}
