/** Intents, chosen by a lone player or a gang's leader. */
export const EXPLORE = 0
export const WAIT = 1
export const HIDE = 2
/** A gang member's choices. `BETRAY` is to leave and at once close on those left behind. */
export const FOLLOW = 3
export const LEAVE = 4
export const BETRAY = 5
/** Answers on contact. */
export const ACCEPT = 6
export const REFUSE = 7
export const TAG = 8
export const SPARE = 9
export const STAY = 10
export const WALK_OFF = 11
export const JOIN = 12
/** Plus the seat that leads the other side. */
export const CHASE = 256
export const FLEE = 512
export const OFFER = 768
/** Plus the token's kind: its place among the distinct badge numbers. */
export const GIVE = 1024
/** Plus the seat of the winner to be paid next. */
export const PAY = 1280

const PLAIN = [
  'explore',
  'wait',
  'hide',
  'follow',
  'leave',
  'betray',
  'accept',
  'refuse',
  'tag',
  'spare',
  'stay',
  'walk-off',
  'join',
] as const
const AIMED = ['chase', 'flee', 'offer', 'give', 'pay'] as const

/** An action taken apart. */
export type Move =
  | { kind: (typeof PLAIN)[number] }
  | { kind: 'chase' | 'flee' | 'offer' | 'pay'; seat: number }
  | { kind: 'give'; token: number }

export function kindOf(action: number): number {
  return action < CHASE ? action : action & ~255
}

export function aimOf(action: number): number {
  return action & 255
}

export function moveOf(action: number, numbers: ArrayLike<number>): Move {
  if (action < CHASE) return { kind: PLAIN[action] }
  const kind = AIMED[(action >> 8) - 1]
  return kind === 'give' ? { kind, token: numbers[aimOf(action)] } : { kind, seat: aimOf(action) }
}
