// Each seat's chance of winning along a game, and the points at which it turned.

import type { ReplaySetting, Story } from '@townsim/sim/play/story'
import type { TaskRunner } from '@townsim/sim/play/tasks'
import { openingFrame } from '@townsim/sim/report/replay-page'

export interface Chances {
  readonly playouts: number
  /** In the order of their frames. `after` is the actions that lead there, as text. */
  readonly points: readonly { readonly frame: number; readonly after: string; readonly shares: readonly number[] }[]
}

export interface TurningPoint {
  readonly frame: number
  readonly seat: number
  readonly from: number
  readonly to: number
}

/** The budget for a whole line, in microseconds of play at the game's declared cost. */
const EFFORT = 6e6
const MOST_POINTS = 24
const PLAYOUTS = { least: 30, most: 400 }
const MOST_TURNS = 3
/** A line has many steps and seats, so a swing must be this many standard errors to be marked. */
const BEYOND_CHANCE = 3.5

/** Calls `onLine` at each new point. An `earlier` line's points are reused as far as the game is the same. */
export async function weighAlong(
  taskRunner: TaskRunner,
  game: ReplaySetting,
  { frames, actions }: Story,
  viewer: number | undefined,
  earlier: Chances | undefined,
  onLine: (chances: Chances) => void,
): Promise<void> {
  const [{ cost, seatLabels }] = game.variants
  // A playout is half a game, on average.
  const each = EFFORT / MOST_POINTS / (viewer === undefined ? seatLabels.length : 1) / (cost / 2)
  const playouts = Math.round(Math.max(PLAYOUTS.least, Math.min(PLAYOUTS.most, each)))
  const first = openingFrame({ frames })
  const stride = Math.ceil((frames.length - first) / MOST_POINTS)
  const wanted = [...frames.keys()].filter(
    (frame) => frame >= first && ((frame - first) % stride === 0 || frame === frames.length - 1),
  )
  let points: Chances['points'] = []
  const weigh = async (frame: number, at: number): Promise<void> => {
    const before = actions.slice(0, frames[frame].moves)
    const after = before.join()
    const known = earlier?.points.find((point) => point.after === after)?.shares
    const position = { actions: before, since: frames[wanted[at - 1]]?.moves ?? 0, viewer }
    const shares = known ?? (await taskRunner.run('weighChances', { ...game, ...position, playouts }))
    if (!shares) return
    points = [...points, { frame, after, shares }].sort((a, b) => a.frame - b.frame)
    onLine({ playouts, points })
  }
  await Promise.all(wanted.map(weigh))
}

const byRise = (a: TurningPoint, b: TurningPoint): number => b.to - b.from - (a.to - a.from)

/** The largest swings from one point to the next that are beyond chance, in the order of play. */
export function turningPoints({ playouts, points }: Chances): TurningPoint[] {
  const swings = points.slice(1).flatMap(({ frame, shares }, at) => {
    const all = shares.map((to, seat) => ({ frame, seat, from: points[at].shares[seat], to }))
    const [rise] = all.sort(byRise)
    const middle = (rise.from + rise.to) / 2
    return rise.to - rise.from > BEYOND_CHANCE * Math.sqrt((2 * middle * (1 - middle)) / playouts) ? rise : []
  })
  return swings
    .sort(byRise)
    .slice(0, MOST_TURNS)
    .sort((a, b) => a.frame - b.frame)
}
