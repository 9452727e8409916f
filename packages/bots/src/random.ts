import type { Actions } from '@townsim/engine/actions'
import type { Random } from '@townsim/engine/random'
import type { Bot, Player } from './bot.ts'

class RandomPlayer implements Player {
  choose(_view: unknown, legal: Actions, stream: Random): number {
    return legal.pick(stream)
  }

  reset(): void {}
}

export const random: Bot = { help: 'picks any legal action, all equally often', create: () => new RandomPlayer() }
