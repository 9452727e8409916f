import { cardName, HERO_NAMES, isSuit, rankOf, suitOf } from './cards.ts'
import { amountText, exactly, readAmount } from './effects/amount.ts'
import type { Building } from './sheets.ts'
import { marksOn } from './town.ts'
import type { AdventureTownView } from './view.ts'

export function marksOf(building: Building): string {
  const marks = marksOn(building)
  return [marks.filter(isSuit).join('/'), marks.filter((mark) => !isSuit(mark)).join('/')].join(' ').trim() || 'anyone'
}

export function incomeText({ income, incomeDice = '0' }: Building): string {
  const dice = readAmount(incomeDice) ?? exactly(0)
  return amountText({ ...dice, plus: dice.plus + income })
}

function heroNames(heroes: number[]): string {
  return heroes.map((hero) => HERO_NAMES[hero]).join(', ') || 'none'
}

/** One seat's view as text: the town, the other seats, and its own grid and quest. */
export function showView(view: AdventureTownView): string {
  const seats = Array.from({ length: view.options.players }, (_, seat) => seat)
  const width = Math.max(...view.town.map((building) => building.name.length))
  const marksWidth = Math.max(14, ...view.town.map((building) => marksOf(building).length))
  const incomeWidth = Math.max(...view.town.map((building) => incomeText(building).length))
  const town = view.town.map((building, index) => {
    const owner = building.shared ? view.seat : seats.find((seat) => view.owned(seat).includes(index))
    const used = owner !== undefined && view.claims(owner)?.buildings.includes(index)
    const status =
      owner === undefined
        ? `costs ${view.price(index)}`
        : `${building.shared ? 'shared' : `seat ${owner + 1}`}${used ? ' used' : ''}`
    return `${building.name.padEnd(width)} ${marksOf(building).padEnd(marksWidth)} +${incomeText(building).padEnd(incomeWidth)} ${status.padEnd(11)}`
  })
  const effects = new Set(view.town.flatMap(({ name, effect }) => (effect ? `  ${name}: ${effect}` : [])))
  const half = Math.ceil(town.length / 2)
  const quest = view.wanted().map(({ hero, number }) => {
    return `${HERO_NAMES[hero]} (${suitOf(hero)} ${rankOf(hero)})${number ? ` on a ${number}` : ''}`
  })
  return [
    view.round === 0 ? 'Set-up' : `Round ${view.round}, led by seat ${view.leader + 1}`,
    ...town.slice(0, half).map((entry, row) => `  ${entry}  ${town[half + row] ?? ''}`.trimEnd()),
    ...effects,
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
    ...(view.glimpse().length > 0 ? [`On top of the deck: ${view.glimpse().map(cardName).join(', ')}`] : []),
    view.party().length > 0 ? `In town: ${heroNames(view.party())}` : `Dice left: ${view.pool().join(' ') || 'none'}`,
    ...(view.phase === 'free-cross' ? ['You may cross off any cell, with no die.'] : []),
  ].join('\n')
}
