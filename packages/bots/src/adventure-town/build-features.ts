import type { Actions } from '@townsim/engine/actions'
import { HEROES } from '@townsim/engine/adventure-town/cards'
import { BUILD, PASS } from '@townsim/engine/adventure-town/moves'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { lowest, withoutLowest } from '@townsim/engine/bits'
import type { Net } from '../learning/net.ts'
import { heroesIn } from './heuristics.ts'
import { BUY } from './inputs.ts'
import { type QuestStatus, squash } from './quest-status.ts'

/** Encodes a seat's options to build. A building is described by what it does, so identical ones are treated alike. */
export class BuildFeatures {
  constructor(
    private readonly rules: Rules,
    private readonly net: Net,
    private readonly status: QuestStatus,
  ) {}

  encode(view: SeatView, legal: Actions): void {
    for (let i = 0; i < legal.count; i++) {
      const action = legal.at(i)
      if (action === PASS) this.saving(view, view.board.coins)
      else this.building(view, action - BUILD, view.board.coins)
    }
  }

  building(view: SeatView, building: number, coins: number): void {
    const { net, rules, status } = this
    const { quest, own, board } = view
    const { deck, chance, unit } = status
    const visitors = rules.visitors[building]
    const price = board.priceOf(rules, building)
    const rebate = status.effectValues.rebate(building)
    const cost = Math.max(0, price - rebate)
    const income = this.incomeOf(building, rebate - price)
    const covered = visitors & status.exposed
    const served = status.servedByHeld(view, true)
    net.option(BUY.head)
    net.put(BUY.cost, 3 * squash(cost, 2 * unit))
    net.flag(BUY.broke, price === coins)
    net.flag((visitors & status.needy) !== 0 ? BUY.houses : BUY.needless)
    net.flag(BUY.housesSoon, (visitors & status.needySoon) !== 0)
    net.put(BUY.coversSoon, heroesIn(covered) / 2)
    net.put(BUY.coversLater, heroesIn(visitors & quest.wanted & ~own.hosted & ~deck) / 2)
    net.put(BUY.coversNow, 4 * chance * heroesIn(covered & served))
    net.put(BUY.wanted, heroesIn(visitors & quest.wanted) / 2)
    net.put(BUY.wantedSoon, heroesIn(visitors & quest.wanted & deck) / 2)
    net.put(BUY.yieldSoon, 4 * squash(income * heroesIn(visitors & deck) * chance, unit / 4))
    net.put(BUY.yield, 4 * squash((income * heroesIn(visitors)) / HEROES, unit / 4))
    net.flag(BUY.reach, coins - price >= status.price)
  }

  /** Encodes a pass, by the best buildings that there are to save for. */
  saving({ table, board }: SeatView, coins: number): void {
    const { net, rules, status } = this
    const spendable = Math.min(coins + board.discount, rules.dearest)
    const { unit, exposed, deck, chance } = status
    let bestYield = 0
    let bestCover = 0
    for (let half = 0; half < 2; half++) {
      let rest =
        half === 0
          ? table.unbuiltLow & ~rules.affordableLow[spendable]
          : table.unbuiltHigh & ~rules.affordableHigh[spendable]
      for (; rest !== 0; rest = withoutLowest(rest)) {
        const building = 32 * half + lowest(rest)
        const visitors = rules.visitors[building]
        const price = board.priceOf(rules, building)
        const income = this.incomeOf(building, status.effectValues.rebate(building) - price)
        const nearness = unit / (unit + 2 * (price - coins))
        bestYield = Math.max(bestYield, nearness * income * heroesIn(visitors & deck))
        bestCover = Math.max(bestCover, nearness * heroesIn(visitors & exposed))
      }
    }
    net.option(BUY.head)
    net.flag(BUY.pass)
    net.put(BUY.savesYield, 4 * squash(bestYield * chance, unit / 4))
    net.put(BUY.savesCover, bestCover / 2)
  }

  /** Whatever a building gives back beyond its price counts as income, spread over one deck. */
  private incomeOf(building: number, surplus: number): number {
    return (
      this.status.effectValues.income(building) +
      Math.max(0, surplus) / Math.max(1, heroesIn(this.rules.visitors[building]))
    )
  }
}
