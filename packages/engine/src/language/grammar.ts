/**
 * A lexicon as an Ohm grammar, which reads a text as a row of pieces: times, tests, verbs, joints and so on. Ohm is slow
 * with thousands of rules, so each text gets a grammar of those wordings whose words it has.
 */

import type { Grammar, MatchResult, Node } from 'ohm-js'
import type { Entry, Lexicon, Manner } from './lexicon.ts'
import { loadOhm } from './ohm.cjs'
import type { Pattern } from './pattern.ts'

/** The categories of the pieces. One that is `closed` must end where a clause can. */
const PIECES = {
  closed: ['setting', 'modifier', 'idiom', 'verb', 'bare'],
  open: ['time', 'limit', 'span', 'test', 'per', 'cap', 'subject', 'joint'],
}
const PIECE = 'piece'

/** Makes articles and "is" optional. One before a blank stays, as it may be all that tells "a rival" from "rivals". */
function tersely(items: readonly Pattern[]): Pattern[] {
  const nameOf = (item: Pattern): string =>
    item.is === 'any' ? nameOf(item.items[0]) : item.is === 'word' ? item.shown : item.is === 'list' ? item.name : ''
  return items.map((item, at) => {
    const next = items[at + 1]?.is
    const isArticle = ['the', 'a', 'your', 'of'].includes(nameOf(item)) && next !== 'blank' && next !== 'optional'
    const isCopula = ['is', 'are'].includes(nameOf(item)) && at > 0
    return next && (isArticle || isCopula) ? { is: 'optional', item } : item
  })
}

/** A wording that was found, from one word of the text up to another. A number has no entry. */
export interface Found {
  readonly entry?: Entry
  readonly parts: Readonly<Record<string, Found>>
  readonly text: string
  readonly from: number
  readonly to: number
}

/** An Ohm parsing expression, as a recipe. Null is one that cannot match the text. */
type Expression = readonly unknown[] | null

const expression = (kind: string, ...parts: unknown[]): Expression => [kind, null, ...parts]
const terminal = (text: string): Expression => expression('terminal', text)
const apply = (rule: string): Expression => expression('app', rule, [])

/** It takes no words, and unlike Ohm's own lookahead leaves no node. */
const ahead = (what: Expression): Expression => expression('not', expression('not', what))

function either(ways: readonly Expression[]): Expression {
  const live = ways.filter(Boolean)
  return live.length > 0 ? expression('alt', ...live) : null
}

export class PieceGrammar {
  private readonly grammar: Grammar
  private readonly rules: Record<string, unknown> = {}
  /** By rule: the blank that it fills, or the entry that it matches. */
  private readonly roles = new Map<string, string | Entry | null>()
  private readonly named = new Map<string, Expression>()
  private count = 0

  /** Without `words`, it has every wording. */
  constructor(
    private readonly lexicon: Lexicon,
    private readonly words?: ReadonlySet<string>,
    private readonly manner: Manner = 'plain',
  ) {
    const entries = [...PIECES.closed, ...PIECES.open].flatMap((category) => lexicon.entries.get(category) ?? [])
    const ways = lexicon
      .longestFirst(entries)
      .map((entry) => this.entry(entry))
      .filter(Boolean)
    // A piece that reaches the end of its sentence is better than any that stops short.
    const stop = this.rule(either([terminal('. '), terminal('; '), apply('end')]))
    const piece = either([...ways.map((way) => expression('seq', way, ahead(stop))), ...ways]) ?? terminal('\0')
    this.define(piece, 'one')
    this.define(expression('star', this.rule(piece, PIECE)), 'text')
    this.grammar = loadOhm().makeRecipe(['grammar', null, 'Rules', null, 'text', this.rules])
  }

  /** As a row of pieces, or as just `one`. */
  match(words: readonly string[], rule: 'text' | 'one' = 'text'): MatchResult {
    return this.grammar.match(words.map((word) => `${word} `).join(''), rule)
  }

