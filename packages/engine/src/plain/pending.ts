// What is left to do in a move that has stopped at a question. It is kept in the state, so views, guesses, copies and
// evidence need to know nothing of it.

import type { Run } from '../language/vocabulary.ts'
import type { Pile, Seats } from './table.ts'

/** Its key in the state. No rules would choose it for one of their own. */
export const PENDING = '(pending)'

export interface Question {
  readonly question: string
  readonly seat: number
  readonly given?: unknown
}

export interface RaisedEvent {
  readonly event: string
  readonly seat: number
  readonly card?: object
}

/** A rule of a card's text, or a house rule. The card is there for a learner to see. */
export interface RunningRule {
  readonly run: Run
  readonly card?: object
}

export type Task = Question | RaisedEvent | RunningRule

/** A rule that a seat has been granted, until one of some events of its own. */
export interface GrantedRule {
  readonly program: number
  readonly seat: number
  readonly until: readonly string[]
  readonly isOnce?: boolean
}

export interface Pending {
  /** The last is done first. */
  readonly tasks: Task[]
  /** The seat whose move it is, and who is next if the rules have ended its turn. */
  mover: number
  next: Seats | null
  /** How many tasks this move has had. */
  done: number
  /** The rest is for card text. By seat and slot, what rules remember. */
  readonly memory: Record<string, number>
  lasting: GrantedRule[]
  /** How many turns have ended, and the events of the present one, if any text counts them. */
  turns: number
  events: RaisedEvent[]
  /** By seat, the cards that it has taken off its deck to look at. */
  readonly aside: Pile<object>[]
}

export function pendingIn(state: unknown): Pending {
  return (state as Record<string, Pending>)[PENDING]
}
