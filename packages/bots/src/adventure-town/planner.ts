// Adventure Town's default bot: a one-ply heuristic that rates every legal action by hand-made features and `Weights`,
// and takes the best. It remembers nothing between decisions, so a search can use it as a rollout policy.

import type { Actions } from '@townsim/engine/actions'
import { ANSWERING, NO_QUESTION } from '@townsim/engine/adventure-town/agenda'
import { Assignment } from '@townsim/engine/adventure-town/assignment'
import { ALL_HEROES, HEROES } from '@townsim/engine/adventure-town/cards'
import { awaitedBy, reachedBy } from '@townsim/engine/adventure-town/claims'
import { NO_FACE } from '@townsim/engine/adventure-town/grid-tables'
import { BUILD, CELL, claimedBuilding, claimedHero, PASS, REROLL } from '@townsim/engine/adventure-town/moves'
import { BUILDING, CLAIMING, CROSSING, DRAFTING, PICKING, SPENDING } from '@townsim/engine/adventure-town/public-state'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { has, membersOf, sizeOf, withoutLowest } from '@townsim/engine/bits'
import type { Random } from '@townsim/engine/random'
import { argmax } from '../argmax.ts'
import type { Player } from '../bot.ts'
import { EffectValues } from './effect-values.ts'
import { cheapestFor, heroesIn, heroesToCome, NEVER, NO_PRICE, nextHeroes, pricesIn } from './heuristics.ts'
import { COIN, LinePlan } from './line-plan.ts'
import { Lookahead, type Prospect } from './lookahead.ts'
import { Opening } from './opening.ts'
import { surveyText } from './text-survey.ts'
import { PRACTISED, type Weights } from './weights.ts'

/** In coins: leading a round, being barred from building for one, and each coin and building that a rival has. */
const LEAD = 0.5
const BARRED = 2
const RIVAL_COIN = 0.15
const RIVAL_BUILDING = 1
const WIN = 1000

export function textWorths(rules: Rules): Float64Array {
  return surveyText(rules, (own) => new Planner(own, PRACTISED))
}

export class Planner implements Player<SeatView> {
  /** After `choose` has rated them: by place in the legal list, what each action is worth. */
  readonly worth = new Float64Array(1024)
  private readonly lines: LinePlan
  private readonly assignment: Assignment
  /** The median cost of a building, relative to the built-in town's, for which the weights were chosen. */
  private readonly priceLevel: number
  private readonly opening: Opening
  private readonly effectValues: EffectValues
  private lookahead: Lookahead | undefined
  /** At the question in hand: what a coin is worth, and how many heroes lack a building. */
  private asked = { coin: 1, homeless: 0 }

  constructor(
    private readonly rules: Rules,
    private readonly weights: Weights,
  ) {
    this.lines = new LinePlan(rules, weights)
    this.assignment = new Assignment(rules)
    this.priceLevel = pricesIn(rules).median / 6
    this.effectValues = new EffectValues(rules, textWorths(rules))
    this.opening = new Opening(rules, weights, this.priceLevel)
  }

  choose(view: SeatView, legal: Actions, random: Random): number {
    const { phase, agenda } = view.table
    if (agenda.question !== NO_QUESTION) return this.answer(view, legal, random)
    if (phase === SPENDING) return this.spend(view)
    if (phase === CROSSING) return this.lines.bestCross(view.board, legal, random)
    if (phase === BUILDING && legal.at(0) === PASS && this.skipsBuilding(view)) return PASS
    if (phase === DRAFTING) this.rateDice(view, legal)
    else if (phase === BUILDING) this.rateBuildings(view, legal)
    else if (phase === CLAIMING) this.rateClaims(view, legal)
    else if (phase === PICKING) this.opening.rateHeroes(view, legal, random, this.worth)
    else this.opening.rateNumbers(view, legal, random, this.worth)
    return legal.at(argmax(this.worth, legal.count, random))
  }

  reset(): void {}

  /** What each option of a rule's question leads to. */
  prospects(view: SeatView, legal: Actions, random: Random): Prospect[] {
    this.lookahead ??= new Lookahead(this.rules, (after) => this.positionWorth(after))
    this.asked = { coin: this.coinWorth(view), homeless: this.homeless(view) }
    return this.lookahead.prospects(view, legal, random)
  }

