import type { Actions } from '@townsim/engine/actions'
import { HERO_NAMES, HEROES } from '@townsim/engine/adventure-town/cards'
import { CELL, HERO, NUMBER } from '@townsim/engine/adventure-town/moves'
import { NUMBERING, PICKING } from '@townsim/engine/adventure-town/public-state'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { lowest, membersOf, withoutLowest } from '@townsim/engine/bits'
import type { Net } from '../learning/net.ts'
import { EffectValues } from './effect-values.ts'
import { heroesIn, pricesIn, rankMates, suitMates } from './heuristics.ts'
import { CROSS, PICK, WRITE } from './inputs.ts'
import { LineFeatures } from './line-features.ts'
import { COIN, type LinePlan } from './line-plan.ts'
import { textWorths } from './planner.ts'
import { type QuestStatus, squash } from './quest-status.ts'

/** Encodes the options of a choice at set-up. */
export class OpeningFeatures {
  /** By hero: its cheapest building, how many cheap ones it has to choose from, and its best income for the cost. */
  private readonly cheapest: number[]
  private readonly choice: number[]
  private readonly yields: number[]
  /** By 12 × hero + hero, how cheap the cheapest building is that they both visit. */
  private readonly company = new Float64Array(HEROES * HEROES)
  private readonly anyQuestFits: boolean
  private readonly lineFeatures: LineFeatures

  constructor(
    rules: Rules,
    private readonly net: Net,
    private readonly lines: LinePlan,
    private readonly status: QuestStatus,
  ) {
    const { unit, assignment } = status
    const { costs, visitors, sites } = rules
    const effectValues = new EffectValues(rules, textWorths(rules))
    const visited = HERO_NAMES.map((_, hero) =>
      membersOf(rules.visitedLow[hero], rules.visitedHigh[hero]).filter((building) => !sites[building].isShared),
    )
    const cheapness = (building: number): number => unit / (costs[building] + 1)
    const yieldOf = (building: number): number =>
      (effectValues.income(building) * heroesIn(visitors[building])) / (costs[building] + 1)
    this.cheapest = pricesIn(rules).cheapest.map((cost) => 4 * squash(cost, unit))
    this.choice = visited
      .map((buildings) => buildings.reduce((sum, each) => sum + cheapness(each), 0))
      .map((sum) => 4 * squash(sum, 8))
    this.yields = visited.map((buildings) => 4 * squash(Math.max(0, ...buildings.map(yieldOf)), 1))
    for (const [hero, buildings] of visited.entries())
      for (const building of buildings)
        for (const other of membersOf(visitors[building]))
          this.company[HEROES * hero + other] = Math.max(this.company[HEROES * hero + other], cheapness(building) / 2)
    this.anyQuestFits = assignment.fitsEveryone()
    this.lineFeatures = new LineFeatures(net)
  }

  encode(view: SeatView, legal: Actions): void {
    const { net } = this
    const { table, quest } = view
    if (table.phase === PICKING) net.put(PICK.picked, heroesIn(quest.wanted) / view.rules.questLength)
    if (table.phase === NUMBERING) net.flag(WRITE.first, quest.numbered === 0)
    for (let i = 0; i < legal.count; i++) {
      const action = legal.at(i)
      if (table.phase === PICKING) this.hero(view, action - HERO)
      else if (table.phase === NUMBERING) this.number(view, action - NUMBER)
      else {
        net.option(CROSS.head)
        net.put(CROSS.potential, (4 * this.lines.crossing(view.board, action - CELL)) / COIN)
        net.flag(CROSS.cell + action - CELL)
        this.lineFeatures.change(CROSS.kinds, view.board, action)
      }
    }
  }

  /** A hero is described by its buildings, suit-mates and rank-mates, so that equivalent heroes are treated alike. */
  private hero(view: SeatView, hero: number): void {
    const { quest } = view
    const { net } = this
    let company = 0
    for (let rest = quest.wanted; rest !== 0; rest = withoutLowest(rest))
      company += this.company[HEROES * hero + lowest(rest)]
    net.option(PICK.head)
    net.put(PICK.suit, heroesIn(quest.wanted & suitMates(hero)))
    net.put(PICK.rank, heroesIn(quest.wanted & rankMates(hero)))
    net.put(PICK.cheapest, this.cheapest[hero])
    net.put(PICK.choice, this.choice[hero])
    net.put(PICK.yield, this.yields[hero])
    net.put(PICK.company, 3 * squash(company, 2))
    if (this.anyQuestFits) return
    net.flag(PICK.doomed, this.status.assignment.hopeless(view, quest.wanted | (1 << hero)) > 0)
  }

  private number({ board, quest }: SeatView, number: number): void {
    const { net, lines } = this
    const gain = lines.best(board, number - 1) + lines.best(board, number) + lines.best(board, number + 1)
    net.option(WRITE.head)
    net.put(WRITE.same, 3 * squash(heroesIn(quest.exact[number]), 0.5))
    net.put(WRITE.near, squash(heroesIn(quest.near[number]), 0.5))
    net.flag(WRITE.number + number - 2)
    net.put(WRITE.lines, gain / COIN / 3)
  }
}
