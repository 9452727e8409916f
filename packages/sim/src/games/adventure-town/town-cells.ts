import { HERO_NAMES, RANKS, type Rank, rankOf, SUITS, type Suit, suitOf } from '@townsim/engine/adventure-town/cards'
import { amountText, readAmount } from '@townsim/engine/adventure-town/effects/amount'
import type { Building } from '@townsim/engine/adventure-town/sheets'
import { MOST_BUILDINGS, MOST_COINS } from '@townsim/engine/adventure-town/sheets'
import { isWhole, orDidYouMean, parseBoolean, parseNumber, plainForms, quoted } from '../../kit/index.ts'

/** The words that people put in a town's cells. Each reader gives a value, or the problem as text. */

const HEADINGS = {
  name: ['name', 'names', 'building', 'buildings', 'building name', 'business'],
  suit: ['suit', 'suits'],
  rank: ['rank', 'ranks'],
  hero: ['hero', 'heroes', 'adventurer'],
  cost: ['cost', 'costs', 'price', 'prices'],
  income: ['income', 'incomes', 'earns', 'earnings', 'pays', 'payout'],
  copies: ['copies', 'qty', 'quantity', 'count'],
  shared: ['shared', 'starts built'],
  effect: ['effect', 'effects', 'ability', 'abilities', 'power', 'powers', 'text'],
}
export type Heading = keyof typeof HEADINGS

function wordsOf(text: string): string {
  return text
    .slice(0, 80)
    .toLowerCase()
    .replace(/[([].*/, '')
    .replace(/[^a-z]+/g, ' ')
    .trim()
    .replace(/ (in )?(coins?|gold)$/, '')
}

export function headingOf(text: string): Heading | undefined {
  const words = wordsOf(text)
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].includes(words))
}

