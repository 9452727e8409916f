import type { Actions } from '@townsim/engine/actions'
import { ANSWERING, FREE_CROSS, REROLLING } from '@townsim/engine/adventure-town/agenda'
import { awaitedBy } from '@townsim/engine/adventure-town/claims'
import { BUILD, LINE, PASS, REROLL } from '@townsim/engine/adventure-town/moves'
import { BUILDING, CLAIMING, DRAFTING, SPENDING } from '@townsim/engine/adventure-town/public-state'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { lowest, withoutLowest } from '@townsim/engine/bits'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import { EffectValues } from './effect-values.ts'
import { payFor } from './line-plan.ts'
import { Planner, textWorths } from './planner.ts'
import { PRACTISED } from './weights.ts'

/** The bonus for a building that one of the seat's heroes visits, and the visits that it expects from any building. */
const WANTED = 1000
const VISITS = 4

/** A first-time player: sets up at random, takes what pays now, buys as soon as it can, and counts no cards. */
export class Greedy implements Player<SeatView> {
  private readonly effectValues: EffectValues
  /** Answers the questions that cards ask, since even a beginner can see what those lead to. */
  private planner: Planner | undefined

  constructor(rules: Rules) {
    this.effectValues = new EffectValues(rules, textWorths(rules))
  }

  choose(view: SeatView, legal: Actions, random: Random): number {
    if (view.table.agenda.question === ANSWERING) {
      this.planner ??= new Planner(view.rules, PRACTISED)
      return this.planner.choose(view, legal, random)
    }
    let best = PASS
    let bestPay = -Infinity
    let ties = 0
    if (view.table.phase === BUILDING) this.effectValues.setView(view)
    for (let i = 0; i < legal.count; i++) {
      const pay = paysNow(view, legal.at(i), this.effectValues)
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

function paysNow(view: SeatView, action: number, effectValues: EffectValues): number {
  const { rules, table, board, quest, own } = view
  if (action === PASS) return 0
  if (table.agenda.question === FREE_CROSS) return 1
  if (table.agenda.question === REROLLING) return isUseless(view, action - REROLL) ? 1 : -1
  if (table.phase === CLAIMING) return 1
  if (table.phase === BUILDING) {
    const building = action - BUILD
    const gives = effectValues.income(building) + effectValues.rebate(building) / VISITS
    return ((rules.visitors[building] & quest.wanted) !== 0 ? WANTED : 0) + gives
  }
  // A die that the quest may need is kept only once there is a building for every hero.
  const keeps = rules.unspentOnly && (quest.wanted & ~own.hosted) === 0 && board.canPayNudge()
  if (table.phase === SPENDING) return keeps ? -1 : payFor(board, action)
  if (table.phase !== DRAFTING) return 0
  let pay = hasCell(view, action) ? rules.cellPays : 0
  for (let rest = board.finishedBy(action); rest !== 0; rest = withoutLowest(rest))
    pay = Math.max(pay, payFor(board, LINE + lowest(rest)))
  return 2 * pay + ((quest.exact[action] & awaitedBy(view)) !== 0 ? 1 : 0)
}

function hasCell({ board: { openLow, openHigh, grid } }: SeatView, face: number): boolean {
  return ((openLow & grid.cellsLow[face]) | (openHigh & grid.cellsHigh[face])) !== 0
}

/** Whether a die serves none of the heroes that the seat is waiting for or, if there are none, no open cell. */
function isUseless(view: SeatView, face: number): boolean {
  const { quest, own } = view
  const served = quest.exact[face] | (own.nudgesLeft > 0 ? quest.near[face] : 0)
  return awaitedBy(view) === 0 ? !hasCell(view, face) : (awaitedBy(view) & served) === 0
}
