import type { NumbertownMatch } from '@townsim/engine/numbertown/match'
import type { SeatList } from '@townsim/engine/numbertown/seat-list'

export function clockOf({ tick, rules }: NumbertownMatch): string {
  const seconds = Math.round((tick - rules.whistle) * rules.options.tick)
  return `${seconds < 0 ? '-' : ''}${Math.floor(Math.abs(seconds) / 60)}:${String(Math.abs(seconds) % 60).padStart(2, '0')}`
}

export function nameOf({ rules }: NumbertownMatch, group: SeatList): string {
  return group
    .list()
    .map((seat) => rules.badges[seat])
    .sort((a, b) => a - b)
    .join('+')
}
