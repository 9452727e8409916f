import { Memo } from './memo.ts'
import type { Stage } from './stage.ts'
import type { Step, Values } from './step.ts'

/** Where more moves than this may have been made, the step is taken on trust. */
const MOST_TRIED = 64

/**
 * What a step demands of a world: that the movers had legal moves which look like theirs, and which lead to what the
 * seat saw. It never asks which hidden move was really made.
 */
export class Constraint {
  private readonly memo = new Memo()
  /** By the actions, so that a move which reads nothing is run only once. */
  private readonly outcomes = new Map<number | string, Memo>()
  /** By choice and action, whether the move looks like the one that was made. */
  private readonly fitting: Map<number, boolean>[]

  constructor(
    readonly step: Step,
    private readonly stage: Stage,
  ) {
    this.fitting = step.choices.map(() => new Map())
  }

  /**
   * The nodes that the answer rests on are added to `reads`. In a world that is not `whole`, a card may be missing from
   * a pile that it was taken from, so its answers are kept apart from the memos.
   */
  holds(values: Values, isWhole: boolean, reads: number[]): boolean {
    if (!isWhole) return this.test(values, false, reads)
    return this.memo.answer(values, reads, (read) => this.test(values, true, read))
  }

  private test(values: Values, isWhole: boolean, reads: number[]): boolean {
    const { step, stage, outcomes } = this
    let ways: number[][] = [[]]
    for (let choice = 0; choice < step.choices.length; choice++) {
      const actions = this.actionsOf(choice, values, reads)
      if (ways.length * actions.length > MOST_TRIED) return true
      const longer: number[][] = []
      for (const way of ways) for (const action of actions) longer.push(way.length === 0 ? [action] : [...way, action])
      ways = longer
    }
    return ways.some((actions) => {
      const run = (read: number[]): boolean => stage.leadsToSame(actions, step, values, read)
      if (!isWhole) return run(reads)
      const key = actions.length === 1 ? actions[0] : actions.join()
      const memo = outcomes.get(key) ?? new Memo()
      outcomes.set(key, memo)
      return memo.answer(values, reads, run)
    })
  }

  private actionsOf(choice: number, values: Values, reads: number[]): number[] {
    const { seat, fits } = this.step.choices[choice]
    const fitting = this.fitting[choice]
    const list = this.stage.movesOf(seat, this.step, values, reads)
    const actions: number[] = []
    for (let at = 0; list !== null && at < list.count; at++) {
      const action = list.actions[at]
      let isFit = fitting.get(action)
      if (isFit === undefined) {
        isFit = fits(list.at(at), action)
        fitting.set(action, isFit)
      }
      if (isFit) actions.push(action)
    }
    return actions
  }
}
