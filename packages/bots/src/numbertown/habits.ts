import {
  ACCEPT,
  aimOf,
  BETRAY,
  CHASE,
  GIVE,
  HIDE,
  JOIN,
  kindOf,
  LEAVE,
  OFFER,
  WAIT,
  WALK_OFF,
} from '@townsim/engine/numbertown/moves'
import type { SeatView } from '@townsim/engine/numbertown/view'

function isAllying(action: number): boolean {
  return action === ACCEPT || kindOf(action) === OFFER
}

function isDeserting(action: number): boolean {
  return action === BETRAY || action === LEAVE || action === JOIN || action === WALK_OFF
}

/** Describes, for `exploit`, how the choice of a badge or a pact differs from that of the table's bot. */
export function habitOf(view: SeatView, own: number, usual: number, pact: readonly number[]): string | undefined {
  const badges = (pact.length > 0 ? pact : [view.seat]).map((seat) => view.rules.badges[seat])
  const isPact = badges.length > 1
  const who = isPact ? `${badges.slice(0, -1).join(', ')} and ${badges.at(-1)}` : `${badges[0]}`
  const told = (one: string, several: string): string => `${who} ${isPact ? several : one}`
  if (own === WAIT) return told('waits at base camp', 'wait for each other at base camp')
  if (isPact && (isWithPartner(view, own, pact) || isWithPartner(view, usual, pact)))
    return `${who} gang up, and never tag each other`
  if (usual === WAIT) return told('leaves base camp at once', 'leave base camp at once')
  if (isAllying(own) !== isAllying(usual))
    return isAllying(own)
      ? told('takes in more allies', 'take in more allies')
      : told('turns down gangs', 'turn down other allies')
  if (isDeserting(own) !== isDeserting(usual))
    return isDeserting(own)
      ? told('deserts its gang', 'desert their gangs')
      : told('stays with its gang', 'stay with their gang')
  if (own === HIDE) return told('hides', 'hide')
  return usual === HIDE ? told('keeps hunting where others hide', 'keep hunting where others hide') : undefined
}

/** Whether an action is aimed at, or answers, a side that holds one of the pact. */
function isWithPartner({ seen, seenCount, meeting }: SeatView, action: number, pact: readonly number[]): boolean {
  const isAimed = action >= CHASE && action < GIVE
  const other = seen
    .slice(0, seenCount)
    .find(({ leader }) => (meeting ? action < GIVE : isAimed && leader === aimOf(action)))
  return pact.some((seat) => other?.members.has(seat))
}
