/**
 * Where play has got to, written as it goes into memory that another thread can read. It tells a watchdog that nothing
 * is moving, and an error whom to blame.
 */
export type Heartbeat = Int32Array

export const STARTED = 0
export const VARIANT = 1
/** 0 before any game. */
export const GAME = 2
export const MOVE = 3
/** The seat to move, from 1, or 0 between moves. */
export const SEAT = 4
/** 1 while a bot's code is running, and 0 while the game's is. */
export const THINKING = 5
/** Counts the steps of work that is no move of the game in hand. */
export const PULSE = 6
/** From here on, by seat, the bot's place in the line-up. */
export const PLACES = 7

export const MOST_SEATS = 255

export function newHeartbeat(): Heartbeat {
  // A page that is opened from a file has no shared memory, and its workers send their heartbeats instead.
  return new Int32Array(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(4 * (PLACES + MOST_SEATS)))
}
