// The critic of Adventure Town's net. It estimates each seat's chance of winning from the whole match, secrets
// included, so it is used only in training and on a search's determinizations.

import { ALL_HEROES } from '@townsim/engine/adventure-town/cards'
import { diceShowing } from '@townsim/engine/adventure-town/dice'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { has, lowest, sizeOf, sizeOfByte, withoutLowest } from '@townsim/engine/bits'
import type { Net } from '../learning/net.ts'
import { HASTY } from './feature-encoder.ts'
import { facesNear, heroesIn, rankMates, suitMates } from './heuristics.ts'
import { CRITIC } from './inputs.ts'
import { LineFeatures } from './line-features.ts'
import { bestPayOf, COIN, LinePlan } from './line-plan.ts'
import { QuestStatus, squash } from './quest-status.ts'

/** The stages of a round at which the critic is asked. All luck falls between BUILT and the next ROLLED. */
export const ROLLED = 0
export const DRAFTED = 1
export const BUILT = 2

export class Critic {
  private readonly statuses: QuestStatus[]
  private readonly lines: LinePlan[]
  private readonly lineFeatures: LineFeatures[]
  /** By seat: the set of faces that serve its heroes. */
  private readonly faces: Int32Array

  constructor(
    private readonly match: AdventureTownMatch,
    private readonly net: Net,
  ) {
    this.statuses = match.views.map(() => new QuestStatus(match.rules))
    this.lines = match.views.map(() => new LinePlan(match.rules, HASTY))
    this.lineFeatures = match.views.map(() => new LineFeatures(net))
    this.faces = new Int32Array(match.players)
  }

  /** Returns the row of the first seat's chance. After the last seat's comes the chance that nobody wins. */
  estimate(stage: number): number {
    const { net, match, faces } = this
    const { table, rules, views } = match
    for (let seat = 0; seat < views.length; seat++) faces[seat] = facesServing(views[seat])
    const { chance, deck } = this.statuses[0].update(views[0])
    net.choice()
    net.flag(CRITIC.stage + stage)
    net.put(CRITIC.chance, 2 * chance)
    net.put(CRITIC.deck, heroesIn(deck) / 6)
    net.put(CRITIC.late, 2 * squash(table.round, 12))
    net.put(CRITIC.unbuilt, (sizeOf(table.unbuiltLow) + sizeOf(table.unbuiltHigh)) / rules.costs.length)
    for (let seat = 0; seat < views.length; seat++) {
      const status = seat === 0 ? this.statuses[0] : this.statuses[seat].update(views[seat])
      net.option(CRITIC.head)
      this.quest(views[seat], status)
      this.purse(views[seat], status)
      this.dice(views[seat], status, stage)
    }
    net.option(CRITIC.nobodyHead)
    net.flag(CRITIC.nobody)
    return net.weigh()
  }

  private quest({ rules, quest, own }: SeatView, status: QuestStatus): void {
    const { net } = this
    const { left, waiting, homeless, homelessSoon, exposed } = status
    net.flag(CRITIC.left + Math.min(5, left - 1))
    net.put(CRITIC.share, left / rules.questLength)
    net.flag(waiting === 0 ? CRITIC.canFinish + Math.min(4, left - 1) : CRITIC.waiting + Math.min(4, waiting - 1))
    net.put(CRITIC.expected, waiting / 3)
    net.flag(CRITIC.homeless + Math.min(3, homeless))
    net.flag(CRITIC.homelessSoon + Math.min(3, homelessSoon))
    net.put(CRITIC.hostedSoon, heroesIn(quest.wanted & status.deck & own.hosted) / 2)
    net.put(CRITIC.exposed, 3 * status.chance * heroesIn(exposed))
    if (homeless === 0) return
    net.flag(CRITIC.doomed, status.price > rules.dearest)
    net.put(CRITIC.kinSuit, SUIT_PAIRS[quest.wanted] / left)
    net.put(CRITIC.kinRank, RANK_PAIRS[quest.wanted] / left)
  }

