import type { Actions } from '@townsim/engine/actions'
import { ANSWERING, FREE_CROSS } from '@townsim/engine/adventure-town/agenda'
import { ALL_HEROES } from '@townsim/engine/adventure-town/cards'
import { diceShowing } from '@townsim/engine/adventure-town/dice'
import { FIRST_COLUMN } from '@townsim/engine/adventure-town/grid'
import { FINISHED, NO_FACE } from '@townsim/engine/adventure-town/grid-tables'
import { CELL, claimedBuilding, claimedHero, LINE, PASS } from '@townsim/engine/adventure-town/moves'
import { BUILDING, DRAFTING, SPENDING } from '@townsim/engine/adventure-town/public-state'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { has } from '@townsim/engine/bits'
import { Random } from '@townsim/engine/random'
import type { Net } from '../learning/net.ts'
import { BuildFeatures } from './build-features.ts'
import { heroesIn } from './heuristics.ts'
import { ANSWERS, BUY, CLAIMS, DRAFT, OPTION_INPUTS, SITUATION, SPEND } from './inputs.ts'
import { LineFeatures } from './line-features.ts'
import { bestPayOf, COIN, LinePlan, payFor } from './line-plan.ts'
import { OpeningFeatures } from './opening-features.ts'
import { OpponentModel } from './opponent-model.ts'
import { Planner } from './planner.ts'
import { QuestStatus, squash } from './quest-status.ts'
import { PRACTISED } from './weights.ts'

/** Two plans for the lines: one finishes them soon, and one waits for better. The net gets both as features. */
export const HASTY = { lineDiscount: 0.35, lineWeight: 1 }
const PATIENT = { lineDiscount: 0.7, lineWeight: 1 }

/** Encodes one seat's choices as the net's inputs, from its view and what it has seen of the opponents' dice. */
export class FeatureEncoder {
  readonly opponents = new OpponentModel()
  readonly status: QuestStatus
  readonly builds: BuildFeatures
  private readonly opening: OpeningFeatures
  private readonly hasty: LinePlan
  private readonly patient: LinePlan
  private readonly lineFeatures: LineFeatures
  private planner: Planner | undefined
  private readonly random = new Random()

  constructor(
    private readonly rules: Rules,
    private readonly net: Net,
  ) {
    this.status = new QuestStatus(rules)
    this.builds = new BuildFeatures(rules, net, this.status)
    this.hasty = new LinePlan(rules, HASTY)
    this.patient = new LinePlan(rules, PATIENT)
    this.lineFeatures = new LineFeatures(net)
    this.opening = new OpeningFeatures(rules, net, this.hasty, this.status)
  }

  /** Writes a choice on the tape, with an option for each legal action. */
  encode(view: SeatView, legal: Actions): void {
    const { phase } = view.table
    this.net.choice()
    if (view.table.agenda.question === FREE_CROSS) {
      this.status.update(view)
      this.spending(view, legal, false)
      return
    }
    if (view.table.agenda.question === ANSWERING) {
      this.status.update(view)
      this.answers(view, legal)
      return
    }
    if (phase < DRAFTING) {
      this.opening.encode(view, legal)
      return
    }
    this.opponents.observe(view)
    this.status.update(view)
    if (phase === DRAFTING) this.dice(view, legal)
    else if (phase === SPENDING) this.spending(view, legal, true)
    else if (phase === BUILDING) {
      this.situation(view, BUY.situation, view.board.coins)
      this.builds.encode(view, legal)
    } else this.claims(view, legal)
  }

  situation(view: SeatView, at: number, coins: number): void {
    const { net, rules } = this
    const { left, homeless, homelessSoon, waiting, chance, price, priceSoon, income, unit } = this.status
    let most = 0
    for (let seat = 0; seat < rules.players; seat++)
      if (seat !== view.seat) most = Math.max(most, heroesIn(view.progress[seat]?.claimed ?? 0))
    net.flag(at + SITUATION.left + Math.max(0, Math.min(3, left - 1)))
    net.put(at + SITUATION.share, left / rules.questLength)
    net.flag(at + SITUATION.homeless + Math.min(3, homeless))
    net.flag(at + SITUATION.homelessSoon + Math.min(2, homelessSoon))
    net.flag(at + SITUATION.waiting + Math.min(2, waiting))
    net.put(at + SITUATION.chance, 2 * chance)
    net.flag(at + SITUATION.broke, coins === 0)
    net.put(at + SITUATION.coins, 2 * squash(coins, unit))
    if (homeless > 0) net.put(at + SITUATION.short, 2 * squash(Math.max(0, price - coins), unit))
    if (homelessSoon > 0) net.put(at + SITUATION.shortSoon, 2 * squash(Math.max(0, priceSoon - coins), unit))
    net.put(at + SITUATION.income, 2 * squash(income, unit / 4))
    net.put(at + SITUATION.lead, (rules.questLength - left - most) / 2)
    net.put(at + SITUATION.late, squash(view.table.round, 12))
    net.flag(at + SITUATION.number + this.status.number - 2)
  }

