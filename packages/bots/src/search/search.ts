import type { Declaration } from '@townsim/engine/options'
import type { Bot } from '../bot.ts'
import { mcts } from './mcts.ts'

const ITERATIONS = 100

/** The search that a user's game gets, and that may be picked as its default player. */
export const search: Bot = {
  ...mcts,
  help: 'a modest tree search',
  options: { ...mcts.options, iterations: { ...mcts.options?.iterations, default: ITERATIONS } as Declaration },
}
