import { copyRun, newRun } from '../language/rulebook.ts'
import type { Run } from '../language/vocabulary.ts'
import type { Rules } from './rules.ts'

/** What a seat may be asked in the middle of a step: to cross a cell, to use a reroll, or anything else that a rule asks. */
export const NO_QUESTION = 0
export const FREE_CROSS = 1
export const REROLLING = 2
export const ANSWERING = 3

const NOBODY = -1

/**
 * The queue of effects and hooks that have been triggered and not yet resolved, and what effects have left for later.
 * It is public, so a guess can resume in the middle of it.
 */
export class Agenda {
  question = NO_QUESTION
  /** The item that was taken last; and if that is an effect, how far it has got and whether it has more to do. */
  current = 0
  readonly run: Run | null
  isRunning = false
  /** By seat, the free crosses that it has not yet taken; and their sum. */
  readonly crosses = new Int32Array(8)
  owed = 0
  /** The last round whose end has been put on the agenda, set-up being round 0. */
  closed = -1
  /** The last turn, as 8 × round + turn, in which a seat has kept its dice. */
  kept = 0
  /** By 8 × slot + seat, what rules remember; and after the last slot, how often each rule has been granted. */
  readonly memory: Int32Array | null
  /** As rules have left them: who leads next, more heroes for the next party, and the set of seats that have won. */
  nextLeader = NOBODY
  guests = 0
  winners = 0
  private readonly items: number[] = []

  constructor({ effects }: Rules) {
    this.run = effects && newRun()
    this.memory = effects?.isRich ? new Int32Array(8 * (effects.book.slotCount + effects.all.length)) : null
  }

  get isDue(): boolean {
    return this.items.length > 0 || this.owed > 0 || this.isRunning
  }

  add(item: number): void {
    this.items.push(item)
  }

  take(): number {
    const { items } = this
    this.current = items[0]
    // Quicker than `shift`, for a list as short as this.
    for (let i = 1; i < items.length; i++) items[i - 1] = items[i]
    items.pop()
    return this.current
  }

  /** A negative number takes the offer back. */
  offerCrosses(seat: number, cells: number): void {
    this.crosses[seat] += cells
    this.owed += cells
  }

  /** Who leads the round after this one. */
  passLead(leader: number, players: number): number {
    const { nextLeader } = this
    this.nextLeader = NOBODY
    return nextLeader !== NOBODY ? nextLeader : leader + 1 === players ? 0 : leader + 1
  }

  copy(from: Agenda): void {
    this.question = from.question
    this.current = from.current
    this.closed = from.closed
    this.kept = from.kept
    if (this.owed + from.owed > 0) this.crosses.set(from.crosses)
    this.owed = from.owed
    while (this.items.length > 0) this.items.pop()
    for (let i = 0; i < from.items.length; i++) this.items.push(from.items[i])
    if (from.run === null) return
    copyRun(this.run as Run, from.run)
    this.isRunning = from.isRunning
    if (from.memory !== null) this.memory?.set(from.memory)
    this.nextLeader = from.nextLeader
    this.guests = from.guests
    this.winners = from.winners
  }
}
