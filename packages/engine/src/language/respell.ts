// Puts a text into the words that its language's phrases use. A synonym then serves in every phrase at once.

import type { Lexicon } from './lexicon.ts'
import type { Pattern } from './pattern.ts'
import { type Word, wordsIn } from './words.ts'

/** In a synonym: the start of the text; the end of a sentence or of brackets; and any words up to there but numbers. */
const [START, END, REST] = ['^', '¶', '⋯']
/** Before a colon these are not titles to pass over: they say when, for whom or at what cost. */
const NO_TITLES = `solo solitaire multiplayer advanced expert basic beginner easy hard night day winter summer endgame
  reaction response duration exhaust tap expansion unless except exception not never old removed cut`.split(/\s+/)
const isEnd = (word: string | undefined): boolean => word === undefined || '.;)'.includes(word)

/** Every place at which a pattern that begins at `at` can end. */
function endsOf(pattern: Pattern, words: readonly string[], at: number, lexicon: Lexicon): number[] {
  const ends = (part: Pattern, from: number): number[] => endsOf(part, words, from, lexicon)
  switch (pattern.is) {
    case 'word':
      if (pattern.shown === START) return at === 0 ? [at] : []
      if (pattern.shown === END) return isEnd(words[at]) ? [at] : []
      if (pattern.shown === REST) return isEnd(words[at]) ? [at] : /\d/.test(words[at]) ? [] : ends(pattern, at + 1)
      return pattern.forms.flatMap((form) => (form.every((word, n) => words[at + n] === word) ? at + form.length : []))
    case 'blank':
      return /^\d+$/.test(words[at] ?? '') ? [at + 1] : []
    case 'list':
      return ends(lexicon.list(pattern.name), at)
    case 'optional':
      return [at, ...ends(pattern.item, at)]
    case 'any':
      return pattern.items.flatMap((item) => ends(item, at))
    case 'all':
      return pattern.items.reduce((places, item) => places.flatMap((from) => ends(item, from)), [at])
  }
}

/**
 * The known word of which this is a slip: two letters swapped, or one doubled or not. Any other change could turn a word
 * that was meant, such as "corns", into one that was not.
 */
function corrected(word: string, known: ReadonlySet<string>): string {
  if (known.has(word) || !/^\p{L}{3,30}$/u.test(word)) return word
  const slips = [...word].flatMap((letter, at) => {
    const [before, next = '', after] = [word.slice(0, at), word[at + 1], word.slice(at + 2)]
    return [before + next + letter + after, before + letter + (next === letter ? '' : letter + next) + after]
  })
  const meant = [...new Set(slips)].filter((slip) => known.has(slip))
  return meant.length === 1 ? meant[0] : word
}

/** "Put a barrel on this" makes a barrel a counter, throughout its text. */
function counterName(texts: readonly string[], known: ReadonlySet<string>): string | undefined {
  const placing = /\b(?:put|place|add)s? (?:a|\d+) (\p{L}+?)s? (?:(?:counter|token|marker)s? )?(?:on|onto|to|here)\b/u
  const name = placing.exec(texts.join(' '))?.[1]
  return name === undefined || known.has(name) ? undefined : name
}

/** How many words from here are a name such as "Bounty:", of which no phrase knows any. */
function titleAt(texts: readonly string[], at: number, known: ReadonlySet<string>): number {
  const words = texts.slice(at, texts.indexOf(':', at))
  const isName = (word: string): boolean => /^\p{L}{3,}$/u.test(word) && !known.has(word) && !NO_TITLES.includes(word)
  return (at === 0 || texts[at - 1] === '.') && texts.includes(':', at) && words.length <= 3 && words.every(isName)
    ? words.length
    : 0
}

/** The longest synonym that fits is replaced; but unless `isEager`, only if it has a word that no phrase knows. */
export function respelt(written: readonly Word[], lexicon: Lexicon, isEager: boolean): Word[] {
  const texts = written.map(({ text }) => corrected(text, lexicon.spellings))
  const counter = counterName(texts, lexicon.spellings)
  const words: Word[] = []
  for (let at = 0; at < texts.length; ) {
    let to = at + titleAt(texts, at, lexicon.spellings)
    let meant = to > at ? 'passive' : texts[at]
    for (const [said, pattern] of lexicon.synonyms) {
      const end = Math.max(...endsOf(pattern, texts, at, lexicon))
      if (end > to && (isEager || texts.slice(at, end).some((text) => !lexicon.words.has(text))))
        [to, meant] = [end, said]
    }
    if (counter !== undefined && (meant === counter || meant === `${counter}s`))
      meant = /^(counter|token|marker)s?$/.test(texts[at + 1]) ? '' : 'counter'
    to = Math.max(to, at + 1)
    const parts = meant === texts[at] ? [meant] : wordsIn(meant).map(({ text }) => text)
    words.push(...parts.map((text) => ({ text, start: written[at].start, end: written[to - 1].end })))
    at = to
  }
  return words
}
