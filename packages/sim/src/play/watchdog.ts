import { GAME, type Heartbeat, MOVE, PULSE, SEAT, STARTED, VARIANT } from './heartbeat.ts'
import type { Input, TaskName } from './tasks.ts'

/** Seconds that a user's module may spend on one move. */
export const PATIENCE = 10
const POLL_SECONDS = 0.25

/** A slow bot gets longer: for one move, ten times what it declares that a whole game costs. */
export function usualPatience(input: Input<TaskName>): number {
  const costs = 'variants' in input ? input.variants.map((variant) => variant.cost) : []
  return PATIENCE + Math.round(Math.max(0, ...costs) / 1e5)
}

/** Time counts only once the task has started, and only while its heartbeat stands still. */
export function watch(heartbeat: Heartbeat, patience: number, giveUp: () => void): ReturnType<typeof setInterval> {
  let last = ''
  let still = 0
  return setInterval(() => {
    const now = `${heartbeat[VARIANT]} ${heartbeat[GAME]} ${heartbeat[MOVE]} ${heartbeat[SEAT]} ${heartbeat[PULSE]}`
    still = now === last && heartbeat[STARTED] === 1 ? still + POLL_SECONDS : 0
    last = now
    if (still >= patience) giveUp()
  }, 1000 * POLL_SECONDS)
}
