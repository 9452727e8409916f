import type { Actions } from '@townsim/engine/actions'
import { awaitedBy } from '@townsim/engine/adventure-town/claims'
import { BUILD, CELL, LINE, PASS } from '@townsim/engine/adventure-town/moves'
import { BUILDING, CLAIMING, DRAFTING, SPENDING } from '@townsim/engine/adventure-town/table'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { lowest, withoutLowest } from '@townsim/engine/bits'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'

/** A first-time player: sets up at random, takes what pays now, buys as soon as it can, and counts no cards. */
export class Greedy implements Player<SeatView> {
  choose(view: SeatView, legal: Actions, random: Random): number {
    let best = PASS
    let bestPay = -1
    let ties = 0
    for (let i = 0; i < legal.count; i++) {
      const pay = paysNow(view, legal.at(i))
      if (pay > bestPay) ties = 0
      if (pay >= bestPay && random.below(++ties) === 0) {
        best = legal.at(i)
        bestPay = pay
      }
    }
    return best
  }

  reset(): void {}
}

function paysNow(view: SeatView, action: number): number {
  const { rules, table, board, quest, own } = view
  if (action === PASS) return 0
  if (table.phase === CLAIMING) return 1
  if (table.phase === BUILDING)
    return ((rules.visitors[action - BUILD] & quest.wanted) !== 0 ? 1000 : 0) + rules.incomes[action - BUILD]
  // A die that the quest may need is kept only once there is a building for every hero.
  const keeps = rules.unspentOnly && (quest.wanted & ~own.hosted) === 0 && board.coins > 0
  if (table.phase === SPENDING) return keeps ? -1 : action >= CELL ? rules.cellPays : linePay(view, action - LINE)
  if (table.phase !== DRAFTING) return 0
  const hasCell =
    ((board.openLow & board.grid.cellsLow[action]) | (board.openHigh & board.grid.cellsHigh[action])) !== 0
  let pay = hasCell ? rules.cellPays : 0
  for (let rest = board.finishedBy(action); rest !== 0; rest = withoutLowest(rest))
    pay = Math.max(pay, linePay(view, lowest(rest)))
  return 2 * pay + ((quest.exact[action] & awaitedBy(view)) !== 0 ? 1 : 0)
}

function linePay({ board }: SeatView, line: number): number {
  return board.grid.linePays[board.lines[line]]
}