  /** The worth in coins of everything that a rule could have changed. */
  private positionWorth(view: SeatView): number {
    const { rules, weights, lines } = this
    const { table, board, quest, own, seat } = view
    const { agenda, phase, round } = table
    const { coin, homeless } = this.asked
    const claim = weights.claim * this.priceLevel
    const next = nextHeroes(view)
    let income = this.effectValues.setView(view).earnings(ALL_HEROES)
    for (let hero = 0; hero < HEROES; hero++) income += board.income[hero]
    let coins =
      board.coins + (board.extras?.voucher ?? 0) + agenda.crosses[seat] * rules.cellPays + lines.total(board) / COIN
    for (const hero of membersOf(next)) coins += board.income[hero] / heroesIn(next)
    for (const building of view.owned(seat)) coins += (textWorths(rules)[building] * homeless) / rules.questLength / 2
    if (phase === SPENDING) coins += lines.best(board, board.secondUnspent || board.firstUnspent) / COIN
    if (board.extras?.barredIn === round + 1 && homeless > 0) coins -= BARRED
    const hasClaim = phase === CLAIMING && table.turn === 0 && (table.party & awaitedBy(view) & reachedBy(view)) !== 0
    const hopes =
      phase === CLAIMING
        ? Number(hasClaim) * claim + (heroesIn(next & awaitedBy(view)) * claim) / 2 / heroesIn(next)
        : this.claimWorth(view, board.lastDie, NO_FACE)
    const quested =
      claim * (heroesIn(own.claimed) - 4 * this.assignment.hopeless(view, quest.wanted)) -
      weights.hosting * this.priceLevel * this.homeless(view)
    let rivals = 0
    for (const [other, { coins: held, ownedLow, ownedHigh, extras }] of table.boards.entries())
      if (other !== seat)
        rivals +=
          RIVAL_COIN * held * (1 + held / 100) +
          RIVAL_BUILDING * (sizeOf(ownedLow) + sizeOf(ownedHigh) - Number(extras?.barredIn === round + 1))
    const ending = agenda.winners === 0 ? 0 : has(agenda.winners, seat) ? WIN : -WIN
    return (
      coin * coins +
      (weights.income * income * homeless) / HEROES +
      hopes +
      quested -
      rivals +
      LEAD * Number(agenda.nextLeader === seat) +
      ending
    )
  }

  private answer(view: SeatView, legal: Actions, random: Random): number {
    if (view.table.agenda.question === ANSWERING)
      for (const [place, { worth }] of this.prospects(view, legal, random).entries()) this.worth[place] = worth
    else for (let i = 0; i < legal.count; i++) this.worth[i] = this.crossOrRerollWorth(view, legal.at(i))
    return legal.at(argmax(this.worth, legal.count, random))
  }

  private crossOrRerollWorth(view: SeatView, action: number): number {
    if (action >= CELL) return this.lines.gain(view.board, action)
    return action === PASS ? 0 : this.rerollWorth(view, action - REROLL)
  }

  /** What an average die would gain over this one, less the worth of keeping the reroll for a worse day. */
  private rerollWorth(view: SeatView, face: number): number {
    const { board } = view
    const held = face === board.firstDie ? board.secondDie : board.firstDie
    const coin = this.coinWorth(view)
    let gain = -this.dieWorth(view, face, held, coin / COIN)
    for (let other = 1; other <= 6; other++) gain += this.dieWorth(view, other, held, coin / COIN) / 6
    return gain - (coin / 2 + (this.weights.claim * this.priceLevel) / (2 * HEROES)) / board.rerolls
  }

  /** How many remaining heroes lack a building of their own. */
  private homeless(view: SeatView, among = ALL_HEROES): number {
    return this.assignment.homeless(view, view.quest.wanted & among)
  }

  /** A seat with a building for every hero buys no more, unless its weights value denying them to opponents. */
  private skipsBuilding(view: SeatView): boolean {
    return this.weights.denyBuilding === 0 && this.isHoused(view)
  }

  private isHoused(view: SeatView): boolean {
    const { wanted } = view.quest
    return (wanted & ~view.own.hosted) === 0 && (withoutLowest(wanted) === 0 || this.homeless(view) === 0)
  }

  private coinWorth(view: SeatView): number {
    return view.board.canPayNudge() && this.isHoused(view) ? this.weights.spareCoin : 1
  }

  /** What it is worth to hold a die of this face as well as `held`, for a claim this round. */
  private claimWorth(view: SeatView, face: number, held: number): number {
    const { quest, own } = view
    const deck = nextHeroes(view)
    const wanted = quest.wanted & deck & ~quest.exact[held]
    const exact = wanted & quest.exact[face]
    const near = own.nudgesLeft > 0 ? wanted & quest.near[face] & ~quest.near[held] : 0
    if ((exact | near) === 0) return 0
    const { nudge, lastClaim } = this.weights
    // Where keeping a die forgoes its pay, a hero with no building is better served by the coins.
    const hopeful = this.rules.unspentOnly ? 0 : this.weights.hopeful
    const claim = this.weights.claim * (withoutLowest(quest.wanted) === 0 ? 1 + lastClaim : 1)
    const nudged = this.rules.nudges > 1 ? 1 - nudge : 0.5
    const ready = heroesIn(exact & own.hosted) + nudged * heroesIn(near & own.hosted)
    return (
      (claim * this.priceLevel * this.rules.partySize * (ready + hopeful * heroesIn((exact | near) & ~own.hosted))) /
      heroesIn(deck)
    )
  }

