// The rule language of one game: it reads a text whole or not at all, and gives the canonical wording of what will play.

import { plainForms } from '../plain-forms.ts'
import { Cursor } from './cursor.ts'
import { Lexicon, type Manner } from './lexicon.ts'
import { MOST_CACHED, PieceReader } from './pieces.ts'
import { References } from './references.ts'
import { Ambiguity, quoted, Refusal, type Rule, type Term, twoMeanings } from './rule.ts'
import { meaningOf, Rulebook } from './rulebook.ts'
import { type ReadRule, SentenceReader, type Times } from './sentences.ts'
import { type AnyVocabulary, HOUSE } from './vocabulary.ts'
import { FLAVOUR, withoutFlavour } from './words.ts'
import { Writer } from './write.ts'

/** In characters, flavour aside. */
const LONGEST_TEXT = 600
const LONGEST_TAG = 60
const TAG = /^\s*(trigger|when(ever)?|on|at|once|if|after|before|each|every|start|end)\b:?( [^\s.!:]+){0,3}\s*$/i
const TAGS = ['time', 'limit', 'test', 'joint']

export interface Dialect {
  readonly vocabularies: readonly AnyVocabulary[]
  /** As they would be written. */
  readonly times?: { readonly [Which in keyof Times]: string }
  /** What any of its rules can refer to, such as `this`. */
  readonly facts?: readonly string[]
  /** Puts a text's rules in their one normal form, or refuses them. */
  settle?(rules: readonly ReadRule[], language: Language, written: string): readonly Rule[]
}

/** A text is played whole or not at all: it has rules, or a problem. */
export interface Reading {
  readonly rules: readonly Rule[]
  /** The canonical wording. */
  readonly text: string
  readonly problem?: string
  /** The words at fault, unless it is the whole text. */
  readonly words?: string
}

export class Language {
  readonly lexicon: Lexicon
  readonly writer: Writer
  readonly facts: readonly string[]
  private readonly pieces: PieceReader
  private readonly readings = new Map<string, Reading>()
  private times: Times | undefined

  constructor(private readonly dialect: Dialect) {
    this.lexicon = new Lexicon(dialect.vocabularies)
    this.facts = dialect.facts ?? []
    this.writer = new Writer(this.lexicon)
    this.pieces = new PieceReader(this.lexicon)
  }

  read(written: string): Reading {
    if (this.readings.size > MOST_CACHED) this.readings.clear()
    const reading =
      this.readings.get(written) ?? this.orProblem(() => this.readAfresh(this.keepingTags(plainForms(written)).trim()))
    this.readings.set(written, reading)
    return reading
  }

  /** The words that could come next, at the end of a text that is being typed. */
  following(written: string): string[] {
    const [sentence] = /[^.;]*$/.exec(withoutFlavour(plainForms(written))) as string[]
    return sentence.length > LONGEST_TEXT ? [] : this.pieces.following(sentence)
  }

  /** One phrase, which is known to be sound. */
  termOf(words: string): Term {
    return this.pieces.read(words)[0].term
  }

  /** What a term means, where that needs no counters. */
  meaningOf(term: Term, source = HOUSE): unknown {
    return meaningOf(this.lexicon, term, { source, slot: () => 0 })
  }

  /** A view can reach its game's language, whose tables and caches are no part of a position. */
  toJSON(): string {
    return 'language'
  }

  private orProblem(read: () => Reading): Reading {
    try {
      return read()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const refused = {
        rules: [],
        text: '',
        get problem() {
          return error.message
        },
      }
      return Object.defineProperty(refused, 'words', { get: () => error.words })
    }
  }

  /** What plays is always read from the canonical wording, so that it cannot differ from what is shown. */
  private readAfresh(written: string): Reading {
    if (written.length > LONGEST_TEXT)
      throw new Refusal(
        `it is longer than ${LONGEST_TEXT} characters. Shorten it, or put its flavour in [square brackets]`,
      )
    const own = this.readCanonical(written)
    if (own) return own
    const first = this.readLines(written)
    const again = this.readCanonical(first.text)
    if (again) return again
    throw new Refusal(`it comes to "${first.text}", which is too tangled to play. Make it several simpler sentences`)
  }

