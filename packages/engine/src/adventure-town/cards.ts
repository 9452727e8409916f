export const SUITS = ['hearts', 'diamonds', 'clubs', 'spades'] as const
export const RANKS = ['jack', 'queen', 'king'] as const
export type Suit = (typeof SUITS)[number]
export type Rank = (typeof RANKS)[number]
/** What a building shows, to say who visits it. */
export type SuitOrRank = Suit | Rank
/** The game's own names for the suits. */
export const SUIT_NAMES = { hearts: 'holy', diamonds: 'mercantile', clubs: 'natural', spades: 'arcane' } as const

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

export function cardName(card: number): string {
  return card < HEROES ? HERO_NAMES[card] : card < FIRST_JOKER ? 'ace' : 'joker'
}

export function suitOf(hero: number): Suit {
  return SUITS[Math.floor(hero / 3)]
}

export function rankOf(hero: number): Rank {
  return RANKS[hero % 3]
}

export function isSuit(mark: SuitOrRank): mark is Suit {
  return mark in SUIT_NAMES
}

/** The set of heroes who have any of these marks. */
export function heroesWith(marks: readonly SuitOrRank[]): number {
  const isMarked = (hero: number): boolean => marks.includes(suitOf(hero)) || marks.includes(rankOf(hero))
  return HERO_NAMES.reduce((heroes, _, hero) => heroes | (Number(isMarked(hero)) << hero), 0)
}