  private rateDice(view: SeatView, legal: Actions): void {
    const { board } = view
    const { reachSoon } = this.weights
    const coin = this.coinWorth(view) / COIN
    const needsBuilding = reachSoon > 0 && this.homeless(view, heroesToCome(view)) > 0
    const soonPrice = needsBuilding ? cheapestFor(view, this.assignment.needy) : NO_PRICE
    for (let i = 0; i < legal.count; i++) {
      const face = legal.at(i)
      this.worth[i] = this.dieWorth(view, face, board.firstDie, coin)
      if (needsBuilding && board.coins + this.lines.pay(board) >= soonPrice) this.worth[i] += reachSoon
    }
  }

  private dieWorth(view: SeatView, face: number, held: number, coin: number): number {
    const spent = coin * this.lines.best(view.board, face)
    const kept = this.claimWorth(view, face, held)
    return this.rules.unspentOnly ? Math.max(spent, kept) : spent + kept
  }

  private spend(view: SeatView): number {
    const { board } = view
    let best = PASS
    let bestGain = 0
    for (let die = 0; die < 2; die++) {
      const face = die === 0 ? board.firstUnspent : board.secondUnspent
      if (face === NO_FACE) continue
      let gain = this.lines.best(board, face)
      if (this.rules.unspentOnly) {
        const other = die === 0 ? board.secondUnspent : board.firstUnspent
        gain = gain * this.coinWorth(view) - COIN * this.claimWorth(view, face, other)
      }
      if (gain > bestGain) {
        best = this.lines.action
        bestGain = gain
      }
    }
    return best
  }

  /** The first legal action is the pass, unless the seat is being made to build. */
  private rateBuildings(view: SeatView, legal: Actions): void {
    const { rules, weights, worth } = this
    const { income, incomeSoon, coverSoon, coverLater, overlap, denyBuilding } = weights
    const { board } = view
    const { coins } = board
    const effectValues = this.effectValues.setView(view)
    const { wanted } = view.quest
    const homeless = this.homeless(view)
    const { needy } = this.assignment
    const deck = heroesToCome(view)
    const needySoon = weights.hostingSoon > 0 && this.homeless(view, deck) > 0 ? this.assignment.needy : 0
    const uncovered = wanted & ~view.own.hosted
    const priceLevel = Math.max(1, this.priceLevel)
    const costWeight = weights.costWeight * (homeless > 0 ? 1 : weights.spareCoin)
    const incomeNeed = homeless / HEROES
    const first = legal.at(0) === PASS ? 1 : 0
    worth[0] = 0
    for (let i = first; i < legal.count; i++) {
      const building = legal.at(i) - BUILD
      const visitors = rules.visitors[building]
      const cost = board.priceOf(rules, building)
      const visits = income * heroesIn(visitors) + incomeSoon * heroesIn(visitors & deck)
      let gain = visits * effectValues.income(building) * incomeNeed + overlap * heroesIn(visitors & wanted)
      gain += coverSoon * heroesIn(visitors & uncovered & deck) + coverLater * heroesIn(visitors & uncovered & ~deck)
      if ((visitors & needySoon) !== 0) gain += weights.hostingSoon
      if ((visitors & needy) !== 0) gain += weights.hosting
      worth[i] = priceLevel * gain - costWeight * (cost - effectValues.rebate(building))
      if (denyBuilding > 0) worth[i] += (denyBuilding * heroesIn(visitors)) / (1 + cost)
      // A housed seat keeps its last coin for a nudge. A seat that can afford anything buys a needed building at any
      // price.
      if (homeless === 0 && coins - cost < board.nudgePrice) worth[i] = NEVER
      if (coins >= rules.dearest && (visitors & needy) !== 0) worth[i] = Math.max(worth[i], 1 / (1 + cost))
    }
  }

  /** Claims with the building that the rest of the quest can best spare, and not at all if that would doom it. */
  private rateClaims(view: SeatView, legal: Actions): void {
    const { assignment } = this
    const { quest } = view
    for (let i = 0; i < legal.count; i++) {
      if (legal.at(i) === PASS) {
        this.worth[i] = 0
        continue
      }
      const building = claimedBuilding(legal.at(i))
      const rest = quest.wanted & ~(1 << claimedHero(legal.at(i)))
      const homeless = assignment.homeless(view, rest, building)
      const dooms =
        homeless > 0 && assignment.hopeless(view, rest, building) > 0 && assignment.hopeless(view, quest.wanted) === 0
      this.worth[i] = dooms ? NEVER : 1000 - 20 * homeless - heroesIn(this.rules.visitors[building] & rest)
    }
  }
}
