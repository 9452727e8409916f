import type { Match } from '@townsim/engine/game'
import type { PlainMove } from '@townsim/engine/plain/definition'
import type { PlainMatch } from '@townsim/engine/plain/match'
import { moveParts, valueText } from '@townsim/engine/plain/words'
import type { Takings } from '../../plan/plan.ts'

const NONE: readonly number[] = []
const MOST_REMEMBERED = 50_000

/** A move's kind, and the names in it that may be those of cards. `'buy Silver'` reads as `{ buy: 'Silver' }` does. */
export function namesIn(move: PlainMove): { kind: string; names: string[] } {
  if (typeof move === 'string') {
    const [kind, ...rest] = move.split(' ')
    return { kind, names: [rest.join(' ')] }
  }
  const { kind, fields } = moveParts(move)
  return { kind, names: fields.flatMap(([, value]) => [value].flat().map(valueText)) }
}

/** Tells which cards the actions of the seat to move would take. Cards go by their place among the `names`. */
export class TakingReader {
  private readonly known = new Map<number, readonly number[]>()

  constructor(
    readonly takings: Takings,
    private readonly match: Match,
  ) {
    for (const [card, actions] of (takings.actions ?? []).entries())
      for (const action of actions) this.known.set(action, [...this.cardsOf(action), card])
  }

  cardsOf(action: number): readonly number[] {
    return this.known.get(action) ?? (this.takings.kinds ? this.read(action, this.takings.kinds) : NONE)
  }

  /** A plain move's action follows from its content, so what it takes can be remembered. */
  private read(action: number, kinds: readonly string[]): readonly number[] {
    const { kind, names } = namesIn((this.match as PlainMatch).moveOf(action))
    const cards = kinds.includes(kind) ? names.map((name) => this.takings.names.indexOf(name)) : NONE
    const taken = cards.filter((card) => card >= 0)
    if (this.known.size < MOST_REMEMBERED) this.known.set(action, taken)
    return taken
  }
}