  private readCanonical(text: string): Reading | undefined {
    const reading = this.orProblem(() => this.readAs(text, 'strict'))
    return reading.text === text ? reading : undefined
  }

  /** A line break may end a sentence, or only a line. */
  private readLines(written: string): Reading {
    const lines = written.split(/\s*[\r\n]\s*/)
    if (lines.length === 1) return this.readWhole(written)
    const [joined, parted] = [' ', '; '].map((joint) => this.orProblem(() => this.readWhole(lines.join(joint))))
    const areWhole = lines.every((line) => !this.orProblem(() => this.readWhole(line)).problem)
    if (joined.problem || (areWhole && parted.problem)) {
      if (parted.problem) throw new Refusal(areWhole ? parted.problem : joined.problem)
      return parted
    }
    if (areWhole && joined.text !== parted.text) throw twoMeanings(lines.join(' / '), parted.text, joined.text)
    return joined
  }

  /** Drops [flavour], but keeps the words of a tag such as "[When built]" or "[Once a game]". */
  private keepingTags(text: string): string {
    if (withoutFlavour(text).trim() === '') return ''
    return text.replace(FLAVOUR, (_, words: string, at: number) => {
      const isFirst = /(^|[.;\]])\s*$/.test(text.slice(0, at))
      const isTag =
        words.length < LONGEST_TAG &&
        ((isFirst && TAG.test(words)) || this.pieces.kindsOf(`${words}:`)?.every((kind) => TAGS.includes(kind)))
      return isTag ? ` ${words}${isFirst ? ':' : ''} ` : ' '
    })
  }

  private readWhole(written: string): Reading {
    try {
      return this.readAs(written, 'plain')
    } catch (first) {
      if (!(first instanceof Refusal) || first instanceof Ambiguity) throw first
      try {
        return this.readAs(written, 'terse')
      } catch (second) {
        throw second instanceof Refusal && !(second instanceof Ambiguity) ? first : second
      }
    }
  }

  private readAs(written: string, manner: Manner): Reading {
    const { lexicon, dialect } = this
    this.times ??= Object.fromEntries(
      Object.entries(dialect.times ?? {}).map(([which, words]) => [which, this.termOf(words)]),
    )
    const cursor = new Cursor(written, this.pieces.read(written, manner))
    const read = new SentenceReader(cursor, lexicon, this.times, (amount) => this.gainOf(amount)).rules()
    const rules = (dialect.settle?.(read, this, written) ?? read).map((rule: ReadRule): Rule => {
      const { isTimeImplied: _, ...plain } = rule
      return plain as Rule
    })
    const [references, trial] = [new References(lexicon, this.facts), new Rulebook()]
    for (const rule of rules) {
      references.check(rule)
      try {
        trial.add(lexicon, rule, 0)
      } catch (error) {
        throw error instanceof Refusal ? new Refusal(`${quoted(written)} cannot be played: ${error.message}`) : error
      }
    }
    references.checkCounters(rules)
    return { rules, text: this.writer.rules(rules) }
  }

  private gainOf(amount: Term): Term | undefined {
    const words = `gain ${this.writer.term(amount)}`
    try {
      return this.termOf(words)
    } catch {
      return undefined
    }
  }
}

/** A number in a text, which can be set as an option is. */
export interface TextNumber {
  readonly value: number
  readonly min: number
  set(value: number): string
}

/** The numbers in a canonical wording, in order. Those within `names` are no numbers. */
export function numbersIn(text: string, names: readonly string[] = []): TextNumber[] {
  const masked = names
    .filter((name) => /\p{L}/u.test(name) && /\d/.test(name))
    .reduce((rest, name) => rest.replaceAll(name, '_'.repeat(name.length)), text)
  return [...masked.matchAll(/\d+/g)].map(({ 0: digits, index }) => ({
    value: Number(digits),
    min: /(\dd|per |every |choose )$/.test(text.slice(0, index)) ? 1 : 0,
    set: (value) => text.slice(0, index) + value + text.slice(index + digits.length),
  }))
}
