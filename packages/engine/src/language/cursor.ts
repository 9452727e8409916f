import { notUnderstood, type Piece } from './pieces.ts'
import { findTerm, type Refusal, replaceTerm, term, termsIn } from './rule.ts'

/** Pieces that may stand in brackets by themselves, as in "(max 3)". */
const ASIDES = ['cap', 'limit', 'per', 'time', 'ifCan', 'optional', 'tieOne', 'tieAll']

/** A joint goes by its own name, and any other piece by its category. */
function kindOf(piece: Piece | undefined): string {
  const [category, name] = piece?.term.is.split('.') ?? ['end']
  return category === 'joint' ? name : category
}

/** Drops the brackets round an aside, and reads "(3 if…)" as "or 3 if…". */
function unbracketed(given: readonly Piece[]): Piece[] {
  const pieces = given.filter((piece, at) => kindOf(piece) !== 'stop' || kindOf(given[at + 1]) !== 'close')
  for (let at = 0; at < pieces.length; at++) {
    const [open, ...inside] = pieces.slice(at, at + 5).map(kindOf)
    const close = at + 1 + inside.indexOf('close')
    if (open !== 'open' || close === at) continue
    const kinds = inside.slice(0, close - at - 1)
    const isAside = kinds.length === 1 && ASIDES.includes(kinds[0])
    if (!isAside && !/^(or,)?bare,test$/.test(kinds.join())) continue
    pieces.splice(close, 1)
    pieces.splice(at, 1, ...(kinds[0] === 'bare' ? [{ ...pieces[at], term: { is: 'joint.or', parts: {} } }] : []))
  }
  return pieces
}

/** Where a text names the owner and nobody else, "they" and "he" are the owner. */
function withOwnPronouns(pieces: readonly Piece[]): readonly Piece[] {
  const isAlone = pieces.every((piece) =>
    termsIn(piece.term).every(({ is }) => !/^(players|group)\./.test(is) || /^players\.(you|they)$/.test(is)),
  )
  if (!isAlone || !pieces.some(({ words }) => words.some(({ text }) => /^(owner|who|whoever)$/.test(text))))
    return pieces
  return pieces.map((piece) => {
    const they = findTerm(piece.term, 'players.they')
    return they && kindOf(piece) !== 'verb'
      ? { ...piece, term: replaceTerm(piece.term, they, term('players.you')) }
      : piece
  })
}

/** A place in a text's row of pieces. */
export class Cursor {
  at = 0
  readonly pieces: readonly Piece[]

  constructor(
    private readonly text: string,
    pieces: readonly Piece[],
  ) {
    this.pieces = unbracketed(withOwnPronouns(pieces))
  }

  kind(ahead = 0): string {
    return kindOf(this.pieces[this.at + ahead])
  }

  /** How many pieces of these kinds come next, from so many ahead. */
  count(kinds: readonly string[], ahead = 0): number {
    return kinds.includes(this.kind(ahead)) ? 1 + this.count(kinds, ahead + 1) : 0
  }

  /** Takes the next piece if it is of one of these kinds, passing over any of the `skipped` kinds to get to it. */
  take(kinds: string | readonly string[], skipped: readonly string[] = []): Piece | undefined {
    const ahead = this.count(skipped)
    if (![kinds].flat().includes(this.kind(ahead))) return undefined
    this.at += ahead + 1
    return this.pieces[this.at - 1]
  }

  skip(...kinds: string[]): void {
    this.at += this.count(kinds)
  }

  /** Whether any of these words stands between an earlier place and here. */
  saidSince(from: number, wanted: readonly string[]): boolean {
    return this.pieces.slice(from, this.at).some(({ words }) => words.some(({ text }) => wanted.includes(text)))
  }

  /** The text from an earlier place up to here, as it was written. It has at least one piece. */
  writtenSince(from: number): string {
    const words = this.pieces.slice(from, Math.max(this.at, from + 1)).flatMap((piece) => piece.words)
    return this.text.slice(words[0]?.start, words.at(-1)?.end)
  }

  refusal(piece: Piece | undefined = this.pieces[this.at], hint = ''): Refusal {
    return notUnderstood(this.text, piece?.words[0] ?? { start: this.text.length }, hint && `: ${hint}`)
  }
}
