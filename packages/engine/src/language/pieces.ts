// Reads a text as a row of pieces, each paraphrased until it is in canonical phrases alone.

import { type Found, PieceGrammar } from './grammar.ts'
import type { Lexicon, Manner } from './lexicon.ts'
import { type Pattern, partsOfPattern, patternOf } from './pattern.ts'
import { respelt } from './respell.ts'
import { quoted, Refusal, type Term, twoMeanings } from './rule.ts'
import { type Word, wordsIn } from './words.ts'
import { tidied } from './write.ts'

const MOST_SUGGESTED = 12
export const MOST_CACHED = 5000
/** A paraphrase may come to another, but not for ever. */
const DEEPEST = 8
const CURE = 'Reword it as the manual shows under Card text, or put it in [square brackets] if it is only flavour'

export interface Piece {
  readonly term: Term
  /** The designer's words for it. All the pieces of an idiom have the same. */
  readonly words: readonly Word[]
}

function isCanonical({ entry, parts }: Found): boolean {
  return (entry === undefined || entry.is !== undefined) && Object.values(parts).every(isCanonical)
}

function termOf({ entry, parts, text }: Found): Term {
  if (!entry?.is) return { is: 'number', parts: {}, value: Number(text) }
  return { is: entry.is, parts: Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, termOf(part)])) }
}

/** Refuses a text from `start` to the end of that sentence. `hint` says what could have stood there. */
export function notUnderstood(text: string, { start }: Pick<Word, 'start'>, hint = ''): Refusal {
  const before = /[^.;!\n]*$/.exec(text.slice(0, start))?.[0] ?? ''
  const words = /^.(?:[^.;!\n]|\.\d)*/s.exec(text.slice(start))?.[0].trim() ?? ''
  const sentence = (before + words).trim()
  const what = words === '' || /^[.;!]/.test(words) ? `${quoted(before.trim())} stops too soon` : undefined
  const place = words === sentence ? '' : ` (in ${quoted(sentence)})`
  return new Refusal(
    `${what ?? `${quoted(words)}${place} is not understood`}${hint}. ${CURE}`,
    what ? before.trim() : words,
  )
}

export class PieceReader {
  private whole: PieceGrammar | undefined
  private readonly parses = new Map<string, Found[] | undefined>()

  constructor(private readonly lexicon: Lexicon) {}

  read(text: string, manner: Manner = 'plain'): Piece[] {
    const words = manner === 'strict' ? wordsIn(text) : respelt(wordsIn(text), this.lexicon, manner === 'terse')
    const found = this.parse(words, manner)
    if (!found) throw new Refusal(() => this.refusal(text, words))
    return found.flatMap((each) => {
      const own = words.slice(each.from, each.to)
      const terms = this.termsOf(each, text.slice(own[0].start, own[own.length - 1].end))
      if (!terms) throw notUnderstood(text, own[0])
      return terms.map((term) => ({ term, words: own }))
    })
  }

  /** The categories of some words' pieces, if they can be read. */
  kindsOf(text: string): string[] | undefined {
    const found = this.parse(respelt(wordsIn(text), this.lexicon, false), 'plain')
    return found?.[0]?.entry?.category === 'joint' ? undefined : found?.map(({ entry }) => entry?.category ?? '')
  }

  private parse(words: readonly Word[], manner: Manner): Found[] | undefined {
    const texts = words.map(({ text }) => text)
    const key = `${manner} ${texts.join(' ')}`
    if (this.parses.size > MOST_CACHED) this.parses.clear()
    if (!this.parses.has(key)) {
      const grammar = new PieceGrammar(this.lexicon, new Set(texts), manner)
      const match = grammar.match(texts)
      this.parses.set(key, match.succeeded() ? grammar.pieces(match) : undefined)
    }
    return this.parses.get(key)
  }

  private termsOf(found: Found, written: string, depth = 0): Term[] | undefined {
    if (isCanonical(found)) return [termOf(found)]
    const words = wordsIn(tidied(this.paraphrase(found, written)))
    const again = depth < DEEPEST ? (this.parse(words, 'strict') ?? this.parse(words, 'plain')) : undefined
    const terms = again?.map((each) => this.termsOf(each, written, depth + 1))
    return terms?.every((some) => some !== undefined) ? terms.flat() : undefined
  }

  private paraphrase({ entry, parts, text }: Found, written: string): string {
    if (!entry) return text
    const blanks = Object.entries(parts).map(([name, part]) => [name, this.paraphrase(part, written)])
    const [meaning, other] = entry.meanings.map((each) => this.lexicon.fill(each, Object.fromEntries(blanks)))
    if (other !== undefined) throw twoMeanings(written, tidied(meaning), tidied(other))
    return meaning
  }

  /** The canonical words that could follow some others. */
  following(text: string): string[] {
    const words = respelt(wordsIn(text), this.lexicon, false)
    const { at, fitting } = this.failure([...words.map((word) => word.text), '\0'])
    // Ohm does not say what could begin another piece.
    const isWhole = words.length === 0 || Boolean(this.parse(words, 'plain'))
    return [
      ...new Set([...(at === words.length ? fitting : []), ...(isWhole ? this.failure(['\0'], 'one').fitting : [])]),
    ]
  }

  private refusal(text: string, words: readonly Word[]): Refusal {
    const { at, fitting, takesNumber } = this.failure(words.map((word) => word.text))
    const some = [...(takesNumber ? ['a number'] : []), ...fitting.map(quoted)]
    const more = some.length > MOST_SUGGESTED ? ' and others' : ''
    const hint = some.length > 0 ? `: there could stand ${some.slice(0, MOST_SUGGESTED).join(', ')}${more}` : ''
    return notUnderstood(text, words[at] ?? { start: text.length }, hint)
  }

  /** Only the whole grammar knows how far some words can be read, and what could come next. */
  private failure(words: readonly string[], rule?: 'one'): { at: number; fitting: string[]; takesNumber: boolean } {
    this.whole ??= new PieceGrammar(this.lexicon)
    const match = this.whole.match(words, rule)
    if (!match.failed()) return { at: words.length, fitting: [], takesNumber: false }
    const expected = match.getExpectedText()
    const canonical = [...this.lexicon.phrases.values()].flatMap(({ says }) =>
      wordsShownBy(patternOf([says].flat()[0]), this.lexicon),
    )
    return {
      at: match.input.slice(0, match.getRightmostFailurePosition()).split(' ').length - 1,
      fitting: [...new Set(canonical)].filter(
        (word) => /^\p{L}{3}/u.test(word) && expected.includes(`"${word.toLowerCase()} "`),
      ),
      takesNumber: expected.includes('digit'),
    }
  }
}

/** Of a list, only the first wording is canonical. */
function wordsShownBy(pattern: Pattern, lexicon: Lexicon): string[] {
  return partsOfPattern(pattern).flatMap((part) => {
    if (part.is === 'list') return lexicon.fill(`<${part.name}>`, {}).replace('*', 's').split(' ')
    return part.is === 'word' ? part.shown.replace('*', 's') : []
  })
}
