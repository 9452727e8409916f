// The kinds of game in which faults are planted, and how a variant of each is drawn.

import { adventureTown, type Game, numbertown, type Random, type Town } from 'townsim/engine'
import guilds, { SITES } from '../games/guilds.ts'
import homestead, { CARDS } from '../games/homestead.ts'
import raffle from '../games/raffle.ts'

export type Settings = Readonly<Record<string, number | string>>

export interface Fault {
  readonly settings: Settings
  /** The card that is made too good. With none, the fault is in the seats. */
  readonly card?: string
}

export interface Family {
  readonly title: string
  /** As it is typed. */
  readonly name: string
  readonly game: Game<object>
  /** The house rule that its settings name by a path. */
  readonly house?: object
  /** Half of them are sound. */
  readonly count: number
  /** The games on which the table that tells the truth is trained: at least twice the default. */
  readonly training: number
  readonly cards: readonly string[]
  /** A variant that may well be sound. */
  vary(random: Random): Settings
  plant(random: Random, varied: Settings): Fault
}

function between(random: Random, least: number, most: number): number {
  return least + random.below(most - least + 1)
}

function oneOf<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)]
}

function figure(sheet: string, card: string, column: string): string {
  return `${sheet}.${card.toLowerCase().replaceAll(' ', '-')}.${column}`
}

/** One card, a coin dearer. */
function repriced(random: Random, sheet: string, cards: readonly { name: string; cost: number }[]): Settings {
  const { name, cost } = oneOf(random, cards)
  return { [figure(sheet, name, 'cost')]: cost + 1 }
}

const BUILDINGS = adventureTown.options?.town.default as Town

const town: Family = {
  title: 'Adventure Town',
  name: 'adventure-town',
  game: adventureTown,
  count: 14,
  training: 36_000,
  cards: BUILDINGS.map(({ name }) => name),
  vary: (random) => ({
    players: between(random, 3, 4),
    'quest.length': between(random, 3, 5),
    ...repriced(random, 'town', BUILDINGS),
  }),
  plant(random, { players }) {
    if (random.below(3) === 0)
      return { settings: { [`seat.${between(random, 1, Number(players))}.coins`]: between(random, 11, 20) } }
    const { name: card } = oneOf(random, BUILDINGS)
    const [cost, income] = [between(random, 1, 3), between(random, 6, 9)]
    return { card, settings: { [figure('town', card, 'cost')]: cost, [figure('town', card, 'income')]: income } }
  },
}

const chase: Family = {
  title: 'Numbertown',
  name: 'numbertown',
  game: numbertown,
  house: raffle,
  count: 12,
  training: 30_000,
  cards: [],
  vary(random) {
    const [players, low] = [between(random, 5, 6), between(random, 2, 4)]
    const badges = Array.from({ length: players }, (_, seat) => low + Number(seat >= 3)).join(' ')
    return { badges, play: `${between(random, 5, 7)}min`, house: 'bench/games/raffle.ts' }
  },
  plant(random, { badges }) {
    const [lowest, step] = [between(random, 3, 12), between(random, 1, 3)]
    const spread = String(badges)
      .split(' ')
      .map((_, seat) => lowest + step * seat)
    return { settings: { badges: spread.join(' ') } }
  },
}

const deckBuilder: Family = {
  title: 'Homestead',
  name: 'bench/games/homestead.ts',
  game: homestead,
  training: 45_000,
  count: 8,
  cards: CARDS.map(({ name }) => name),
  vary: (random) => ({
    turns: between(random, 10, 13),
    ...repriced(random, 'cards', CARDS),
  }),
  plant(random) {
    if (random.below(3) === 0) return { settings: { dowry: between(random, 10, 18) } }
    const card = oneOf(random, CARDS)
    const column = oneOf(random, ['coins', 'draw', 'points'] as const)
    const rise = between(random, 2, 4) + (column === 'points' ? 2 : 0)
    return { card: card.name, settings: { [figure('cards', card.name, column)]: card[column] + rise } }
  },
}

const placement: Family = {
  title: 'Guilds',
  name: 'bench/games/guilds.ts',
  game: guilds,
  training: 60_000,
  count: 26,
  cards: SITES.map(({ name }) => name),
  vary: (random) => ({
    players: 2,
    die: between(random, 6, 10),
    ...repriced(random, 'sites', SITES),
  }),
  plant(random) {
    if (random.below(3) === 0) return { settings: { purse: between(random, 8, 16) } }
    const site = oneOf(random, SITES)
    const column = oneOf(random, ['coins', 'points'] as const)
    return { card: site.name, settings: { [figure('sites', site.name, column)]: site[column] + between(random, 2, 5) } }
  },
}

export const FAMILIES: readonly Family[] = [deckBuilder, placement, town, chase]
