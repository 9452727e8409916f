import { lowest, sizeOf } from '../bits.ts'
import { LATER } from '../chooser.ts'
import type { ActionSet } from './action-set.ts'
import { ALL_HEROES } from './cards.ts'
import { CELL, HERO, NUMBER } from './moves.ts'
import { CROSSING, NUMBERING, PICKING } from './public-state.ts'
import type { Seat, Seats } from './seat.ts'
import type { GameState } from './state.ts'

/** Each seat in turn crosses cells, picks heroes and numbers them. Returns false when a seat will answer later. */
export function setUp(state: GameState, seats: Seats): boolean {
  const { table, rules } = state
  for (; table.turn < rules.players; table.turn++) {
    const mover = seats[table.turn]
    const ready = crossCells(state, mover) && pickHeroes(state, mover) && writeNumbers(state, mover)
    if (!ready) return state.waitFor(table.turn)
  }
  return true
}

function answer({ view, chooser }: Seat, choices: ActionSet): number {
  return choices.count === 1 ? choices.at(0) : chooser.choose(view, choices)
}

function crossCells({ table, choices, watcher }: GameState, mover: Seat): boolean {
  const { seat, board } = mover.view
  table.phase = CROSSING
  for (let open = sizeOf(board.openLow) + sizeOf(board.openHigh); open > board.grid.openAtStart; open--) {
    choices.oneOf(CELL, board.openLow, board.openHigh)
    const action = answer(mover, choices)
    if (action === LATER) return false
    board.cross(action - CELL)
    watcher?.acted?.(seat, action, 0)
  }
  return true
}

function pickHeroes({ table, rules, choices, watcher }: GameState, mover: Seat): boolean {
  const { seat, quest } = mover.view
  table.phase = PICKING
  for (let picked = sizeOf(quest.wanted); picked < rules.questLength; picked++) {
    choices.oneOf(HERO, ALL_HEROES & ~quest.wanted, 0)
    const action = answer(mover, choices)
    if (action === LATER) return false
    quest.wanted |= 1 << (action - HERO)
    watcher?.acted?.(seat, action, 0)
  }
  return true
}

/** A number goes to the first hero that has none. */
function writeNumbers({ table, rules, choices, watcher }: GameState, mover: Seat): boolean {
  const { seat, quest } = mover.view
  table.phase = NUMBERING
  while (quest.numbered !== quest.wanted) {
    choices.oneOf(NUMBER, quest.freeNumbers(rules), 0)
    const action = answer(mover, choices)
    if (action === LATER) return false
    quest.write(lowest(quest.wanted & ~quest.numbered), action - NUMBER)
    watcher?.acted?.(seat, action, 0)
  }
  return true
}
