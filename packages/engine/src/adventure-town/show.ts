import { HERO_NAMES, rankOf, suitOf } from './cards.ts'
import type { Building } from './sheets.ts'
import type { AdventureTownView } from './view.ts'

export function marksOf(building: Building): string {
  return [building.suit, building.rank].filter(Boolean).join(' ') || 'anyone'
}

function heroNames(heroes: number[]): string {
  return heroes.map((hero) => HERO_NAMES[hero]).join(', ') || 'none'
}

/** One seat's view as text: the town, the other seats, and its own grid and quest. */
export function showView(view: AdventureTownView): string {
  const seats = Array.from({ length: view.options.players }, (_, seat) => seat)
  const width = Math.max(...view.town.map((building) => building.name.length))
  const town = view.town.map((building, index) => {
    const owner = seats.find((seat) => view.owned(seat).includes(index))
    const used = owner !== undefined && view.claims(owner)?.buildings.includes(index)
    const status = owner === undefined ? `costs ${building.cost}` : `seat ${owner + 1}${used ? ' used' : ''}`
    return `${building.name.padEnd(width)} ${marksOf(building).padEnd(14)} +${building.income} ${status.padEnd(11)}`
  })
  const half = Math.ceil(town.length / 2)
  const quest = view.wanted().map(({ hero, number }) => {
    return `${HERO_NAMES[hero]} (${suitOf(hero)} ${rankOf(hero)})${number ? ` on a ${number}` : ''}`
  })
  return [
    view.round === 0 ? 'Set-up' : `Round ${view.round}, led by seat ${view.leader + 1}`,
    ...town.slice(0, half).map((entry, row) => `  ${entry}  ${town[half + row] ?? ''}`.trimEnd()),
    ...seats.map((seat) => {
      const claims = view.claims(seat)
      const who = `Seat ${seat + 1}${seat === view.seat ? ' (you)' : ''}`
      const claimed = claims ? `; claimed: ${heroNames(claims.heroes)}` : ''
      return `${who}: coins: ${view.coins(seat)}; dice: ${view.dice(seat).join(' ') || 'none'}${claimed}`
    }),
    'Your grid:',
    ...view.grid(view.seat).map((faces, row) => {
      return `  ${faces.map((face, column) => (view.isOpen(view.seat, row, column) ? face : '·')).join(' ')}`
    }),
    `Your quest: ${quest.join(',\n  ') || 'not picked yet'}`,
    `Still in the deck: ${heroNames(view.toCome())}`,
    view.phase === 'claim' ? `In town: ${heroNames(view.party())}` : `Dice left: ${view.pool().join(' ') || 'none'}`,
  ].join('\n')
}
