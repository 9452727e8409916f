import { ALL_HEROES, HEROES } from '@townsim/engine/adventure-town/cards'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'

/** Counting a set of heroes is most of a planner's work, so it is looked up. */
const SIZES = new Uint8Array(ALL_HEROES + 1)
for (let heroes = 1; heroes <= ALL_HEROES; heroes++) SIZES[heroes] = SIZES[heroes >> 1] + (heroes & 1)

export function heroesIn(set: number): number {
  return SIZES[set]
}

/** The rating of an action to be taken only if there is no other. */
export const NEVER = -1e6

/** The heroes who may come to town next: those in the deck, or all of them if it is about to be shuffled. */
export function toCome(view: SeatView): number {
  return ALL_HEROES & ~view.table.discards || ALL_HEROES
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
  /** What a building usually costs, and at least 1. */
  readonly middle: number
  /** By hero, its cheapest building for sale. */
  readonly cheapest: readonly number[]
}

const priced = new WeakMap<Rules, Prices>()

/** Worked out once, since `why` seats thousands of players. */
export function pricesIn(rules: Rules): Prices {
  const known = priced.get(rules)
  if (known) return known
  const { sites, costs, dearest } = rules
  const forSale = (heroes: number): number[] =>
    [...costs].filter((_, building) => !sites[building].isShared && (sites[building].visitors & heroes) !== 0)
  const sorted = forSale(ALL_HEROES).sort((a, b) => a - b)
  const prices = {
    middle: Math.max(1, sorted[sorted.length >> 1] ?? 1),
    cheapest: Array.from({ length: HEROES }, (_, hero) => Math.min(dearest, ...forSale(1 << hero))),
  }
  priced.set(rules, prices)
  return prices
}
