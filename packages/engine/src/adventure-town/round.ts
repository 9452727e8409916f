import { highest, withoutLowest } from '../bits.ts'
import { LATER } from '../chooser.ts'
import { OVER } from '../game.ts'
import type { ActionSet } from './action-set.ts'
import { NO_QUESTION, REROLLING } from './agenda.ts'
import { awaitedBy, crossOff, offerClaims, reachedBy } from './claims.ts'
import { facesIn, oneDie } from './dice.ts'
import { NO_FACE } from './grid-tables.ts'
import type { AdventureTownMatch } from './match.ts'
import { payIncome, rollDice } from './moments.ts'
import { BUILD, CELL, claimedBuilding, claimedHero, PASS, REROLL } from './moves.ts'
import type { Seat, Seats } from './seat.ts'
import { BUILDING, CLAIMING, DRAFTING, SPENDING, type Table } from './table.ts'
import type { SeatView } from './view.ts'

/** The cheapest price once every building is owned. */
const NOTHING_LEFT = 2 ** 30 - 1

/**
 * The order of play, from wherever the table has got to. A step returns false when a seat will answer later, or when
 * something is on the agenda, and is then taken up again at the turn that it had reached.
 */
export function playRounds(match: AdventureTownMatch, seats: Seats): void {
  const { table } = match
  for (;;) {
    if (table.phase === DRAFTING) {
      if (!draft(match, seats)) return
      table.begin(SPENDING)
    }
    if (table.phase === SPENDING) {
      if (!spend(match, seats)) return
      table.begin(BUILDING)
    }
    if (table.phase === BUILDING) {
      if (match.cheapest !== NOTHING_LEFT && !build(match, seats)) return
      if (!welcomeParty(match)) return
    }
    if ((table.party & match.awaited) !== 0 && !claim(match, seats)) return
    if (match.moments?.roundDone() || endRound(match) || !beginRound(match)) return
  }
}

export function beginRound(match: AdventureTownMatch): boolean {
  const { table, moments } = match
  const { boards } = table
  for (let seat = 0; seat < boards.length; seat++) boards[seat].returnDice()
  table.round++
  table.begin(DRAFTING)
  if (moments !== null) return !moments.roundBegan()
  rollDice(match)
  return true
}

function toMove({ table, rules }: AdventureTownMatch, seats: Seats): Seat {
  return seats[rules.seatAt(table.leader, table.turn)]
}

function passTurn(table: Table, mover: Seat): Seat {
  table.turn++
  return mover.next
}

/** Leaves a step, to take it up again at the next seat's turn. */
function breakOff(table: Table): false {
  table.turn++
  return false
}

function draft(match: AdventureTownMatch, seats: Seats): boolean {
  const { table, rules, choices, watcher } = match
  const { players, drafts } = rules
  for (let mover = toMove(match, seats); table.turn < drafts; mover = passTurn(table, mover)) {
    const firstPass = table.turn < players
    // The second pass may go the other way round.
    if (!firstPass) mover = toMove(match, seats)
    const { view } = mover
    const { board } = view
    const faces = facesIn(table.pool)
    const face = withoutLowest(faces) === 0 ? highest(faces) : mover.chooser.choose(view, choices.oneOfFaces(faces))
    if (face === LATER) return match.waitFor(view.seat)
    table.pool -= oneDie(face)
    if (firstPass) board.firstDie = board.firstUnspent = face
    else board.secondDie = board.secondUnspent = face
    watcher?.acted?.(view.seat, face, 0)
  }
  return true
}

function spend(match: AdventureTownMatch, seats: Seats): boolean {
  const { table, rules, choices, watcher, moments } = match
  const { players } = rules
  for (let mover = toMove(match, seats); table.turn < players; mover = passTurn(table, mover)) {
    const { view } = mover
    if (view.board.rerolls > 0 && !reroll(match, mover)) return false
    while (offerSpending(view, choices)) {
      const action = mover.chooser.choose(view, choices)
      if (action === LATER) return match.waitFor(view.seat)
      const pay = action === PASS ? 0 : view.board.spend(action)
      watcher?.acted?.(view.seat, action, pay)
      if (moments !== null && action !== PASS && action < CELL && moments.lineTaken(view)) return false
      if (!view.board.hasUnspent() || action === PASS) break
    }
  }
  return true
}