  /** Describes each answer by its identity, and by what a planner expects it to lead to. */
  private answers(view: SeatView, legal: Actions): void {
    const { net } = this
    const { table, board, seat } = view
    const { program = 0, at = 0 } = table.agenda.run ?? {}
    const signed = (value: number, half: number): number => (2 * value) / (Math.abs(value) + half)
    this.planner ??= new Planner(this.rules, PRACTISED)
    this.random.seedAt([table.round, seat, program, at], 0, 0)
    const prospects = this.planner.prospects(view, legal, this.random)
    const best = Math.max(...prospects.map(({ worth }) => worth))
    this.situation(view, ANSWERS.situation, board.coins)
    for (const [place, { worth, coins, rivalCoins }] of prospects.entries()) {
      net.option(ANSWERS.head)
      net.put(ANSWERS.worth, signed(worth - best, 2))
      net.put(ANSWERS.coins, signed(coins - board.coins, this.status.unit))
      net.put(ANSWERS.rivalCoins, signed(rivalCoins - prospects[0].rivalCoins, this.status.unit))
      net.flag(ANSWERS.option + ((17 * program + 5 * at + legal.at(place)) % OPTION_INPUTS))
    }
  }

  private dice(view: SeatView, legal: Actions): void {
    const { net, rules, status, hasty } = this
    const { table, board, quest, own } = view
    const { coins } = board
    const { chance, price, priceSoon } = status
    const held = board.firstDie === NO_FACE ? 0 : status.servedBy(view, board.firstDie, board.canPayNudge())
    const weight = 2 * squash(chance, 0.15)
    this.situation(view, DRAFT.situation, coins)
    net.put(DRAFT.turn, table.turn / rules.drafts)
    for (let i = 0; i < legal.count; i++) {
      const face = legal.at(i)
      const gain = hasty.best(board, face) / COIN / 2
      const pay = hasty.pay(board)
      const after = rules.unspentOnly ? coins : coins + pay
      const served = status.servedBy(view, face, true) & ~held
      const ready = status.servedBy(view, face, after >= board.nudgePrice || status.incomeSoon > 0) & ~held & own.hosted
      const exact = heroesIn(ready & quest.exact[face])
      const isLast = diceShowing(table.pool, face) === 1
      net.option(DRAFT.head)
      net.put(DRAFT.pay, pay / 3)
      net.put(DRAFT.gain, this.patient.best(board, face) / COIN / 2)
      net.flag(DRAFT.face + face - 1)
      if (status.homeless > 0) {
        net.put(DRAFT.needed, gain)
        this.lineFeatures.change(DRAFT.kinds, board, hasty.action)
      }
      net.put(DRAFT.exact, weight * squash(exact, 1))
      net.put(DRAFT.near, weight * squash(heroesIn(ready) - exact, 1))
      net.flag(DRAFT.winning, status.left === 1 && ready !== 0)
      if (after >= priceSoon) net.put(DRAFT.hopeful, weight * squash(heroesIn(served & status.exposed), 1))
      net.flag(DRAFT.reach, coins < price && coins + pay >= price)
      net.flag(DRAFT.reachSoon, coins < priceSoon && coins + pay >= priceSoon)
      net.put(DRAFT.denial, 2 * squash(this.opponents.denial(view, face), 1))
      net.flag(DRAFT.last, isLast)
      if (isLast) net.put(DRAFT.spoils, linesSpoilt(view, face) / 4)
    }
  }

