export const SUITS = ['hearts', 'diamonds', 'clubs', 'spades'] as const
export const RANKS = ['jack', 'queen', 'king'] as const
export type Suit = (typeof SUITS)[number]
export type Rank = (typeof RANKS)[number]

/** In hero order: suit by suit, and jack, queen, king within a suit. */
// biome-ignore format: one suit to a line
export const HERO_NAMES = [
  'Avenger', 'Paladin', 'Cleric',
  'Rogue', 'Warrior', 'Marshall',
  'Ranger', 'Barbarian', 'Druid',
  'Wizard', 'Spellsword', 'Bard',
] as const

/** Cards 0 to 11 are the heroes, 12 to 15 the aces, 16 and 17 the jokers. */
export const HEROES = 12
export const FIRST_JOKER = 16
export const ALL_HEROES = 0xfff
export const ALL_ACES = 0xf000

export function suitOf(hero: number): Suit {
  return SUITS[Math.floor(hero / 3)]
}

export function rankOf(hero: number): Rank {
  return RANKS[hero % 3]
}