/** Before it spends, a seat may roll its dice again for as long as it has rerolls. */
function reroll(match: AdventureTownMatch, { view, chooser }: Seat): boolean {
  const { table, choices, watcher } = match
  const { agenda } = table
  const { board } = view
  const now = 8 * table.round + table.turn
  while (board.rerolls > 0 && agenda.kept !== now) {
    agenda.question = REROLLING
    choices.passOr(REROLL, ((1 << board.firstDie) | (1 << board.secondDie)) & ~(1 << NO_FACE), 0)
    const action = chooser.choose(view, choices)
    if (action === LATER) return match.waitFor(view.seat)
    if (action === PASS) agenda.kept = now
    else board.reroll(action - REROLL, 1 + match.luck.below(6))
    watcher?.acted?.(view.seat, action, 0)
    agenda.question = NO_QUESTION
  }
  return true
}

/** Offers a pass, the open cells that show an unspent die and the lines that one would finish, if there are any. */
function offerSpending({ board }: SeatView, choices: ActionSet): boolean {
  const { cellsLow, cellsHigh } = board.grid
  const low = board.openLow & (cellsLow[board.firstUnspent] | cellsLow[board.secondUnspent])
  const high = board.openHigh & (cellsHigh[board.firstUnspent] | cellsHigh[board.secondUnspent])
  if ((low | high) === 0) return false
  choices.passOr(CELL, low, high)
  choices.orLines(board.finishable())
  return true
}

function build(match: AdventureTownMatch, seats: Seats): boolean {
  const { table, rules, choices, watcher, moments } = match
  const { players } = rules
  for (let mover = toMove(match, seats); table.turn < players; mover = passTurn(table, mover)) {
    const { view } = mover
    const { coins, discount } = view.board
    const means = coins + discount
    if (means < match.cheapest) continue
    const spendable = Math.min(means, rules.dearest)
    const low = table.unbuiltLow & rules.affordableLow[spendable]
    const high = table.unbuiltHigh & rules.affordableHigh[spendable]
    if ((low | high) === 0) {
      match.cheapest = means < rules.dearest ? means + 1 : NOTHING_LEFT
      continue
    }
    choices.passOr(BUILD, low, high)
    const action = mover.chooser.choose(view, choices)
    if (action === LATER) return match.waitFor(view.seat)
    if (action !== PASS) buy(match, view, action - BUILD)
    watcher?.acted?.(view.seat, action, view.board.coins - coins)
    if (moments !== null && action !== PASS && moments.built(view, action - BUILD)) return breakOff(table)
  }
  return true
}

function buy(match: AdventureTownMatch, view: SeatView, building: number): void {
  const { table, rules } = match
  view.board.buy(rules, building)
  view.own.hosted |= rules.visitors[building]
  table.takeBuilding(building)
  match.awaited |= awaitedBy(view)
  match.endCheck.taken(building)
}

function welcomeParty(match: AdventureTownMatch): boolean {
  const { table, rules, moments } = match
  match.watcher?.flipping?.()
  match.deck.gather(rules, table, match.watcher)
  table.begin(CLAIMING)
  if (moments !== null) return !moments.partyCame()
  payIncome(table)
  match.watcher?.gathered?.()
  return true
}

function claim(match: AdventureTownMatch, seats: Seats): boolean {
  const { table, rules, choices, watcher, moments } = match
  const { players } = rules
  for (let mover = toMove(match, seats); table.turn < players; mover = passTurn(table, mover)) {
    const { view } = mover
    const inTown = table.party & awaitedBy(view)
    const heroes = inTown === 0 ? 0 : inTown & reachedBy(view)
    if (heroes === 0) continue
    offerClaims(view, heroes, choices)
    const action = mover.chooser.choose(view, choices)
    if (action === LATER) return match.waitFor(view.seat)
    const { coins } = view.board
    if (action !== PASS) makeClaim(match, view, claimedHero(action), claimedBuilding(action))
    watcher?.acted?.(view.seat, action, view.board.coins - coins)
    if (moments !== null && action !== PASS && moments.claimed(view, claimedBuilding(action), claimedHero(action)))
      return breakOff(table)
  }
  return true
}

function makeClaim(match: AdventureTownMatch, view: SeatView, hero: number, building: number): void {
  crossOff(view, hero, building)
  match.findAwaited()
  match.endCheck.taken(building)
  if (view.quest.wanted === 0) match.endCheck.questCompleted()
}

/** Returns true if the game ends with this round. */
function endRound(match: AdventureTownMatch): boolean {
  const { table, rules } = match
  table.discards |= table.party
  table.party = 0
  const over = Boolean(table.house?.winners) || match.endCheck.isLast(table.round, match.views)
  if (over) match.seat = OVER
  else table.leader = table.leader + 1 === rules.players ? 0 : table.leader + 1
  match.watcher?.roundEnded?.()
  return over
}