  pieces(match: MatchResult): Found[] {
    const { roles } = this
    const wordAt = (index: number): number => match.input.slice(0, index).split(' ').length - 1
    type Filling = [blank: string, found: Found]
    const within = (nodes: Node[]): Filling[] => nodes.flatMap((node) => node.fillings())
    const semantics = this.grammar.createSemantics().addOperation<Filling[]>('fillings', {
      _terminal: () => [],
      _iter: (...nodes) => within(nodes),
      _nonterminal(...nodes) {
        const role = roles.get(this.ctorName)
        if (role === undefined) return within(nodes)
        if (typeof role === 'string') return within(nodes).map(([, found]) => [role, found])
        const [from, to] = [this.source.startIdx, this.source.endIdx].map(wordAt)
        const parts = role ? Object.fromEntries(within(nodes)) : {}
        return [['', { entry: role ?? undefined, parts, text: this.sourceString.trim(), from, to }]]
      },
    })
    return (semantics(match).fillings() as Filling[]).map(([, found]) => found)
  }

  private define(body: Expression, name: string): void {
    this.rules[name] = ['define', null, null, [], body]
  }

  /** Ohm wants all the ways of a choice to have one arity, so every sequence is a rule of its own. */
  private rule(body: Expression, role?: string | Entry | null): Expression {
    if (body === null) return null
    const name = `r${this.count++}`
    this.define(body, name)
    if (role !== undefined) this.roles.set(name, role)
    return apply(name)
  }

  /** A rule that may refer to itself, and is made once. */
  private shared(name: string, make: () => Expression): Expression {
    if (!this.named.has(name)) {
      this.named.set(name, apply(name))
      const body = make()
      this.define(body ?? terminal('\0'), name)
      if (body === null) this.named.set(name, null)
    }
    return this.named.get(name) ?? null
  }

  private category(name: string): Expression {
    return this.shared(`a_${name}`, () => {
      if (name !== 'number') return either((this.lexicon.entries.get(name) ?? []).map((entry) => this.entry(entry)))
      const more = expression('opt', apply('digit'))
      return this.rule(expression('seq', apply('digit'), more, more, terminal(' ')), null)
    })
  }

  private entry(entry: Entry): Expression {
    const { pattern, category } = entry
    if ((this.manner === 'strict' && !entry.is) || !this.isPossible(pattern)) return null
    const ends = PIECES.closed.includes(category) && either([this.of({ is: 'list', name: 'next' }), apply('end')])
    const last = ends ? ahead(ends) : undefined
    return this.rule(this.sequence(this.itemsOf(pattern), last), entry)
  }

  private itemsOf(pattern: Pattern): readonly Pattern[] {
    return pattern.is !== 'all' ? [pattern] : this.manner === 'terse' ? tersely(pattern.items) : pattern.items
  }

  /** A quick look at its own words, before any rule is made for it. */
  private isPossible(pattern: Pattern): boolean {
    if (pattern.is === 'word') return pattern.forms.some((form) => this.has(form))
    if (pattern.is === 'all') return this.itemsOf(pattern).every((item) => this.isPossible(item))
    return pattern.is !== 'any' || pattern.items.some((item) => this.isPossible(item))
  }

  private has(form: readonly string[]): boolean {
    return form.every((word) => this.words?.has(word) ?? true)
  }

  /** A PEG never gives back what an optional part has taken, so the rest is tried both with that part and without it. */
  private sequence([first, ...others]: readonly Pattern[], last?: Expression): Expression {
    if (first === undefined) return last ?? expression('seq')
    const head = this.of(first.is === 'optional' ? first.item : first)
    if (head === null && first.is !== 'optional') return null
    const rest = this.sequence(others, last)
    if (head === null || rest === null) return rest
    if (first.is !== 'optional') return expression('seq', head, rest)
    const tail = this.rule(rest)
    return either([this.rule(expression('seq', head, tail)), tail])
  }

  private of(pattern: Pattern): Expression {
    switch (pattern.is) {
      case 'word':
        return either(pattern.forms.map((form) => (this.has(form) ? terminal(`${form.join(' ')} `) : null)))
      case 'blank':
        return this.shared(`as_${pattern.name}`, () => this.rule(this.category(pattern.category), pattern.name))
      case 'list':
        return this.shared(`of_${pattern.name}`, () => this.of(this.lexicon.list(pattern.name)))
      case 'any': {
        const ways = pattern.items.flatMap((item) => (this.isPossible(item) ? { pattern: item } : []))
        return either(this.lexicon.longestFirst(ways).map((way) => this.of(way.pattern)))
      }
      default:
        return this.rule(this.sequence(this.itemsOf(pattern)))
    }
  }
}
