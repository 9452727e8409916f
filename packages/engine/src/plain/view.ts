import type { PlainMove } from './definition.ts'
import type { Memory } from './memory.ts'
import type { PlainView } from './table.ts'

/** What a guess needs besides the state. */
export interface Context {
  /** The seat to move, or the last to have moved. */
  readonly mover: number
  /** The seats that are choosing at once, and the viewer's own action if it has chosen already. */
  readonly choosers: readonly number[] | null
  readonly own: number
  readonly memory: Memory | null
}

export interface Sight {
  readonly state: unknown
  readonly context: Context
}

export interface WholeView extends PlainView<unknown, PlainMove> {
  readonly context: Context
}

export interface Viewed {
  turn(): number
  sight(): Sight
  move(action: number): PlainMove
}

/** A window that works out what a seat sees only when it is looked through, which a random player never does. */
export class LazyView {
  private constructor(readonly seat: number) {}

  static of(seat: number, viewed: Viewed): WholeView {
    return Object.defineProperties(new LazyView(seat), {
      turn: { enumerable: true, get: viewed.turn },
      state: { enumerable: true, get: () => viewed.sight().state },
      context: { enumerable: true, get: () => viewed.sight().context },
      move: { value: viewed.move },
    }) as unknown as WholeView
  }
}
