// Lets a move stop for a question and go on with the answer, after Boardzilla's follow-ups. The rules are wrapped, so that
// to a match a question is one more move.

import { RuleError } from './content.ts'
import type { AnyDefinition, PlainMove } from './definition.ts'
import type { LiveTable } from './live-table.ts'
import { PENDING, type Pending, pendingIn, type Task } from './pending.ts'
import type { TextPlay } from './text/play.ts'

/** No move of a real game comes near this. */
const MOST_TASKS = 2000

class Sequencer {
  constructor(
    private readonly rules: AnyDefinition,
    private readonly text: TextPlay | undefined,
  ) {}

  /** The moves of the seat that a task waits for, if it does. */
  movesFor(state: unknown, task: Task, table: LiveTable): readonly PlainMove[] {
    if ('run' in task) return this.text?.on(state, table).moves(task) ?? []
    return (
      ('question' in task && this.rules.questions?.[task.question].moves?.(state, table, task.given as never)) || []
    )
  }

  /** Plays a part of the rules, and then all that it leads to, up to the next question. */
  play(state: unknown, table: LiveTable, part: () => unknown, choosers: number[] | null = null): unknown {
    const pending = pendingIn(state)
    const wasWaiting = pending.tasks.length > 0
    if (!wasWaiting) pending.mover = table.seat
    table.mover = pending.mover
    table.isSameTurn = false
    const returned = part()
    if (!wasWaiting && table.asked.length === 0) return returned
    pending.next ??= choosers
    const asked = this.runTasks(state, table, pending)
    if (asked === undefined) table.seat = pending.mover
    table.isSameTurn = asked !== undefined || pending.next === null
    table.next = asked ?? pending.next ?? pending.mover
    if (asked === undefined) Object.assign(pending, { next: null, done: 0 })
    return returned
  }

  answer(state: unknown, move: PlainMove, table: LiveTable): unknown {
    const { tasks } = pendingIn(state)
    const task = tasks[tasks.length - 1]
    if ('run' in task) return this.text?.on(state, table).resume(task, move)
    tasks.pop()
    return (
      'question' in task && this.rules.questions?.[task.question].play(state, move as never, table, task.given as never)
    )
  }

  /** Returns the seat that must answer, unless all is done. What a task asks for is done before the tasks that were waiting. */
  private runTasks(state: unknown, table: LiveTable, pending: Pending): number | undefined {
    const { tasks } = pending
    for (;;) {
      pending.next = table.next ?? pending.next
      table.next = null
      while (table.asked.length > 0) tasks.push(table.asked.pop() as Task)
      const task = tasks.at(-1)
      if (task === undefined) return undefined
      if (++pending.done > MOST_TASKS) throw endless(tasks)
      table.seat = 'run' in task ? task.run.seat : task.seat
      if ('run' in task) {
        if (this.text?.on(state, table).resume(task)) return task.run.seat
      } else if ('event' in task) this.text?.on(state, table).raise(tasks.pop() as typeof task)
      else if (this.movesFor(state, task, table).length > 0) return task.seat
      else if (this.rules.questions?.[task.question].moves) tasks.pop()
      else this.answer(state, '', table)
    }
  }
}

/** Thrown when rules keep setting each other off. */
export class EndlessRules extends RuleError {}

function endless(tasks: readonly Task[]): EndlessRules {
  const nameOf = (task: Task): string => {
    if ('question' in task) return `the question ${task.question}`
    return task.card ? `the text of ${(task.card as { name: string }).name}` : 'a house rule'
  }
  const latest = tasks.filter((task) => !('event' in task)).slice(-20)
  const names = [...new Set(latest.map(nameOf))]
  return new EndlessRules(
    `rules set each other off without end: ${names.join(', ') || 'events'}. Give one of them a limit, such as "once a turn"`,
  )
}

export function withQuestions(rules: AnyDefinition, text: TextPlay | undefined): AnyDefinition {
  const sequencer = new Sequencer(rules, text)
  const live = (table: object): LiveTable => {
    // Evidence abandons a move in the middle, when an imagined world turns out not to fit.
    ;(table as LiveTable).asked.length = 0
    return table as LiveTable
  }
  const { play, together } = rules
  return {
    ...rules,
    figure:
      text && ((state, card, column, seat, table) => text.on(state, table as LiveTable).figure(card, column, seat)),
    setup(table) {
      const state = rules.setup(live(table))
      if (typeof state !== 'object' || state === null || state instanceof Promise) return state
      const aside = text?.looksAtDecks ? table.seats.map((seat) => table.pile<object>([], seat)) : []
      const pending: Pending = {
        tasks: [],
        mover: 0,
        next: null,
        done: 0,
        memory: {},
        lasting: [],
        turns: 0,
        events: [],
        aside,
      }
      Object.assign(state, { [PENDING]: pending })
      sequencer.play(state, table as LiveTable, () => text?.begin(table as LiveTable))
      return state
    },
    moves(state, turn) {
      const task = pendingIn(state).tasks.at(-1)
      return task ? sequencer.movesFor(state, task, turn as LiveTable) : rules.moves(state, turn)
    },
    play(state, move, table) {
      if (pendingIn(state).tasks.length > 0)
        return sequencer.play(state, live(table), () => sequencer.answer(state, move, table as LiveTable))
      if (!play) throw new RuleError('a seat is moving alone, so the game needs a play()')
      return sequencer.play(state, live(table), () => play(state, move, table))
    },
    together:
      together &&
      ((state, moves, table) =>
        sequencer.play(state, live(table), () => together(state, moves, table), Object.keys(moves).map(Number))),
    winners: (state, turn) => (pendingIn(state).tasks.length > 0 ? undefined : rules.winners(state, turn)),
  }
}
