import { filled, type Pattern, patternOf, wordsOfPattern } from './pattern.ts'
import type { Term } from './rule.ts'
import type { AnyVocabulary, Phrase } from './vocabulary.ts'

/** A `strict` grammar has no paraphrases. In a `terse` one, small words may be left out. */
export type Manner = 'strict' | 'plain' | 'terse'

/** One wording of a phrase, or a paraphrase. */
export interface Entry {
  readonly category: string
  readonly pattern: Pattern
  /** The phrase that it is a wording of; or else what it comes to. */
  readonly is?: string
  readonly meanings: readonly string[]
}

/** The same words, said of other players. */
export function theirs(draft: string): string {
  return draft.replace(/\byour\b(?! (left|right|choice))/g, 'their')
}

/** All the phrases of some vocabularies, together. */
export class Lexicon {
  /** By category, the longest wordings first, since the grammar takes the first that fits. */
  readonly entries = new Map<string, Entry[]>()
  readonly phrases = new Map<string, Phrase>()
  readonly synonyms: (readonly [said: string, others: Pattern])[] = []
  /** The words of the phrases; and those with the words of the synonyms. */
  readonly words = new Set<string>()
  readonly spellings: ReadonlySet<string>
  private readonly lists = new Map<string, string>()

  constructor(vocabularies: readonly AnyVocabulary[]) {
    for (const { phrases = {}, paraphrases = {}, lists = {}, synonyms = {} } of vocabularies) {
      for (const [said, others] of Object.entries(synonyms)) this.synonyms.push([said, patternOf(others)])
      for (const [name, list] of Object.entries(lists))
        this.lists.set(name, this.lists.has(name) ? `${this.lists.get(name)} | ${list}` : list)
      for (const [category, named = {}] of Object.entries(phrases))
        for (const [name, phrase] of Object.entries(named)) {
          const is = `${category}.${name}`
          // A verb that begins with a plain word takes an s after a subject.
          const wordings = [phrase.says]
            .flat()
            .map((each) => (category === 'verb' ? each.replace(/^[a-z]+(?= |$)/, '$&~') : each))
          if (this.phrases.has(is)) throw new Error(`two phrases are named ${is}`)
          this.phrases.set(is, phrase)
          for (const wording of wordings) this.add(category, wording, [wordings[0]], is)
        }
      for (const [category, some] of Object.entries(paraphrases))
        for (const [wording, meaning, other] of some) this.add(category, wording, other ? [meaning, other] : [meaning])
    }
    for (const list of this.lists.values()) this.addWords(patternOf(list))
    this.spellings = new Set([...this.words, ...this.synonyms.flatMap(([, others]) => wordsOfPattern(others))])
    for (const [category, entries] of this.entries) this.entries.set(category, this.longestFirst(entries))
  }

  readonly list = (name: string): Pattern => patternOf(this.lists.get(name) ?? '\0')

  longestFirst<Item extends { readonly pattern: Pattern }>(items: readonly Item[]): Item[] {
    const lengths = new Map(items.map((item) => [item, this.fewestWords(item.pattern)]))
    return items.toSorted((a, b) => (lengths.get(b) ?? 0) - (lengths.get(a) ?? 0))
  }

  fill(wording: string, blanks: Readonly<Record<string, string>>): string {
    return filled(patternOf(wording), blanks, this.list) ?? ''
  }

  /** A term in its canonical words, with a star on each noun whose number is still to be settled. */
  draft({ is, parts, value }: Term): string {
    if (value !== undefined) return String(value)
    const isOthers = is.startsWith('group.') || (parts.players !== undefined && parts.players.is !== 'players.you')
    const blanks = Object.entries(parts).map(([name, part]) => [
      name,
      name === 'things' && isOthers ? theirs(this.draft(part)) : this.draft(part),
    ])
    return this.fill([this.phrases.get(is)?.says ?? ''].flat()[0], Object.fromEntries(blanks))
  }

  facts(term: Term, which: 'needs' | 'gives'): readonly string[] {
    const facts = this.phrases.get(term.is)?.[which] ?? []
    return typeof facts === 'function' ? facts(term) : facts
  }

  private add(category: string, wording: string, meanings: readonly string[], is?: string): void {
    const whole = patternOf(wording)
    const entries = this.entries.get(category) ?? []
    for (const pattern of whole.is === 'any' ? whole.items : [whole]) entries.push({ category, pattern, is, meanings })
    this.entries.set(category, entries)
    this.addWords(whole)
  }

  private addWords(pattern: Pattern): void {
    for (const word of wordsOfPattern(pattern)) this.words.add(word)
  }

  private fewestWords(pattern: Pattern): number {
    if (pattern.is === 'word') return pattern.forms[0].length
    if (pattern.is === 'optional') return 0
    if (pattern.is === 'list') return this.fewestWords(this.list(pattern.name))
    if (pattern.is === 'blank') return 1
    const lengths = pattern.items.map((item) => this.fewestWords(item))
    return pattern.is === 'any' ? Math.min(...lengths) : lengths.reduce((a, b) => a + b, 0)
  }
}