/** Whether a heading, such as "Income (per round)", names a time other than a visit, which is when its column is played. */
export function namesOtherTime(text: string): boolean {
  const isTimed = ['income', 'effect'].includes(headingOf(text) ?? '')
  return isTimed && /[([].*\b(rounds?|turns?|buil[dt]|bought|once|start|end|lines?|claims?)\b/i.test(text.slice(0, 200))
}

/** Of two headings for the same column, whether the first is the weaker: "Effect" is preferred to "Text". */
export function isWeakerHeading(text: string, other: string): boolean {
  const { copies, effect } = HEADINGS
  return [copies, effect].some(
    (words) => words.includes(wordsOf(other)) && words.indexOf(wordsOf(text)) > words.indexOf(wordsOf(other)),
  )
}

export interface SuitAndRank {
  suit?: Suit
  rank?: Rank
}

const SUIT_WORDS = ['heart h holy ♥ ♡ ❤', 'diamond d mercantile ♦ ♢', 'club c natural ♣ ♧', 'spade s arcane ♠ ♤']
const SUITS_AND_RANKS = new Map<string, SuitAndRank>([
  ...['', '-', '–', '—', 'any', 'none', 'n/a', 'null', '*'].map((word) => [word, {}] as const),
  ...SUITS.flatMap((suit, index) => [suit, ...SUIT_WORDS[index].split(' ')].map((word) => [word, { suit }] as const)),
  ...RANKS.flatMap((rank) => [rank, `${rank}s`, rank[0]].map((word) => [word, { rank }] as const)),
  ...HERO_NAMES.map((name, hero) => [name.toLowerCase(), { suit: suitOf(hero), rank: rankOf(hero) }] as const),
  ['marshal', { suit: 'diamonds', rank: 'king' }],
])

/** A suit, a rank, a hero's name for both, or nothing. */
export function suitAndRankIn(text: string): SuitAndRank | undefined {
  return SUITS_AND_RANKS.get(
    plainForms(text)
      .toLowerCase()
      .replace(/\ufe0f|\ufe0e|^the /g, ''),
  )
}

/** A suit or rank cell may list several, as in `Q or K`. */
export function readSuitsAndRanks(text: string, heading: 'suit' | 'rank' | 'hero'): SuitAndRank[] | string {
  const isList = heading !== 'hero' && !suitAndRankIn(text) && text.length < 100
  const parts = isList ? text.split(/[\s,/|&+;]+|\b(?:or|and)\b|(?=[♥♡❤♦♢♣♧♠♤])/i).filter(Boolean) : []
  const read = (parts.length > 1 ? parts : [text]).map((part) => readSuitOrRank(part, heading))
  const problem = read.find((each) => typeof each === 'string')
  if (problem !== undefined) return problem
  const served = read as SuitAndRank[]
  const isMixed = served.length > 1 && served.some(({ suit, rank }) => !suit === !rank)
  return isMixed
    ? `${quoted(text)} is not a list of ${heading}s alone; name only ${heading}s, or leave it empty`
    : served
}

function readSuitOrRank(text: string, heading: 'suit' | 'rank' | 'hero'): SuitAndRank | string {
  const served = suitAndRankIn(text)
  const other = heading === 'suit' ? 'rank' : 'suit'
  if (served && (heading === 'hero' || served[heading] || !served[other])) return served
  const names = { suit: SUITS, rank: RANKS, hero: HERO_NAMES }[heading]
  if (served) return `${quoted(text)} is a ${other}, not a ${heading}; move it to the ${other} column`
  const lost =
    text === '?' ? ' A symbol turns into ? when a file is saved as plain CSV; save it as CSV UTF-8 or xlsx' : ''
  return `${quoted(text)} is not a ${heading}; use ${names.join(', ')}, or leave it empty${orDidYouMean(text, names)}${lost && `.${lost}`}`
}

export function readCoins(text: string): number | string {
  if (text === '') return 'it is empty; type the number, or 0 if that is meant'
  const bare = plainForms(text.slice(0, 60)).replace(/^'|^[$€£¢🪙] ?| ?(coins?|gold|gp|[cg$€£¢🪙])$/giu, '')
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(bare))
    return `${quoted(text)} may mean thousands or decimals; type a plain whole number`
  const coins = text.length > 60 ? undefined : parseNumber(bare.replace(',', '.'))
  if (coins !== undefined && Number.isInteger(coins) && coins >= 0 && coins <= MOST_COINS) return coins
  return `found ${quoted(text)}; it must be a whole number from 0 to ${MOST_COINS}`
}

/** What people type for "nothing here". */
export function isBlank(text: string): boolean {
  return /^(|[-–—x×]|n\/a|none)$/i.test(text)
}

export function readIncome(text: string, hasEffect: boolean): Pick<Building, 'income' | 'incomeDice'> | string {
  if (hasEffect && isBlank(text)) return { income: 0 }
  const dice = readAmount(
    plainForms(text.slice(0, 60))
      .toLowerCase()
      .replace(/ ?(coins?|gold|gp)$/, ''),
  )
  if (dice && dice.sides > 0) return { income: 0, incomeDice: amountText(dice) }
  const income = readCoins(text)
  return typeof income === 'number'
    ? { income }
    : income.replace(/it must be a whole number.*/, '$&, or dice such as 1d3')
}

export function readCopies(text: string): number | string {
  if (text === '') return 1
  const bare = plainForms(text).replace(/^[x×] ?| ?[x×]$/i, '')
  const copies = parseNumber(bare.replace(/,0{1,2}$/, ''))
  return isWhole(copies, 0, MOST_BUILDINGS)
    ? (copies as number)
    : `found ${quoted(text)}; it must be a whole number from 0 to ${MOST_BUILDINGS}`
}

/** Whether these words say that a building stands from the start. */
export function saysShared(text: string): boolean {
  return /^(it )?((starts?|begins?)( the game)? (built|in play)|(is )?(already |pre-?)built|(is )?built (at|from) the start|(is )?shared( by (all|everyone))?)$/i.test(
    text,
  )
}

export function readShared(text: string): boolean | undefined | string {
  if (text === '') return undefined
  if (/^([yx×1✓✔☑✅]\ufe0f?)$/i.test(text) || saysShared(text)) return true
  return /^([n0☐–—-])$/i.test(text)
    ? false
    : (parseBoolean(text) ?? `found ${quoted(text)}; it must be yes or no, or empty`)
}