  private spending(view: SeatView, legal: Actions, takesDie: boolean): void {
    const { net, rules, status } = this
    const { board } = view
    const { coins } = board
    this.situation(view, SPEND.situation, coins)
    for (let i = 0; i < legal.count; i++) {
      const action = legal.at(i)
      net.option(SPEND.head)
      if (action === PASS) {
        net.flag(SPEND.pass)
        continue
      }
      const state = action >= CELL ? 0 : board.lines[action - LINE]
      const pay = payFor(board, action)
      net.flag(action >= CELL ? SPEND.cell + action - CELL : SPEND.line)
      net.put(SPEND.pay, pay / 3)
      net.put(SPEND.potential, this.hasty.gain(board, action) / COIN - pay)
      net.put(SPEND.patience, this.patient.gain(board, action) / COIN - pay)
      net.flag(SPEND.reach, coins < status.price && coins + pay >= status.price)
      net.flag(SPEND.reachSoon, coins < status.priceSoon && coins + pay >= status.priceSoon)
      if (status.homeless > 0) this.lineFeatures.change(SPEND.kinds, board, action)
      if (action >= CELL && status.homeless > 0) this.readied(view, action - CELL)
      if (rules.unspentOnly && takesDie)
        this.claimLost(view, action >= CELL ? board.grid.faces[action - CELL] : board.grid.soleFace[state])
    }
  }

  /** How much more a die would pay next round after crossing this cell: any die, and one that the quest wants. */
  private readied(view: SeatView, cell: number): void {
    const { board } = view
    let any = 0
    let own = 0
    for (let way = 0; way < 2; way++) {
      const state =
        way === 0
          ? board.lines[cell >> 3] ^ (1 << (cell & 7))
          : board.lines[FIRST_COLUMN + (cell & 7)] ^ (1 << (cell >> 3))
      const face = board.grid.soleFace[state]
      if (face === NO_FACE || face === FINISHED) continue
      const more = Math.max(0, board.grid.linePays[state] - bestPayOf(board, face))
      any += more
      if (this.status.servedBy(view, face, true) !== 0) own += more
    }
    this.net.put(SPEND.readies, any / 2)
    this.net.put(SPEND.readiesOwn, own / 2)
  }

  /** Where a spent die cannot also make a claim, encodes the claims that spending this one gives up. */
  private claimLost(view: SeatView, face: number): void {
    const { net, status } = this
    const { board, own } = view
    const other = face === board.firstUnspent ? board.secondUnspent : board.firstUnspent
    const mayPay = board.canPayNudge() || status.incomeSoon > 0
    const housed = board.coins >= status.priceSoon ? ALL_HEROES : own.hosted
    const lost = heroesIn(status.servedBy(view, face, mayPay) & ~status.servedBy(view, other, mayPay) & housed)
    net.put(SPEND.claimLost, 4 * squash(status.chance, 0.15) * squash(lost, 1))
    net.flag(SPEND.winLost, status.left === 1 && lost > 0)
  }

  private claims(view: SeatView, legal: Actions): void {
    const { net, rules } = this
    const { assignment, deck } = this.status
    const { table, board, quest } = view
    this.situation(view, CLAIMS.situation, board.coins)
    for (let i = 0; i < legal.count; i++) {
      const action = legal.at(i)
      net.option(CLAIMS.head)
      if (action === PASS) continue
      const building = claimedBuilding(action)
      const rest = quest.wanted & ~(1 << claimedHero(action))
      const soon = rest & deck & ~table.party
      const homeless = assignment.homeless(view, rest, building)
      net.flag(CLAIMS.claim)
      net.put(CLAIMS.homeless, homeless - this.status.homeless)
      net.put(CLAIMS.exposed, assignment.homeless(view, soon, building) / 2)
      net.put(CLAIMS.spares, heroesIn(rules.visitors[building] & soon) / 2)
      net.flag(CLAIMS.nudge, !has(quest.matched(rules, board), claimedHero(action)))
      net.flag(CLAIMS.dooms, homeless > 0 && assignment.hopeless(view, rest, building) > 0)
    }
  }
}

/** What a die of this face would pay in lines to the opponents who have yet to draft. */
function linesSpoilt({ rules, table, seat }: SeatView, face: number): number {
  let pay = 0
  for (let turn = table.turn + 1; turn < rules.drafts; turn++) {
    const opponent = rules.seatAt(table.leader, turn)
    if (opponent !== seat) pay += bestPayOf(table.boards[opponent], face) - rules.cellPays
  }
  return pay
}
