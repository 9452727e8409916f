import type { Game, Match } from '../game.ts'
import { isPlain } from '../plain/define.ts'
import type { MoveSequence } from './playing.ts'

/** A game under one setting of its options, as every check takes it. */
export class Subject {
  readonly isPlain: boolean
  private reused: Match | undefined

  /** `onProgress` is called often, to show that the game has not hung. It may throw to give up. */
  constructor(
    readonly game: Game<object>,
    private readonly options: () => object,
    readonly onProgress = (): void => {},
  ) {
    this.isPlain = isPlain(game)
  }

  readonly create = (): Match => {
    this.onProgress()
    return this.game.create(this.options())
  }

  /** One match that is used again and again, so that it holds whatever earlier games have left behind. */
  get used(): Match {
    this.reused ??= this.create()
    return this.reused
  }
}

/** Throws if the property does not hold in the position after these moves, which is never the game's end. */
export type Property = (subject: Subject, sequence: MoveSequence) => void
