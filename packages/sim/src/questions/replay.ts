import { MOVE, newHeartbeat } from '../play/heartbeat.ts'
import type { ReplaySetting, Story } from '../play/story.ts'
import { needsDefaultPlayer, withDefaultPlayer } from '../run/default-player.ts'
import type { Session } from '../run/session.ts'
import { onThreads } from '../run/session.ts'
import { botFor } from '../run/strength.ts'
import { Trainer } from '../run/trainer.ts'
import { InputError, RunError } from '../text/errors.ts'
import { parseCount } from '../text/values.ts'
import { deviating, replyOrder, trainingGames } from './exploit/best-response.ts'

/** Of a game that never ends, only the beginning is told. */
const MOST_MOVES = 1000
/** A game of more microseconds than this is played in another thread, so that progress can be shown meanwhile. */
const SLOW_GAME = 500_000

/** The seats, from 0, that `--deviate` names. */
function deviatorsIn(text: string, players: number): number[] {
  if (text === 'any') return []
  const seats = text.split(/[+,\s]+/).map((seat) => parseCount('--deviate', seat, 1, players) - 1)
  return [...new Set(seats)].sort((a, b) => a - b)
}

/** One game's setting, with its players trained. With `deviate`, those seats play the strategy that `exploit` finds. */
export async function showing(
  opened: Session,
  command: string,
  number: number,
  { deviate, training }: { deviate?: string; training?: string } = {},
): Promise<{ game: ReplaySetting; warnings: string[] }> {
  const base = await opened.variants.sole(command)
  if (deviate === undefined && training !== undefined)
    throw new InputError('--training: it goes with --deviate, as exploit prints them.')
  const seats = deviate === undefined ? undefined : deviatorsIn(deviate, base.seatLabels.length)
  const trainer = new Trainer(opened, { executor: () => onThreads(opened, true), checkpoint: () => undefined })
  const session = needsDefaultPlayer(opened) ? await withDefaultPlayer(opened, trainer, [base]) : opened
  let [variant] = await trainer.prepare([session === opened ? base : await session.variants.sole(command)])
  if (seats) {
    const [{ model }] = await trainer.trainAll([replyOrder(session, variant, seats, trainingGames(training))])
    variant = deviating(variant, variant.label, { seats, rule: 'bot', bot: botFor(model) })
  }
  const { seed, rotate } = session.study
  return { game: { game: session.game, seed, rotate, variants: [variant], number }, warnings: trainer.warnings }
}

/** A game's story. One that fails is told again up to the move that fails, and comes with the error. */
export async function replay(
  session: Session,
  game: ReplaySetting,
  how: { pictures: boolean; viewer?: number },
): Promise<{ story?: Story; error?: RunError }> {
  const { taskRunner } = session.host
  const heartbeat = newHeartbeat()
  try {
    return {
      story: await taskRunner.run(
        'tellGame',
        { ...game, ...how },
        { heartbeat, large: game.variants[0].cost > SLOW_GAME },
      ),
    }
  } catch (error) {
    if (!(error instanceof RunError)) throw error
    const moves = Math.min(heartbeat[MOVE], MOST_MOVES)
    const story =
      moves > 0 ? await taskRunner.run('tellGame', { ...game, ...how, moves }).catch(() => undefined) : undefined
    return { story, error }
  }
}
