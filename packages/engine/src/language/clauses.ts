// Reads one verb, or an amount that stands for one, and checks that its pronouns fit whoever is acting.

import type { Cursor } from './cursor.ts'
import type { Piece } from './pieces.ts'
import { type Action, findTerm, replaceTerm, type Term, term, termsIn } from './rule.ts'

/** Whether a verb has the s of "a rival discards". */
export function isInflected({ words: [{ text }] }: Piece): boolean {
  return /[^s]s$/.test(text) && text !== 'this'
}

export function isSigned({ words: [{ text }] }: Piece): boolean {
  return text === '+' || text === '-'
}

export class ClauseReader {
  /** Who is acting: the owner, or others that a subject has named. */
  who: 'you' | 'they' = 'you'
  /** Whether an amount that stands alone would now be the object of the last verb, as in "lose 1 coin, or 3". */
  isCarried = false
  private last: Term | undefined

  constructor(
    private readonly cursor: Cursor,
    /** The verb that gains so much of the game's usual resource, if it has one. */
    private readonly gainOf: (amount: Term) => Term | undefined,
  ) {}

  action(): Action {
    const piece = this.cursor.take(['verb', 'bare'])
    if (!piece) throw this.cursor.refusal(undefined, 'an action could stand there')
    this.checkPronouns(piece)
    this.last = piece.term.is.startsWith('verb.') ? piece.term : this.implied(piece)
    const isToSelf = this.last.parts.players?.is === `players.${this.who}`
    if (isToSelf && this.last.is === 'verb.give' && this.who === 'you')
      this.last = term('verb.gain', { sum: this.last.parts.sum })
    else if (isToSelf) throw this.cursor.refusal(piece, 'it would be done to the player who does it')
    this.isCarried = true
    return { is: 'do', verb: this.last }
  }

  /** Phrases take "your" and "their" alike for the acting seat's, so the one that is not must be refused. */
  checkPronouns(piece: Piece): void {
    const words = ` ${piece.words.map(({ text }) => text).join(' ')} `
    const namesOthers = termsIn(piece.term).some(
      ({ is, parts }) => parts.things && (is.startsWith('group.') || parts.players),
    )
    const isCount = piece.term.is.startsWith('per.')
    if (this.who === 'they') {
      const isMixed = / your (?!left|right|choice)/.test(words) || (isCount && / (you|yours) /.test(words))
      if (isMixed) throw this.cursor.refusal(piece, 'what other players do can only use what is "their" own')
    } else if ((/ their (?!choice)/.test(words) && !namesOthers) || (isCount && / they /.test(words))) {
      const isOwner = this.cursor.saidSince(0, ['owner', 'who', 'whoever'])
      if (!isOwner) throw this.cursor.refusal(piece, 'name the player who acts first, as in "each rival loses…"')
    }
  }

  /** "Lose 1 coin, or 3": the verb before it, with this amount. With none to carry on from, it is a gain. */
  private implied(piece: Piece): Term {
    const { last, cursor } = this
    const { sum, amount } = piece.term.parts
    if (piece.term.is === 'bare.double') {
      const old = last && findTerm(last, 'amount.number')?.parts.number
      if (!last || !old || !this.isCarried) throw cursor.refusal(piece, 'give the amount')
      return replaceTerm(last, old, { ...old, value: 2 * (old.value ?? 0) })
    }
    // "Pay 1 coin for 3 coins", but not "pay 1 to 3 coins".
    const isBought = ['for', ':'].includes(cursor.pieces[cursor.at - 2]?.words[0].text) && !this.isCarried
    const old = last && (sum ? last.parts.sum : findTerm(last, 'amount.'))
    const isGain = last?.is === 'verb.gain'
    if (last && old && (isGain || (this.isCarried && !isSigned(piece)))) return replaceTerm(last, old, sum ?? amount)
    const isClear =
      !old || (isBought && sum !== undefined) || (isSigned(piece) && sum !== undefined) || last?.is === 'verb.roll'
    const gain = sum ? term('verb.gain', { sum }) : cursor.pieces.length > 1 && this.gainOf(amount)
    if (!isClear || !gain) throw cursor.refusal(piece, 'it needs a verb and a noun, as in "gain 2 coins"')
    return gain
  }
}
