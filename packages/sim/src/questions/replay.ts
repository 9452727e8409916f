import { MOVE, newHeartbeat } from '../play/heartbeat.ts'
import type { Showing, Story } from '../play/story.ts'
import type { Session } from '../run/session.ts'
import { RunError } from '../text/errors.ts'

/** Of a game that never ends, only the beginning is told. */
const MOST_MOVES = 1000

export async function showing(session: Session, command: string, number: number): Promise<Showing> {
  return {
    game: session.game,
    seed: session.study.seed,
    rotate: session.study.rotate,
    variants: [await session.variants.sole(command)],
    number,
  }
}

/** A game's story. One that fails is told again up to the move that fails, and comes with the error. */
export async function replay(
  session: Session,
  game: Showing,
  pictures: boolean,
): Promise<{ story?: Story; error?: RunError }> {
  const { performer } = session.host
  const heartbeat = newHeartbeat()
  try {
    return { story: await performer.run('tellGame', { ...game, pictures }, { heartbeat }) }
  } catch (error) {
    if (!(error instanceof RunError)) throw error
    const moves = Math.min(heartbeat[MOVE], MOST_MOVES)
    const story =
      moves > 0 ? await performer.run('tellGame', { ...game, pictures, moves }).catch(() => undefined) : undefined
    return { story, error }
  }
}
