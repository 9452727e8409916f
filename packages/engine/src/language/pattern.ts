/**
 * The notation in which phrases are given:
 *
 *   a | b     either            [a]      optional             (a b)   grouped
 *   gain~     a verb, with or without its s                   coin*   a noun, singular or plural
 *   <gain>    one of a list of wordings                       "(a)"   these very words
 *   {amount}  a blank, for any phrase of that category. A second of the same category is {amount2}
 */

import { wordsIn } from './words.ts'

export type Pattern =
  | { readonly is: 'word'; readonly shown: string; readonly forms: readonly (readonly string[])[] }
  | { readonly is: 'blank'; readonly name: string; readonly category: string }
  | { readonly is: 'list'; readonly name: string }
  | { readonly is: 'all' | 'any'; readonly items: readonly Pattern[] }
  | { readonly is: 'optional'; readonly item: Pattern }

/** A user's words, to stand in a pattern as they are. */
export function literal(words: string): string {
  return JSON.stringify(words)
}

export function pluralOf(word: string): string {
  if (/[^aeiou]y$/i.test(word)) return `${word.slice(0, -1)}ies`
  return /(s|x|ch|sh|hero|go|do)$/i.test(word) ? `${word}es` : `${word}s`
}

function wordOf(token: string): Pattern {
  const [, written, mark] = /^(.+?)([~*]?)$/s.exec(token) as string[]
  const word: string = written.startsWith('"') ? JSON.parse(written) : written
  const forms = (mark ? [pluralOf(word), word] : [word]).map((form) =>
    form === '-' || form === "'s" ? [form] : wordsIn(form).map(({ text }) => text),
  )
  return { is: 'word', shown: mark === '*' ? `${word}*` : word, forms }
}

function parse(source: string): Pattern {
  const tokens = source.match(/"(?:\\.|[^"])*"[~*]?|[[\]()|]|[^\s[\]()|]+/g) ?? []
  let at = 0
  const closed = (): Pattern => {
    const inner = choice()
    at++
    return inner
  }
  const item = (token: string): Pattern => {
    if (token === '(') return closed()
    if (token === '[') return { is: 'optional', item: closed() }
    const name = token.slice(1, -1)
    if (/^\{\w+\}$/.test(token)) return { is: 'blank', name, category: name.replace(/\d$/, '') }
    return /^<\w+>$/.test(token) ? { is: 'list', name } : wordOf(token)
  }
  const choice = (): Pattern => {
    const ways: Pattern[][] = [[]]
    while (at < tokens.length && !')]'.includes(tokens[at])) {
      const token = tokens[at++]
      if (token === '|') ways.push([])
      else ways[ways.length - 1].push(item(token))
    }
    const items = ways.map((way): Pattern => (way.length === 1 ? way[0] : { is: 'all', items: way }))
    return items.length === 1 ? items[0] : { is: 'any', items }
  }
  return choice()
}

const parsed = new Map<string, Pattern>()

export function patternOf(source: string): Pattern {
  const pattern = parsed.get(source) ?? parse(source)
  parsed.set(source, pattern)
  return pattern
}

export function partsOfPattern(pattern: Pattern): Pattern[] {
  const inner = 'items' in pattern ? pattern.items : 'item' in pattern ? [pattern.item] : []
  return [pattern, ...inner.flatMap(partsOfPattern)]
}

export function wordsOfPattern(pattern: Pattern): string[] {
  return partsOfPattern(pattern).flatMap((part) => (part.is === 'word' ? part.forms.flat() : []))
}

/**
 * A pattern with its blanks filled, or undefined if one that it needs is not given. Of several ways it takes the first
 * that can be filled, and it keeps an optional part only for a blank in it.
 */
export function filled(
  pattern: Pattern,
  blanks: Readonly<Record<string, string>>,
  lists: (name: string) => Pattern,
): string | undefined {
  const fill = (part: Pattern): string | undefined => filled(part, blanks, lists)
  switch (pattern.is) {
    case 'word':
      return pattern.shown
    case 'blank':
      return blanks[pattern.name]
    case 'list':
      return fill(lists(pattern.name))
    case 'any':
      return pattern.items.map(fill).find((text) => text !== undefined)
    case 'optional':
      return partsOfPattern(pattern.item).some((part) => part.is === 'blank' && part.name in blanks)
        ? (fill(pattern.item) ?? '')
        : ''
    case 'all': {
      const texts = pattern.items.map(fill)
      return texts.includes(undefined) ? undefined : texts.filter(Boolean).join(' ')
    }
  }
}
