export type Fields = Record<string, unknown>

/** A fault in a game's definition. Its message says what to do about it. */
export class RuleError extends Error {
  override readonly name = 'RuleError'
}

/** Whether a function returns before its work is done: it is async, or a generator. */
export function isDeferred(hook: unknown): boolean {
  return typeof hook === 'function' && /^(Async|Generator)\w*Function$/.test(hook.constructor.name)
}

export function notAtOnce(hook: string): string {
  return `${hook}() is async or a generator, and must do its work at once. Make it an ordinary function, and await what it needs at the top of the module`
}

function isRecord(value: object): value is Fields {
  const prototype = Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null
}

/** A card or a move as canonical text, which does not depend on the order of its fields. */
export function contentOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (value === null || (typeof value !== 'object' && typeof value !== 'function')) return String(value)
  if (depth > 16 || typeof value === 'function' || !(Array.isArray(value) || isRecord(value)))
    throw new RuleError(
      'a card or a move holds only numbers, text, truth values, and lists and records of those. Name a pile or a piece by its number, and keep what a card does in a function of its name',
    )
  if (Array.isArray(value)) return `[${value.map((item) => contentOf(item, depth + 1))}]`
  const keys = Object.keys(value).filter((key) => value[key] !== undefined)
  return `{${keys.sort().map((key) => `${JSON.stringify(key)}:${contentOf(value[key], depth + 1)}`)}}`
}

/** FNV-1a, folded to 30 bits to stay a small integer in V8. Saved bots hold these numbers, so it must not change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return (hash ^ (hash >>> 30)) & 0x3fffffff
}

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value))
    for (const part of Object.values(Object.freeze(value))) freeze(part)
  return value
}

/** Interns a game's cards: equal cards become one frozen object, so that `===` compares them. */
export class CardInterner {
  private readonly byContent = new Map<string, object>()
  private readonly byObject = new WeakMap<object, object>()
  private readonly ranks = new Map<unknown, number>()

  /** Orders cards by their content alone, so that a sorted list does not reveal where they lay. */
  readonly compare = (a: unknown, b: unknown): number => (a === b ? 0 : this.rankOf(a) - this.rankOf(b))

  of<C>(card: C): C {
    if (card === null || card === undefined) throw new RuleError(`${card} is not a card`)
    if (typeof card !== 'object') return card
    let interned = this.byObject.get(card)
    if (interned === undefined) {
      const content = contentOf(card)
      interned = this.byContent.get(content) ?? freeze(card)
      this.byContent.set(content, interned)
      this.byObject.set(interned, interned)
    }
    return interned as C
  }

  has(card: object): boolean {
    return this.byObject.has(card)
  }

  private rankOf(card: unknown): number {
    if (typeof card === 'number') return card
    let rank = this.ranks.get(card)
    if (rank === undefined) {
      rank = hashOf(contentOf(card))
      this.ranks.set(card, rank)
    }
    return rank
  }
}
