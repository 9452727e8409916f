import { Assignment } from '@townsim/engine/adventure-town/assignment'
import { ALL_HEROES } from '@townsim/engine/adventure-town/cards'
import type { Clause } from '@townsim/engine/adventure-town/effects/clause'
import type { Effect } from '@townsim/engine/adventure-town/effects/effects'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { highBit, lowBit, lowest, sizeOf, withoutLowest } from '@townsim/engine/bits'
import { heroesIn, pricesIn } from './heuristics.ts'
import { isSurveyed } from './text-survey.ts'

/** About how many lines a seat takes in a round. */
const LINES_A_ROUND = 0.25
/** In coins: what a cell of one's choice does for the lines, and a reroll for a claim. */
const CHOSEN_CELL = 1
const REROLL = 1.5
/** The share of claims that need a nudge. */
const NUDGED = 2 / 3

/** What buildings' effects are worth to one seat, in coins: as income for each visit, and as a rebate on the price. */
export class EffectValues {
  private readonly assignment: Assignment
  private readonly unit: number
  /** The seat being valued, or null before the game starts; and how many heroes it has still to claim, and to house. */
  private view: SeatView | null = null
  private left: number
  private homeless: number

  /** `surveyed` is from `surveyText`. */
  constructor(
    private readonly rules: Rules,
    private readonly surveyed: Float64Array,
  ) {
    this.assignment = new Assignment(rules)
    this.unit = pricesIn(rules).median
    this.left = this.homeless = rules.questLength
  }

  setView(view: SeatView): this {
    if (this.rules.effects === null) return this
    this.view = view
    this.left = heroesIn(view.quest.wanted)
    this.homeless = this.assignment.homeless(view, view.quest.wanted)
    return this
  }

  /** The building's income for each visit, with its recurring effects counted as income. */
  income(building: number): number {
    const { incomes, visitors, effects } = this.rules
    if (effects === null) return incomes[building]
    return incomes[building] + this.pay(building, ALL_HEROES) / Math.max(1, heroesIn(visitors[building]))
  }

  /** What the effects of the seat's own buildings pay, if each of these heroes comes once. */
  earnings(heroes: number): number {
    if (this.view === null) return 0
    const { ownedLow, ownedHigh } = this.view.board
    let sum = 0
    for (let rest = ownedLow; rest !== 0; rest = withoutLowest(rest)) sum += this.pay(lowest(rest), heroes)
    for (let rest = ownedHigh; rest !== 0; rest = withoutLowest(rest)) sum += this.pay(32 + lowest(rest), heroes)
    return sum
  }

  /** The value of the building's other effects, as a rebate on its price. */
  rebate(building: number): number {
    const { effects } = this.rules
    if (effects === null) return 0
    if (isSurveyed(this.rules, building)) return (this.surveyed[building] * (this.toBuy() + 1)) / this.rules.questLength
    const passives = effects.passives[building]
    let sum = this.sum(effects.on.built.of[building]) + this.sum(effects.on.claim.of[building]) * this.earlyClaims()
    for (let i = 0; i < passives.length; i++) sum += this.passiveValue(passives[i].clause, building)
    return sum
  }

  private pay(building: number, heroes: number): number {
    const { effects, partySize } = this.rules
    if (effects === null || isSurveyed(this.rules, building)) return 0
    const { income, visit, start, round, end, line } = effects.on
    const eachRound = this.sum(start.of[building]) + this.sum(round.of[building]) + this.sum(end.of[building])
    const steady = eachRound + LINES_A_ROUND * this.sum(line.of[building])
    return (
      this.sum(income.of[building], heroes) +
      this.sum(visit.of[building], heroes) +
      (steady * heroesIn(heroes)) / partySize
    )
  }

  /** Each effect once, or with `heroes` once for each of them who sets it off. */
  private sum(effects: readonly Effect[], heroes?: number): number {
    let sum = 0
    for (let i = 0; i < effects.length; i++)
      sum += this.actionValue(effects[i]) * (heroes === undefined ? 1 : heroesIn(heroes & effects[i].heroes))
    return sum
  }

  private actionValue(effect: Effect): number {
    const { kind, amount } = effect.clause
    switch (kind) {
      case 'gain':
        return amount * this.expectedCount(effect)
      case 'take':
        // An opponent seldom holds more than the price of a building.
        return Math.min(amount, this.unit) * (this.rules.players - 1)
      default:
        return Math.min(amount, this.unit) * (this.rules.cellPays + CHOSEN_CELL)
    }
  }

  /** The expected value of an effect's `per` count, over the rest of the game. */
  private expectedCount({ clause, source: building, time }: Effect): number {
    const { rules, view } = this
    const isAtOnce = time?.event === 'built'
    if (clause.per === undefined) return 1
    if (clause.per === 'claim') return rules.questLength - this.left + (isAtOnce ? 0 : (this.left - 1) / 2)
    const [countedLow, countedHigh] = clause.per(rules.sites)
    const low = (view?.board.ownedLow ?? rules.sharedLow) | lowBit(building)
    const high = (view?.board.ownedHigh ?? rules.sharedHigh) | highBit(building)
    const share = (sizeOf(countedLow) + sizeOf(countedHigh)) / rules.costs.length
    return sizeOf(low & countedLow) + sizeOf(high & countedHigh) + (isAtOnce ? 0 : (share * this.toBuy()) / 2)
  }

  private passiveValue({ kind, amount }: Clause, building: number): number {
    const { rules, view } = this
    switch (kind) {
      case 'claims':
        return this.unit * Math.max(0, this.housedBy(building) - 1)
      case 'nudges':
        return view?.board.nudgePrice === 0
          ? 0
          : NUDGED * Math.min(this.earlyClaims(), view?.own.nudgesLeft ?? rules.nudges)
      case 'discount':
        return Math.min(amount, this.unit) * this.toBuy()
      case 'reroll':
        return REROLL * Math.min(amount, 2 * this.left)
      default:
        // More visitors are counted already.
        return 0
    }
  }

  /** The buildings that the seat will need after one more. */
  private toBuy(): number {
    return Math.max(0, this.homeless - 1)
  }

  /** The claims that it will make while it still needs coins. */
  private earlyClaims(): number {
    return this.toBuy() / 2
  }

  private housedBy(building: number): number {
    const { view } = this
    if (view === null) return 1
    const low = view.unusedLow | lowBit(building)
    const high = view.unusedHigh | highBit(building)
    return this.homeless - this.assignment.assign(view.quest.wanted, low, high, view.own.rooms)
  }
}
