import { ALL_HEROES, HEROES } from '@townsim/engine/adventure-town/cards'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { lowest, withoutLowest } from '@townsim/engine/bits'
import { memoize } from '../memoize.ts'

/** Counting a set of heroes is most of a planner's work, so it is looked up. */
const SIZES = new Uint8Array(ALL_HEROES + 1)
for (let heroes = 1; heroes <= ALL_HEROES; heroes++) SIZES[heroes] = SIZES[heroes >> 1] + (heroes & 1)

export function heroesIn(set: number): number {
  return SIZES[set]
}

/** The rating of an action to be taken only if there is no other. */
export const NEVER = -1e6

/** The heroes who may come to town next: those in the deck, or all of them if it is about to be shuffled. */
export function heroesToCome(view: SeatView): number {
  return ALL_HEROES & ~view.table.discards || ALL_HEROES
}

/** The same, narrowed to the first hero among any cards that the seat has looked at. */
export function nextHeroes(view: SeatView): number {
  const hero = view.quest.glimpse === 0 ? undefined : view.glimpse().find((card) => card < HEROES)
  return hero === undefined ? heroesToCome(view) : 1 << hero
}

const SUIT_MATES = new Int32Array(HEROES).map((_, hero) => 7 << (hero - (hero % 3)))
const RANK_MATES = new Int32Array(HEROES).map((_, hero) => 0b001001001001 << (hero % 3))

/** The sets of heroes of one hero's suit, and of its rank. */
export function suitMates(hero: number): number {
  return SUIT_MATES[hero]
}

export function rankMates(hero: number): number {
  return RANK_MATES[hero]
}

/** What a town's buildings cost. */
interface Prices {
  /** At least 1. */
  readonly median: number
  /** By hero, its cheapest building for sale. */
  readonly cheapest: readonly number[]
}

/** Worked out once, since `why` seats thousands of players. */
export const pricesIn = memoize(({ sites, costs, dearest }: Rules): Prices => {
  const forSale = (heroes: number): number[] =>
    [...costs].filter((_, building) => !sites[building].isShared && (sites[building].visitors & heroes) !== 0)
  const sorted = forSale(ALL_HEROES).sort((a, b) => a - b)
  return {
    median: Math.max(1, sorted[sorted.length >> 1] ?? 1),
    cheapest: Array.from({ length: HEROES }, (_, hero) => Math.min(dearest, ...forSale(1 << hero))),
  }
})

export const NO_PRICE = 1e6

/** What the seat would pay for the cheapest building on sale that one of these heroes visits, or `NO_PRICE`. */
export function cheapestFor({ rules, table, board }: SeatView, heroes: number): number {
  const { visitedLow, visitedHigh, costs } = rules
  let low = 0
  let high = 0
  let price = NO_PRICE
  for (let rest = heroes; rest !== 0; rest = withoutLowest(rest)) {
    low |= visitedLow[lowest(rest)]
    high |= visitedHigh[lowest(rest)]
  }
  for (low &= table.unbuiltLow; low !== 0; low = withoutLowest(low)) price = Math.min(price, costs[lowest(low)])
  for (high &= table.unbuiltHigh; high !== 0; high = withoutLowest(high))
    price = Math.min(price, costs[32 + lowest(high)])
  return price === NO_PRICE ? price : Math.max(0, price - board.discount)
}

/** The set of faces that a nudge can reach from this one, and the face itself. */
export function facesNear(face: number): number {
  return 7 << (face - 1)
}
