import { RunError } from '../errors.ts'
import { MOVE, newPulse } from '../run/pulse.ts'
import type { Showing, Story } from '../run/story.ts'
import type { Lab } from './lab.ts'

/** Of a game that never ends, only the beginning is told. */
const MOST_MOVES = 1000

export async function showing(lab: Lab, command: string, number: number): Promise<Showing> {
  return { game: lab.game, seed: lab.seed, rotate: lab.rotate, variants: [await lab.soleVariant(command)], number }
}

/** A game's story. One that fails is told again up to the move that fails, and comes with the error. */
export async function replay(lab: Lab, game: Showing, pictures: boolean): Promise<{ story?: Story; error?: RunError }> {
  const pulse = newPulse()
  try {
    return { story: await lab.threads.run('tellGame', { ...game, pictures }, true, pulse) }
  } catch (error) {
    if (!(error instanceof RunError)) throw error
    const moves = Math.min(pulse[MOVE], MOST_MOVES)
    const story =
      moves > 0
        ? await lab.threads.run('tellGame', { ...game, pictures, moves }, true).catch(() => undefined)
        : undefined
    return { story, error }
  }
}
