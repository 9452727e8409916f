import { meanOf } from '@townsim/engine/adventure-town/effects/amount'
import { BUILD } from '@townsim/engine/adventure-town/moves'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { rulesFor } from '@townsim/engine/adventure-town/rules-for'
import type { BuildingCopy } from '@townsim/engine/adventure-town/town'
import { median, sum } from 'simple-statistics'
import { type CardKind, has, type KitCard, membersOf, sizeOf } from '../../kit/index.ts'
import { type BuildingKind, kindsIn } from './kinds.ts'

/** A town is short of room if it has under this many places for each claim that the table's quests need. */
const SPARE = 1.5

/** The buildings that can be given a worth or a price: those for sale, unless their text is not played. */
export function forSale(options: AdventureTownOptions): BuildingKind[] {
  return kindsIn(rulesFor(options)).filter(({ site }) => !site.isShared && !site.building.unplayed)
}

/** Without it, the town has little room to spare for the table's quests, or too little for one of its heroes. */
function isScarce(options: AdventureTownOptions, { site }: BuildingKind): boolean {
  const { players, 'quest.length': claims } = options
  const others = rulesFor(options).sites.filter(({ row }) => row !== site.row)
  const rooms = (sites: BuildingCopy[]): number => sum(sites.map((each) => each.rooms * (each.isShared ? players : 1)))
  const isShort = (hero: number): boolean => rooms(others.filter(({ visitors }) => has(visitors, hero))) < players
  return rooms(others) < SPARE * players * claims || membersOf(site.visitors).some(isShort)
}

/** What a coin buys of it against the median building: in visitors or in income, whichever is more. */
function valueForCost(options: AdventureTownOptions, { site }: BuildingKind): number {
  const reachOf = ({ ownVisitors, building }: BuildingCopy): number => sizeOf(ownVisitors) / (1 + building.cost)
  const yieldOf = (each: BuildingCopy): number =>
    reachOf(each) * (each.building.income + (each.dice ? meanOf(each.dice) : 0))
  const ratios = [reachOf, yieldOf].map((measure) => measure(site) / median(rulesFor(options).sites.map(measure)))
  return Math.max(0, ...ratios.filter((ratio) => !Number.isNaN(ratio)))
}

function list(options: AdventureTownOptions): KitCard<AdventureTownOptions>[] {
  return forSale(options).map((kind) => {
    const card = { name: kind.name, actions: kind.copies.map((building) => BUILD + building) }
    if (!kind.site.building.effect) return { ...card, value: valueForCost(options, kind) }
    const town = options.town.map((row) => (row.name === kind.name ? { ...row, effect: '' } : row))
    return isScarce(options, kind) ? { ...card, withoutText: { town } } : card
  })
}

export const buildings: CardKind<AdventureTownOptions> = {
  sheet: 'town',
  words: { card: 'building', take: 'build', taken: 'built' },
  list,
}
