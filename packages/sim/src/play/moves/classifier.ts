import type { Actions } from '@townsim/engine/actions'
import type { Match } from '@townsim/engine/game'
import { contentOf } from '@townsim/engine/plain/content'
import { isPlain } from '@townsim/engine/plain/define'
import type { PlainMatch } from '@townsim/engine/plain/match'
import { cardsUsedBy } from '@townsim/engine/plain/used-cards'
import { moveParts, valueText } from '@townsim/engine/plain/words'
import type { Kit } from '../../kit/kit.ts'

/** "walk off" and "play Guard" are kinds of their own. */
const TWO_WORDS = /^\p{L}{2,} \p{L}{2,}$/u

const MOST_NAMES = 10_000

/** "take 3" is a take. A name such as "e2e4" has no kind but "move". */
function firstWord(name: string): string {
  return /^\p{L}{2,}(?:[-_']\p{L}+)*(?![\p{L}\p{N}])/u.exec(name)?.[0] ?? 'move'
}

/** "play Guard". */
export function cardUse(kind: string, card: unknown): string {
  return `${kind} ${valueText(card)}`
}

/** One field of a plain move, and the legal actions that agree with that move up to it, by what they have there. */
export interface Part {
  readonly name: string
  readonly others: number[][]
}

/** Reads the actions of the seat to move, in any game: by its plain moves, or else by their names. */
export class MoveClassifier {
  readonly plain: PlainMatch | null
  /** By the name of a move. */
  private readonly kinds = new Map<string, string>()
  /** By action, where the kit says that kinds are fixed. */
  private readonly fixedKinds: string[] | null

  constructor(
    private readonly kit: Kit,
    private readonly match: Match,
  ) {
    this.plain = isPlain(kit.game) ? (match as PlainMatch) : null
    this.fixedKinds = kit.why?.hasFixedKinds ? [] : null
  }

  /** Whether the match must be advanced move by move to be read. A kit's quick way need not keep it up to date. */
  get needsEachMove(): boolean {
    return this.fixedKinds === null
  }

  kindOf(action: number): string {
    if (this.fixedKinds === null) return this.readKind(action)
    this.fixedKinds[action] ??= this.readKind(action)
    return this.fixedKinds[action]
  }

  cardsOf(action: number): unknown[] {
    return this.plain ? cardsUsedBy(this.plain.moveOf(action), this.plain) : []
  }

  /** What this decision goes by: the kit's name for it, or the first word of each kind of move on offer. */
  namesOf(legal: Actions): string[] {
    const name = this.kit.why?.decision?.(this.match)
    return name === undefined
      ? [...new Set([...legal].map((action) => this.kindOf(action).split(' ')[0]))]
      : [String(name)]
  }

  /** The fields of a move in which the seat had a choice. */
  partsOf(action: number, legal: Actions): Part[] {
    const { plain } = this
    if (!plain) return []
    const { kind, fields } = moveParts(plain.moveOf(action))
    let alike = [...legal]
      .map((each) => ({ action: each, ...moveParts(plain.moveOf(each)) }))
      .filter((move) => move.kind === kind)
    return fields.flatMap(([key, own]) => {
      const byValue = new Map<string, typeof alike>()
      for (const move of alike) {
        const value = contentOf(move.fields.find(([other]) => other === key)?.[1])
        byValue.set(value, [...(byValue.get(value) ?? []), move])
      }
      alike = byValue.get(contentOf(own)) ?? []
      const others = [...byValue.values()].map((moves) => moves.map((move) => move.action))
      return others.length > 1 ? { name: `${kind}: ${key === kind ? 'which' : key}`, others } : []
    })
  }

  private readKind(action: number): string {
    const move = this.plain?.moveOf(action) ?? String(this.match.actionName(action))
    if (typeof move !== 'string') return moveParts(move).kind
    let kind = this.kinds.get(move)
    if (kind === undefined) {
      kind = TWO_WORDS.test(move) ? move : firstWord(move)
      if (this.kinds.size < MOST_NAMES) this.kinds.set(move, kind)
    }
    return kind
  }
}
