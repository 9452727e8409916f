import { isSuit, type Mark, RANKS, SUIT_NAMES, SUITS } from '../cards.ts'
import type { Amount } from './amount.ts'
import type { DeedName } from './deeds.ts'
import type { PowerName } from './powers.ts'

export const TRIGGERS = ['visit', 'start', 'round', 'end', 'built', 'line', 'claim'] as const
export type Trigger = (typeof TRIGGERS)[number]

/** What fills the blanks in the wording of a deed or a power. */
export interface Terms {
  readonly amount: Amount
  /** What the amount is multiplied by. */
  readonly per: 'building' | 'other building' | 'claim' | null
  /** The heroes that a power serves, or the buildings that a deed counts. */
  readonly marks: readonly Mark[]
}

export interface Deed extends Terms {
  readonly kind: DeedName
  readonly trigger: Trigger
  /** Of a visit: the marks, any of which the hero must have. None is any hero. */
  readonly guests: readonly Mark[]
}

export interface Power extends Terms {
  readonly kind: PowerName
  readonly trigger: null
}

export type Clause = Deed | Power

/** How a deed or a power is put in English. */
export interface Wording {
  /** Regular expressions, in lower case. `{coins}`, `{count}`, `{marks}` and `{per}` stand for the terms. */
  readonly reads: readonly string[]
  /** The plainest way to say it, which `reads` must read back. */
  write(terms: Terms): string
  /** The least number that makes sense in it. Default 0. */
  readonly least?: number
}

const WORDS = new Map<string, Mark>([
  ...SUITS.flatMap((suit) =>
    [SUIT_NAMES[suit], suit, suit.slice(0, -1), '♥♦♣♠'[SUITS.indexOf(suit)]].map((word) => [word, suit] as const),
  ),
  ...RANKS.flatMap((rank) => [`${rank}s`, rank].map((word) => [word, rank] as const)),
])
const MARK = `(?:${[...WORDS.keys()].join('|')})`
/** One mark or a list. Marks with only a space between are no list: a "holy king" is one hero. */
export const MARKS = `${MARK}(?:(?: heroe?s?)?(?:,? (?:or|and|&) (?:an? )?|, | ?/ ?)${MARK})*`

export function marksIn(text: string): Mark[] {
  const found = text.split(/[ ,/]+/).map((word) => WORDS.get(word))
  return [...SUITS, ...RANKS].filter((mark) => found.includes(mark))
}

export function marksText(marks: readonly Mark[]): string {
  return marks.map((mark) => (isSuit(mark) ? SUIT_NAMES[mark] : mark)).join(' or ')
}