  private purse(view: SeatView, status: QuestStatus): void {
    const { net } = this
    const { board } = view
    const { coins } = board
    const { unit, price, priceSoon, homeless } = status
    net.flag(CRITIC.broke, coins === 0)
    if (homeless === 0) return
    const lines = this.lines[view.seat]
    let gain = 0
    let pay = 0
    let own = 0
    for (let face = 1; face <= 6; face++) {
      gain += lines.best(board, face)
      const now = bestPayOf(board, face)
      pay += now
      if (has(this.faces[view.seat], face)) own += now - view.rules.cellPays
    }
    net.put(CRITIC.coins, 4 * squash(coins, 2 * unit))
    net.put(CRITIC.short, 2 * squash(Math.max(0, price - coins), unit))
    if (status.homelessSoon > 0) net.put(CRITIC.shortSoon, 2 * squash(Math.max(0, priceSoon - coins), unit))
    net.put(CRITIC.price, 2 * squash(price, unit))
    net.put(CRITIC.income, 3 * squash(status.income, unit / 4))
    net.put(CRITIC.incomeSoon, 3 * squash(status.incomeSoon, unit / 4))
    net.put(CRITIC.nextGain, gain / COIN / 4 - 1.5)
    net.put(CRITIC.ownPay, own / 3)
    net.put(CRITIC.potential, lines.total(board) / COIN / 3)
    net.put(CRITIC.nextPay, pay / 4 - 1.5)
    this.lineFeatures[view.seat].all(CRITIC.kinds, board)
  }

  private dice(view: SeatView, status: QuestStatus, stage: number): void {
    const { net, faces } = this
    const { rules, table, board, own, seat } = view
    const turn = (seat - table.leader + rules.players) % rules.players
    let crowding = 0
    for (let opponent = 0; opponent < rules.players; opponent++)
      if (opponent !== seat) crowding += sizeOfByte(faces[opponent] & faces[seat])
    net.put(CRITIC.crowding, crowding / rules.players / 1.5)
    net.put(CRITIC.spread, (sizeOfByte(faces[seat]) - 3) / 2)
    net.put(CRITIC.turn, turn === 0 ? (stage === ROLLED ? 0 : 1) : turn / rules.players)
    net.flag(CRITIC.number + status.number - 2)
    net.flag(CRITIC.order + Math.min(6, turn))
    net.flag(CRITIC.nudges, own.nudgesLeft === 0)
    const mayPay = board.canPayNudge() || status.incomeSoon > 0 || stage < BUILT
    let served = 0
    let odds = 1
    if (stage === ROLLED) {
      let usable = 0
      for (let rest = faces[seat]; rest !== 0; rest = withoutLowest(rest)) {
        const dice = diceShowing(table.pool, lowest(rest))
        usable += dice
        if (dice > 0) served |= status.servedBy(view, lowest(rest), true)
      }
      odds = Math.min(1, usable / (1 + 0.5 * turn)) * (usable > turn ? 1 : 0.7)
    } else served = status.servedByHeld(view, mayPay)
    const chance = odds * status.chance * heroesIn(served & own.hosted)
    net.put(CRITIC.claim + stage, 3 * chance)
    if (status.left === 1) net.put(CRITIC.winning + stage, 3 * chance)
    if (stage !== DRAFTED || status.homeless === 0) return
    const lines = this.lines[seat]
    const gain = lines.best(board, board.firstDie)
    const coins = board.coins + lines.pay(board)
    net.put(CRITIC.pay, gain / COIN / 2)
    net.flag(CRITIC.affordsSoon, coins >= status.priceSoon)
    if (coins >= status.priceSoon) net.put(CRITIC.hopeful, 3 * status.chance * heroesIn(served & status.exposed))
  }
}

/** By set of heroes, its pairs that share a suit, and that share a rank. */
const SUIT_PAIRS = new Uint8Array(ALL_HEROES + 1)
const RANK_PAIRS = new Uint8Array(ALL_HEROES + 1)
for (let heroes = 1; heroes <= ALL_HEROES; heroes++) {
  const rest = withoutLowest(heroes)
  SUIT_PAIRS[heroes] = SUIT_PAIRS[rest] + heroesIn(rest & suitMates(lowest(heroes)))
  RANK_PAIRS[heroes] = RANK_PAIRS[rest] + heroesIn(rest & rankMates(lowest(heroes)))
}

/** The set of faces that serve any hero who is still wanted. */
function facesServing({ quest, own }: SeatView): number {
  let faces = 0
  for (let number = 2; number <= 5; number++)
    if ((quest.exact[number] & quest.wanted) !== 0) faces |= own.nudgesLeft > 0 ? facesNear(number) : 1 << number
  return faces
}
