// Bayesian inference of the opponents' secret quests from their drafts, purchases and claims. A seat sees the table
// only when it has a choice, so this file works out what the others did from what has changed since.
// `quest-likelihood.ts` weighs that evidence, and `quest-belief.ts` holds the posterior.

import type { Board } from '@townsim/engine/adventure-town/board'
import { ALL_HEROES } from '@townsim/engine/adventure-town/cards'
import { facesIn, oneDie } from '@townsim/engine/adventure-town/dice'
import { NO_FACE } from '@townsim/engine/adventure-town/grid-tables'
import { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { DRAFTING, type PublicState } from '@townsim/engine/adventure-town/public-state'
import type { Quest, QuestProgress } from '@townsim/engine/adventure-town/quest'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { lowest, withoutLowest } from '@townsim/engine/bits'
import { facesNear } from './heuristics.ts'
import { QuestBelief } from './quest-belief.ts'
import { QuestLikelihood } from './quest-likelihood.ts'

/** Quests can be inferred if claims are public, and the rules let a quest have one number for all its heroes. */
export function canInferQuests(rules: Rules): boolean {
  return rules.oneNumberServes && rules.options['quest.progress'] === 'public' && !rules.effects?.isRich
}

export class QuestInference {
  private readonly beliefs: QuestBelief[]
  private readonly likelihood: QuestLikelihood
  /** The table and the claims as they were last seen. It is never played. */
  private readonly snapshot: AdventureTownMatch
  /** The turns of that round's draft that have been read. */
  private drafts = 0
  /** By seat: the fewest coins that it can have at its turn to build in that round, or −1 once it has built. */
  private readonly knownCoins: Int32Array

  constructor(private readonly rules: Rules) {
    this.snapshot = new AdventureTownMatch(rules)
    this.beliefs = this.snapshot.views.map(() => new QuestBelief(rules))
    this.likelihood = new QuestLikelihood(rules)
    this.knownCoins = new Int32Array(rules.players)
  }

  reset(): void {
    this.snapshot.table.round = 0
  }

  /** To be called at every choice of a die, a spend or a building. */
  observe(view: SeatView): void {
    const { snapshot } = this
    const { table } = view
    if (!this.follows(view)) this.begin(view)
    const isNewRound = table.round > snapshot.table.round
    snapshot.table.unbuiltLow = table.unbuiltLow
    snapshot.table.unbuiltHigh = table.unbuiltHigh
    for (let seat = 0; seat < snapshot.players; seat++) {
      if (seat === view.seat) continue
      this.readPurchases(seat, table, isNewRound)
      if (isNewRound) this.readClaims(seat, view)
    }
    if (isNewRound) this.drafts = 0
    this.readDrafts(view)
    this.takeSnapshot(view, isNewRound)
  }

  /** Writes the quest at this quantile of the belief about a seat. */
  suppose(seat: number, quest: Quest, fraction: number): void {
    this.beliefs[seat].sample(quest, this.snapshot.progress[seat].claimed, fraction)
  }

  /** Whether this is the game that was last seen, and no earlier in it. */
  private follows({ table, progress }: SeatView): boolean {
    const { snapshot } = this
    let isLater = snapshot.table.round > 0 && table.round >= snapshot.table.round
    for (let seat = 0; seat < snapshot.players && isLater; seat++) {
      const before = snapshot.progress[seat].claimed
      const now = (progress[seat] as QuestProgress).claimed
      isLater = table.round > snapshot.table.round ? (before & ~now) === 0 : before === now
    }
    return isLater
  }

  private begin(view: SeatView): void {
    const { snapshot } = this
    this.takeSnapshot(view, true)
    this.drafts = 0
    for (let seat = 0; seat < snapshot.players; seat++) {
      if (seat === view.seat) continue
      this.beliefs[seat].reset(snapshot.progress[seat].claimed)
      this.beliefs[seat].updateHousing(snapshot.views[seat])
    }
  }

  private readPurchases(seat: number, table: PublicState, isNewRound: boolean): void {
    const opponent = this.snapshot.views[seat]
    const { board } = opponent
    const belief = this.beliefs[seat]
    for (;;) {
      const low = table.boards[seat].ownedLow & ~board.ownedLow
      const high = table.boards[seat].ownedHigh & ~board.ownedHigh
      if ((low | high) === 0) break
      const building = low !== 0 ? lowest(low) : 32 + lowest(high)
      this.likelihood.bought(belief, opponent, building, this.knownCoins[seat])
      this.knownCoins[seat] = -1
      belief.prune()
      board.coins -= board.priceOf(this.rules, building)
      board.own(this.rules, building)
      opponent.own.recount(this.rules, board)
      belief.updateHousing(opponent)
    }
    if (isNewRound && this.knownCoins[seat] >= 0) this.likelihood.saved(belief, opponent, this.knownCoins[seat])
  }

  private readClaims(seat: number, { table, progress }: SeatView): void {
    const { rules, snapshot, likelihood } = this
    const opponent = snapshot.views[seat]
    const belief = this.beliefs[seat]
    const now = progress[seat] as QuestProgress
    const heroes = now.claimed & ~opponent.own.claimed
    const knowsDice = table.round === snapshot.table.round + 1 && this.drafts === rules.drafts
    const mayNudge = opponent.own.nudgesLeft > 0 && (heroes !== 0 || table.boards[seat].canPayNudge())
    const numbers = served(opponent.board.firstDie, mayNudge) | served(opponent.board.secondDie, mayNudge)
    if (heroes !== 0) {
      belief.removeClaimed(heroes, now.claimed)
      opponent.own.copy(now)
      belief.updateHousing(opponent)
      if (knowsDice) likelihood.claimed(belief, numbers)
    } else if (knowsDice && !rules.unspentOnly)
      likelihood.passedUp(belief, partyBetween(snapshot.table, table) & now.hosted, numbers)
    if (heroes !== 0 || table.round % 8 === 0) belief.prune()
  }

  /** The draft is undone from its end, which gives the dice that each seat had to choose from. */
  private readDrafts({ table, seat: own }: SeatView): void {
    const { rules, snapshot } = this
    const done = table.phase === DRAFTING ? table.turn : rules.drafts
    let { pool } = table
    snapshot.table.discards = table.discards
    for (let turn = done - 1; turn >= this.drafts; turn--) {
      const seat = rules.seatAt(table.leader, turn)
      const now = table.boards[seat]
      const face = turn < rules.players ? now.firstDie : now.secondDie
      pool += oneDie(face)
      const faces = facesIn(pool)
      if (seat === own || turn >= rules.players || withoutLowest(faces) === 0) continue
      bringToDraft(snapshot.table.boards[seat], now)
      this.likelihood.drafted(this.beliefs[seat], snapshot.views[seat], face, faces)
    }
    this.drafts = done
  }

  private takeSnapshot({ table, progress }: SeatView, isNewRound: boolean): void {
    const { snapshot, knownCoins, rules } = this
    snapshot.table.copy(table)
    for (let seat = 0; seat < snapshot.players; seat++) {
      const board = table.boards[seat]
      snapshot.progress[seat].copy(progress[seat] as QuestProgress)
      if (isNewRound || knownCoins[seat] >= 0)
        knownCoins[seat] = board.coins + (board.hasUnspent() && !rules.unspentOnly ? rules.cellPays : 0)
    }
  }
}

/** The set of numbers that a die serves. */
function served(face: number, mayNudge: boolean): number {
  return face === NO_FACE ? 0 : mayNudge ? facesNear(face) : 1 << face
}

/** The heroes who came in the one round between two tables. */
function partyBetween(before: PublicState, after: PublicState): number {
  const isReshuffled = after.reshuffles > before.reshuffles
  return ALL_HEROES & (isReshuffled ? after.discards | ~before.discards : after.discards & ~before.discards)
}

/** Updates an old board to how it stood at this round's draft: with every cross since, except this round's. */
function bringToDraft(board: Board, now: Board): void {
  const spent = now.firstUnspent === NO_FACE ? now.firstDie : NO_FACE
  const { cellsLow, cellsHigh } = now.grid
  for (let rest = board.openLow & ~now.openLow & ~cellsLow[spent]; rest !== 0; rest = withoutLowest(rest))
    board.cross(lowest(rest))
  for (let rest = board.openHigh & ~now.openHigh & ~cellsHigh[spent]; rest !== 0; rest = withoutLowest(rest))
    board.cross(32 + lowest(rest))
  board.coins = now.coins - (spent === NO_FACE ? 0 : now.grid.cellPays)
  board.returnDice()
}
