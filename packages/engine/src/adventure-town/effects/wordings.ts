import { isSuit, RANKS, SUIT_NAMES, SUITS, type SuitOrRank } from '../cards.ts'
import { type Amount, amountText } from './amount.ts'
import type { EffectAction, EffectParameters, PassiveKind } from './clause.ts'

/** How one kind of effect is put in English. */
export interface Wording {
  /** Regular expressions, in lower case. `{coins}`, `{count}`, `{marks}` and `{per}` stand for its parameters. */
  readonly reads: readonly string[]
  /** The canonical wording, which `reads` must accept. */
  write(parameters: EffectParameters): string
  /** The least number that makes sense in it. Default 0. */
  readonly least?: number
}

const WORDS = new Map<string, SuitOrRank>([
  ...SUITS.flatMap((suit) =>
    [SUIT_NAMES[suit], suit, suit.slice(0, -1), '♥♦♣♠'[SUITS.indexOf(suit)]].map((word) => [word, suit] as const),
  ),
  ...RANKS.flatMap((rank) => [`${rank}s`, rank].map((word) => [word, rank] as const)),
])
const MARK = `(?:${[...WORDS.keys()].join('|')})`
/** One suit or rank, or a list of them. Two with only a space between are not a list: a "holy king" is one hero. */
export const MARKS = `${MARK}(?:(?: heroe?s?)?(?:,? (?:or|and|&) (?:an? )?|, | ?/ ?)${MARK})*`

export function marksIn(text: string): SuitOrRank[] {
  const found = text.split(/[ ,/]+/).map((word) => WORDS.get(word))
  return [...SUITS, ...RANKS].filter((mark) => found.includes(mark))
}

export function marksText(marks: readonly SuitOrRank[]): string {
  return marks.map((mark) => (isSuit(mark) ? SUIT_NAMES[mark] : mark)).join(' or ')
}

export const ACTION_WORDINGS: Readonly<Record<EffectAction, Wording>> = {
  gain: {
    reads: [
      '(?:(?:gain|get|earn|receive|collect|take)s? \\+?|\\+ ?|(?:it )?pays (?:you )?){coins}(?: from the (?:bank|supply))?(?: {per})?',
    ],
    write: (parameters) => `gain ${coinsText(parameters.amount)}${perText(parameters)}`,
  },
  take: {
    reads: [
      '(?:take|steal|collect)s? {coins} from (?:each|every) (?:rival|opponent|other player|other seat)',
      '(?:each|every) (?:rival|opponent|other player) (?:pays|gives) you {coins}',
    ],
    write: ({ amount }) => `take ${coinsText(amount)} from each rival`,
  },
  cross: {
    reads: [
      '(?:cross (?:off|out)|mark off|cross) (?:any(?: {count})?|{count}) (?:open |free )?(?:cell|square|box|space)(?:e?s)?(?: (?:on|of|in|from) your (?:dice )?grid| of your choice)?',
    ],
    write: ({ amount: { plus } }) => `cross off any ${plus === 1 ? 'cell' : `${plus} cells`}`,
  },
}

export const PASSIVE_WORDINGS: Readonly<Record<PassiveKind, Wording>> = {
  serves: {
    reads: [
      '(?:it )?also (?:serves|hosts|welcomes) {marks}(?: heroe?s?)?',
      '(?:it )?(?:serves|hosts|welcomes) {marks}(?: heroe?s?)? (?:too|as well)',
      '{marks}(?: heroe?s?)? (?:may |can )?also visits?(?: it| here| this building)?',
    ],
    write: ({ marks }) =>
      `also serves ${marksText(marks)
        .replace(/jack|queen|king/g, '$&s')
        .replace(/[^s]$/, '$& heroes')}`,
  },
  claims: {
    reads: [
      '(?:it )?(?:serves|(?:can|may) serve|(?:can|may) be used for|good for) (?:up to )?{count} claims?',
      '(?:it )?(?:can|may) be used {count} times',
    ],
    write: ({ amount: { plus } }) => `serves ${plus} ${plus === 1 ? 'claim' : 'claims'}`,
    least: 1,
  },
  nudges: {
    reads: ['(?:your )?(?:nudges (?:are free|cost nothing)|nudging is free)', 'free nudges', 'nudge for free'],
    write: () => 'nudges are free',
  },
  discount: {
    reads: [
      '(?:all )?(?:your )?(?:other |later |future )?buildings (?:cost(?: you)? {count}(?: coins?| gold)? less|are {count}(?: coins?| gold)? cheaper)(?: to build)?',
      'pay {count}(?: coins?| gold)? less (?:for (?:each building|buildings)|to build)',
    ],
    write: ({ amount }) => `buildings cost ${amount.plus} less`,
  },
  reroll: {
    reads: [
      '{count} times? (?:a|per|each) game[,:]? (?:you may |you can )?re-?roll (?:your|a|one) die',
      're-?roll (?:your|a|one) die,? {count} times? (?:a|per|each) game',
    ],
    write: ({ amount: { plus } }) => `${plus === 1 ? 'once' : `${plus} times`} a game, reroll your die`,
  },
}

function coinsText(amount: Amount): string {
  return `${amountText(amount)} ${amountText(amount) === '1' ? 'coin' : 'coins'}`
}

function perText({ per, marks }: EffectParameters): string {
  return per === null ? '' : ` per ${per.replace('building', marks.length > 0 ? `${marksText(marks)} building` : '$&')}`
}
