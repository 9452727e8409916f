// The variants of Adventure Town on which its priors are trained: any town, grid, ruling and size of table.

import { adventureTown, type Building, RANKS, type Random, SUITS, type Town } from '@townsim/engine'
import { STAND_IN_TOWN } from '@townsim/engine/adventure-town/sheets'

const DECLARED = adventureTown.options ?? {}
const PLAYERS = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6, 7, 8]
const QUEST_LENGTHS = [2, 3, 3, 4, 4, 4, 4, 5, 5, 6]
/** Each dial that is turned, and how far. */
const DIALS = {
  'start.coins': [1, 10],
  'start.crosses': [0, 5],
  'dice.each': [2, 2],
  'dice.spare': [1, 2],
  'party.size': [2, 2],
  'cell.pays': [2, 2],
  'town.cost-shift': [-2, 6],
}
/** Each ruling and dial is changed in one variant of so many. */
const CHANGE_ODDS = 7

function between(random: Random, least: number, most: number): number {
  return least + random.below(most - least + 1)
}

function oneOf<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)]
}

function anyTown(random: Random): Building[] {
  const level = between(random, 3, 10)
  return Array.from({ length: between(random, 24, 44) }, (_, place) => ({
    name: `Building ${place}`,
    suit: place % 5 === 4 ? null : SUITS[place % 4],
    rank: place % 5 === 4 || random.below(3) === 0 ? oneOf(random, RANKS) : null,
    cost: between(random, Math.ceil(level / 2), level + 3),
    income: between(random, 0, 3),
  }))
}

/** Half of the towns have a bargain or two, so that the net knows one when it sees it. */
function town(random: Random): Town {
  const buildings = random.below(2) === 0 ? anyTown(random) : [...STAND_IN_TOWN]
  for (let bargains = oneOf(random, [0, 0, 1, 2]); bargains > 0; bargains--) {
    const place = random.below(buildings.length)
    buildings[place] = { ...buildings[place], cost: between(random, 1, 9), income: between(random, 3, 12) }
  }
  return buildings
}

export function anyVariant(random: Random): Record<string, unknown> {
  const row = (): number[] => Array.from({ length: 6 }, () => between(random, 1, 6))
  const options: Record<string, unknown> = {
    players: oneOf(random, PLAYERS),
    'quest.length': oneOf(random, QUEST_LENGTHS),
    town: town(random),
    'limit.rounds': 80,
  }
  if (random.below(2) === 0) options.grid = Array.from({ length: 6 }, row)
  for (const [key, declared] of Object.entries(DECLARED)) {
    if (declared.kind !== 'ruling' || random.below(CHANGE_ODDS) > 0) continue
    if (declared.type === 'boolean') options[key] = !declared.default
    if (declared.type !== 'choice') continue
    const others = declared.choices.filter((choice) => choice !== declared.default)
    options[key] = oneOf(random, others)
  }
  for (const [key, [least, most]] of Object.entries(DIALS))
    if (random.below(CHANGE_ODDS) === 0) options[key] = between(random, least, most)
  return options
}
