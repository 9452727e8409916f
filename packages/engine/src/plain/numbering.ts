/**
 * Numbers a plain move by the hash of its content, so that it has the same action in every guess, thread and saved bot.
 * Hashing is slow, so a trie of the moves' keys and values caches the numbers.
 */

import { type CardInterner, contentOf, type Fields, hashOf, RuleError } from './content.ts'
import type { PlainMove } from './definition.ts'

/** Past this many nodes the trie starts afresh, which changes no number. */
const MOST_NODES = 200_000
const SMALL = 128
const FEW = 8
const [LIST, RECORD, END] = [{}, {}, {}]

/** A move's action, and the last listing that had it, by which duplicates within a listing are found. */
export interface Numbered {
  readonly action: number
  listing: number
}

/** Within a record a node stands for one key, and `other` links to the next key that has been met there. */
class TrieNode {
  key: string | null = null
  other: TrieNode | null = null
  numbered: Numbered | null = null
  readonly byNumber: (TrieNode | undefined)[] = []
  readonly tokens: unknown[] = []
  readonly byToken: TrieNode[] = []
  byMany: Map<unknown, TrieNode> | null = null

  find(token: unknown): TrieNode | undefined {
    const { tokens } = this
    for (let i = 0; i < tokens.length; i++) if (tokens[i] === token) return this.byToken[i]
    return this.byMany?.get(token)
  }
}

export class Numbering {
  listing = 0
  private words = new TrieNode()
  private root = new TrieNode()
  private nodes = 0
  private readonly numbers = new Map<number, Numbered>()

  constructor(private readonly interner: CardInterner) {}

  /** Starts on the moves of one decision. */
  begin(): void {
    this.listing++
    if (this.nodes < MOST_NODES && this.listing < 2 ** 30) return
    this.words = new TrieNode()
    this.root = new TrieNode()
    this.numbers.clear()
    this.nodes = 0
    this.listing = 1
  }

  of(move: PlainMove): Numbered {
    const node = typeof move === 'string' ? this.after(this.words, move) : this.through(this.root, move, 0)
    return node.numbered ?? this.number(node, move)
  }

  private number(node: TrieNode, move: PlainMove): Numbered {
    const action = hashOf(contentOf(move))
    node.numbered = this.numbers.get(action) ?? { action, listing: 0 }
    this.numbers.set(action, node.numbered)
    return node.numbered
  }

  private through(from: TrieNode, part: object, depth: number): TrieNode {
    if (typeof part !== 'object' || part === null)
      throw new RuleError(`moves() listed ${part}. A move is a word or a record, such as 'pass' or { take: 2 }`)
    if (depth > 16) contentOf(part)
    let node = from
    if (Array.isArray(part)) {
      node = this.after(node, LIST)
      for (let i = 0; i < part.length; i++) node = this.past(node, part[i], depth)
      return this.after(node, END)
    }
    if (depth > 0 && part.constructor !== Object) contentOf(part)
    if (depth > 0) node = this.after(node, RECORD)
    for (const key in part)
      node = this.past(node.key === key ? node : this.forKey(node, key), (part as Fields)[key], depth)
    return depth > 0 ? this.after(node, END) : node
  }

  private forKey(first: TrieNode, key: string): TrieNode {
    for (let node = first; ; node = node.other) {
      node.key ??= key
      if (node.key === key) return node
      node.other ??= new TrieNode()
    }
  }

  private past(node: TrieNode, value: unknown, depth: number): TrieNode {
    if (typeof value === 'number' && (value & (SMALL - 1)) === value)
      return (value < node.byNumber.length && node.byNumber[value]) || this.addNumber(node, value)
    if (typeof value !== 'object' || value === null) return this.after(node, value)
    if (Array.isArray(value)) return this.through(node, value, depth + 1)
    // A card never changes, so it is one token, and its fields need not be read.
    const known = node.find(value)
    if (known !== undefined) return known
    return this.interner.has(value) ? this.addToken(node, value) : this.through(node, value, depth + 1)
  }

  private after(node: TrieNode, token: unknown): TrieNode {
    return node.find(token) ?? this.addToken(node, token)
  }

  private addNumber(node: TrieNode, value: number): TrieNode {
    const next = new TrieNode()
    this.nodes++
    while (node.byNumber.length <= value) node.byNumber.push(undefined)
    node.byNumber[value] = next
    return next
  }

  private addToken(node: TrieNode, token: unknown): TrieNode {
    const next = new TrieNode()
    this.nodes++
    if (node.tokens.length < FEW) {
      node.tokens.push(token)
      node.byToken.push(next)
    } else {
      node.byMany ??= new Map()
      node.byMany.set(token, next)
    }
    return next
  }
}
