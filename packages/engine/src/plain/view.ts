import type { PlainMove } from './definition.ts'
import type { Guesser } from './evidence/evidence.ts'
import type { Information } from './information.ts'
import type { PlainView } from './table.ts'

/** What a guess needs besides the state. */
export interface GuessContext {
  /** The seat to move, or the last to have moved. */
  readonly mover: number
  /** The seats that are choosing at once, and the viewer's own action if it has chosen already. */
  readonly choosers: readonly number[] | null
  readonly own: number
  readonly memory: Information | null
}

export interface FullView extends PlainView<unknown, PlainMove> {
  readonly context: GuessContext
  /** How to guess in agreement with the evidence, if there is any. It is not enumerable, so a clone has none. */
  readonly guesser?: Guesser | null
}

export interface ViewSource {
  turn(): number
  state(): unknown
  context(): GuessContext
  guesser(): Guesser | null
  move(action: number): PlainMove
}

/** A view that is computed only when it is read, so that a random player never pays for it. */
export class LazyView {
  private constructor(readonly seat: number) {}

  static of(seat: number, source: ViewSource): FullView {
    return Object.defineProperties(new LazyView(seat), {
      turn: { enumerable: true, get: source.turn },
      state: { enumerable: true, get: source.state },
      context: { enumerable: true, get: source.context },
      guesser: { get: source.guesser },
      move: { value: source.move },
    }) as unknown as FullView
  }
}
