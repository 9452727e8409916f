import { HERO_NAMES, RANKS, type Rank, rankOf, SUITS, type Suit, suitOf } from '@townsim/engine/adventure-town/cards'
import { MOST_COINS } from '@townsim/engine/adventure-town/sheets'
import { parseNumber } from '../../text/values.ts'
import { didYouMean, quoted } from '../../text/words.ts'

/** The words that people put in a town's cells. Each reader gives a value, or the problem as text. */

const HEADINGS = {
  name: ['name', 'names', 'building', 'buildings', 'building name', 'business'],
  suit: ['suit', 'suits'],
  rank: ['rank', 'ranks'],
  hero: ['hero', 'heroes', 'adventurer'],
  cost: ['cost', 'costs', 'price', 'prices'],
  income: ['income', 'incomes', 'earns', 'earnings', 'pays', 'payout'],
}
export type Heading = keyof typeof HEADINGS

export function headingOf(text: string): Heading | undefined {
  const words = text
    .slice(0, 80)
    .toLowerCase()
    .replace(/[([].*/, '')
    .replace(/[^a-z]+/g, ' ')
    .trim()
    .replace(/ (in )?(coins?|gold)$/, '')
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].includes(words))
}

export interface Marks {
  suit?: Suit
  rank?: Rank
}

const SUIT_WORDS = ['heart h holy ♥ ♡ ❤', 'diamond d mercantile ♦ ♢', 'club c natural ♣ ♧', 'spade s arcane ♠ ♤']
const MARKS = new Map<string, Marks>([
  ...['', '-', '–', '—', 'any', 'none', 'n/a', 'null', '*'].map((word) => [word, {}] as const),
  ...SUITS.flatMap((suit, index) => [suit, ...SUIT_WORDS[index].split(' ')].map((word) => [word, { suit }] as const)),
  ...RANKS.flatMap((rank) => [rank, `${rank}s`, rank[0]].map((word) => [word, { rank }] as const)),
  ...HERO_NAMES.map((name, hero) => [name.toLowerCase(), { suit: suitOf(hero), rank: rankOf(hero) }] as const),
  ['marshal', { suit: 'diamonds', rank: 'king' }],
])

/** A suit, a rank, a hero's name for both, or nothing. */
export function marksIn(text: string): Marks | undefined {
  return MARKS.get(
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\ufe0f|\ufe0e|^the /g, ''),
  )
}

export function readMarks(text: string, heading: 'suit' | 'rank' | 'hero'): Marks | string {
  const marks = marksIn(text)
  const other = heading === 'suit' ? 'rank' : 'suit'
  if (marks && (heading === 'hero' || marks[heading] || !marks[other])) return marks
  const names = { suit: SUITS, rank: RANKS, hero: HERO_NAMES }[heading]
  if (marks) return `${quoted(text)} is a ${other}, not a ${heading}; move it to the ${other} column`
  const lost =
    text === '?' ? ' A symbol turns into ? when a file is saved as plain CSV; save it as CSV UTF-8 or xlsx' : ''
  return `${quoted(text)} is not a ${heading}; use ${names.join(', ')}, or leave it empty${didYouMean(text, names).replace(' Did', '. Did')}${lost && `.${lost}`}`
}

export function readCoins(text: string): number | string {
  if (text === '') return 'it is empty; type the number, or 0 if that is meant'
  const bare = text
    .slice(0, 60)
    .normalize('NFKC')
    .replace(/^'|^[$€£¢🪙] ?| ?(coins?|gold|gp|[cg$€£¢🪙])$/giu, '')
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(bare))
    return `${quoted(text)} may mean thousands or decimals; type a plain whole number`
  const coins = text.length > 60 ? undefined : parseNumber(bare.replace(',', '.'))
  if (coins !== undefined && Number.isInteger(coins) && coins >= 0 && coins <= MOST_COINS) return coins
  return `found ${quoted(text)}; it must be a whole number from 0 to ${MOST_COINS}`
}
