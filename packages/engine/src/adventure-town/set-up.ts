import type { Actions } from '../actions.ts'
import { lowest, sizeOf } from '../bits.ts'
import type { Board } from './board.ts'
import { ALL_HEROES } from './cards.ts'
import { CELL, HERO, NUMBER, PASS } from './moves.ts'
import type { Quest } from './quest.ts'
import type { Rules } from './rules.ts'
import { CROSSING, DRAFTING, NUMBERING, PICKING } from './table.ts'

/** What a seat has still to do: cross cells, then pick heroes, then number them. DRAFTING means that it is ready. */
export function setUpStep(rules: Rules, board: Board, quest: Quest): number {
  const { grid, 'start.crosses': crosses } = rules.options
  if (grid.length * grid[0].length - sizeOf(board.openLow) - sizeOf(board.openHigh) < crosses) return CROSSING
  if (sizeOf(quest.wanted) < rules.questLength) return PICKING
  return quest.numbered === quest.wanted ? DRAFTING : NUMBERING
}

export function listSetUp(rules: Rules, step: number, board: Board, quest: Quest, actions: Actions): void {
  if (step === PICKING) actions.addEach(HERO, ALL_HEROES & ~quest.wanted)
  else if (step === NUMBERING) actions.addEach(NUMBER, quest.freeNumbers(rules))
  else {
    actions.addEach(CELL, board.openLow)
    actions.addEach(CELL + 32, board.openHigh)
  }
}

/** The step's one legal action, or PASS if the seat has a choice. */
export function onlySetUp(rules: Rules, step: number, board: Board, quest: Quest): number {
  if (step === PICKING) return onlyOf(HERO, ALL_HEROES & ~quest.wanted, 0)
  return step === NUMBERING ? onlyOf(NUMBER, quest.freeNumbers(rules), 0) : onlyOf(CELL, board.openLow, board.openHigh)
}

/** A number goes to the first hero that has none. */
export function applySetUp(rules: Rules, board: Board, quest: Quest, action: number): void {
  if (action >= CELL) board.cross(rules, action - CELL)
  else if (action >= HERO) quest.wanted |= 1 << (action - HERO)
  else quest.write(lowest(quest.wanted & ~quest.numbered), action - NUMBER)
}

function onlyOf(first: number, low: number, high: number): number {
  return sizeOf(low) + sizeOf(high) > 1 ? PASS : first + (low !== 0 ? lowest(low) : 32 + lowest(high))
}
