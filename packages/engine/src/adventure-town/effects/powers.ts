import type { Board } from '../board.ts'
import { marksText, type Terms, type Wording } from './clause.ts'

interface PowerKind extends Wording {
  /** Gives it to a new owner. One that belongs to the building itself is laid out with the town. */
  grant?(board: Board, terms: Terms): void
}

export type PowerName = 'serves' | 'claims' | 'nudges' | 'discount' | 'reroll'

/** Every standing power. */
export const POWERS: Readonly<Record<PowerName, PowerKind>> = {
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
    grant(board) {
      board.nudgePrice = 0
    },
  },
  discount: {
    reads: [
      '(?:all )?(?:your )?(?:other |later |future )?buildings (?:cost(?: you)? {count}(?: coins?| gold)? less|are {count}(?: coins?| gold)? cheaper)(?: to build)?',
      'pay {count}(?: coins?| gold)? less (?:for (?:each building|buildings)|to build)',
    ],
    write: ({ amount }) => `buildings cost ${amount.plus} less`,
    grant(board, { amount }) {
      board.discount += amount.plus
    },
  },
  reroll: {
    reads: [
      '{count} times? (?:a|per|each) game[,:]? (?:you may |you can )?re-?roll (?:your|a|one) die',
      're-?roll (?:your|a|one) die,? {count} times? (?:a|per|each) game',
    ],
    write: ({ amount: { plus } }) => `${plus === 1 ? 'once' : `${plus} times`} a game, reroll your die`,
    grant(board, { amount }) {
      board.rerolls += amount.plus
    },
  },
}
