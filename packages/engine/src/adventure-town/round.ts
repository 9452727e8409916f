import { highest, withoutLowest } from '../bits.ts'
import { LATER } from '../chooser.ts'
import { OVER } from '../game.ts'
import type { ActionSet } from './action-set.ts'
import { NO_QUESTION, REROLLING } from './agenda.ts'
import { awaitedBy, crossOff, offerClaims, reachedBy } from './claims.ts'
import { facesIn, oneDie } from './dice.ts'
import { type Events, payIncome, rollDice } from './events.ts'
import { NO_FACE } from './grid-tables.ts'
import { BUILD, CELL, claimedBuilding, claimedHero, PASS, REROLL } from './moves.ts'
import { BUILDING, CLAIMING, DRAFTING, type PublicState, SPENDING } from './public-state.ts'
import type { Seat, Seats } from './seat.ts'
import type { GameState } from './state.ts'
import type { SeatView } from './view.ts'

/** The cheapest price once every building is owned. */
const NOTHING_LEFT = 2 ** 30 - 1

/**
 * Plays rounds in the rulebook's order, from wherever the game has got to. A step returns false when a seat will answer
 * later or something is on the agenda, and resumes at the turn that it had reached.
 */
export function playRounds(state: GameState, events: Events | null, seats: Seats): void {
  const { table } = state
  for (;;) {
    if (table.phase === DRAFTING) {
      if (!draft(state, seats)) return
      table.begin(SPENDING)
    }
    if (table.phase === SPENDING) {
      if (!spend(state, events, seats)) return
      table.begin(BUILDING)
    }
    if (table.phase === BUILDING) {
      if (state.cheapest !== NOTHING_LEFT && !build(state, events, seats)) return
      if (!welcomeParty(state, events)) return
    }
    if ((table.party & state.awaited) !== 0 && !claim(state, events, seats)) return
    if (events?.roundDone() || endRound(state) || !beginRound(state, events)) return
  }
}

export function beginRound(state: GameState, events: Events | null): boolean {
  const { table } = state
  const { boards } = table
  for (let seat = 0; seat < boards.length; seat++) boards[seat].returnDice()
  table.round++
  table.begin(DRAFTING)
  if (events !== null) return !events.roundBegan()
  rollDice(state)
  return true
}

function toMove({ table, rules }: GameState, seats: Seats): Seat {
  return seats[rules.seatAt(table.leader, table.turn)]
}

function passTurn(table: PublicState, mover: Seat): Seat {
  table.turn++
  return mover.next
}

/** Stops a step, which will resume at the next seat's turn. */
function suspendStep(table: PublicState): false {
  table.turn++
  return false
}

function draft(state: GameState, seats: Seats): boolean {
  const { table, rules, choices, watcher } = state
  const { players, drafts } = rules
  for (let mover = toMove(state, seats); table.turn < drafts; mover = passTurn(table, mover)) {
    const firstPass = table.turn < players
    // The second pass may go the other way round.
    if (!firstPass) mover = toMove(state, seats)
    const { view } = mover
    const { board } = view
    const faces = facesIn(table.pool)
    const face = withoutLowest(faces) === 0 ? highest(faces) : mover.chooser.choose(view, choices.oneOfFaces(faces))
    if (face === LATER) return state.waitFor(view.seat)
    table.pool -= oneDie(face)
    if (firstPass) board.firstDie = board.firstUnspent = face
    else board.secondDie = board.secondUnspent = face
    watcher?.acted?.(view.seat, face, 0)
  }
  return true
}

function spend(state: GameState, events: Events | null, seats: Seats): boolean {
  const { table, rules, choices, watcher } = state
  const { players } = rules
  for (let mover = toMove(state, seats); table.turn < players; mover = passTurn(table, mover)) {
    const { view } = mover
    if (view.board.rerolls > 0 && !reroll(state, mover)) return false
    while (offerSpending(view, choices)) {
      const action = mover.chooser.choose(view, choices)
      if (action === LATER) return state.waitFor(view.seat)
      const pay = action === PASS ? 0 : view.board.spend(action)
      watcher?.acted?.(view.seat, action, pay)
      if (events !== null && action !== PASS && action < CELL && events.lineTaken(view)) return false
      if (!view.board.hasUnspent() || action === PASS) break
    }
  }
  return true
}

/** Before it spends, a seat may roll its dice again for as long as it has rerolls. */
function reroll(state: GameState, { view, chooser }: Seat): boolean {
  const { table, choices, watcher } = state
  const { agenda } = table
  const { board } = view
  const now = 8 * table.round + table.turn
  while (board.rerolls > 0 && agenda.kept !== now) {
    agenda.question = REROLLING
    choices.passOr(REROLL, ((1 << board.firstDie) | (1 << board.secondDie)) & ~(1 << NO_FACE), 0)
    const action = chooser.choose(view, choices)
    if (action === LATER) return state.waitFor(view.seat)
    if (action === PASS) agenda.kept = now
    else board.reroll(action - REROLL, 1 + state.luck.below(6))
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

function build(state: GameState, events: Events | null, seats: Seats): boolean {
  const { table, rules, choices, watcher } = state
  const { players } = rules
  for (let mover = toMove(state, seats); table.turn < players; mover = passTurn(table, mover)) {
    const { view } = mover
    const { coins, discount } = view.board
    const means = coins + discount
    if (means < state.cheapest) continue
    const spendable = Math.min(means, rules.dearest)
    const low = table.unbuiltLow & rules.affordableLow[spendable]
    const high = table.unbuiltHigh & rules.affordableHigh[spendable]
    if ((low | high) === 0) {
      state.cheapest = means < rules.dearest ? means + 1 : NOTHING_LEFT
      continue
    }
    choices.passOr(BUILD, low, high)
    const action = mover.chooser.choose(view, choices)
    if (action === LATER) return state.waitFor(view.seat)
    if (action !== PASS) buy(state, view, action - BUILD)
    watcher?.acted?.(view.seat, action, view.board.coins - coins)
    if (events !== null && action !== PASS && events.built(view, action - BUILD)) return suspendStep(table)
  }
  return true
}

function buy(state: GameState, view: SeatView, building: number): void {
  const { table, rules } = state
  view.board.buy(rules, building)
  view.own.hosted |= rules.visitors[building]
  table.takeBuilding(building)
  state.awaited |= awaitedBy(view)
  state.endCheck.taken(building)
}

function welcomeParty(state: GameState, events: Events | null): boolean {
  const { table, rules } = state
  state.watcher?.flipping?.()
  state.deck.gather(rules, table, state.watcher)
  table.begin(CLAIMING)
  if (events !== null) return !events.partyCame()
  payIncome(table)
  state.watcher?.gathered?.()
  return true
}

function claim(state: GameState, events: Events | null, seats: Seats): boolean {
  const { table, rules, choices, watcher } = state
  const { players } = rules
  for (let mover = toMove(state, seats); table.turn < players; mover = passTurn(table, mover)) {
    const { view } = mover
    const inTown = table.party & awaitedBy(view)
    const heroes = inTown === 0 ? 0 : inTown & reachedBy(view)
    if (heroes === 0) continue
    offerClaims(view, heroes, choices)
    const action = mover.chooser.choose(view, choices)
    if (action === LATER) return state.waitFor(view.seat)
    const { coins } = view.board
    if (action !== PASS) makeClaim(state, view, claimedHero(action), claimedBuilding(action))
    watcher?.acted?.(view.seat, action, view.board.coins - coins)
    if (events !== null && action !== PASS && events.claimed(view, claimedBuilding(action), claimedHero(action)))
      return suspendStep(table)
  }
  return true
}

function makeClaim(state: GameState, view: SeatView, hero: number, building: number): void {
  crossOff(view, hero, building)
  state.findAwaited()
  state.endCheck.taken(building)
  if (view.quest.wanted === 0) state.endCheck.questCompleted()
}

/** Returns true if the game ends with this round. */
function endRound(state: GameState): boolean {
  const { table, rules } = state
  table.discards |= table.party
  table.party = 0
  const over = Boolean(table.house?.winners) || state.endCheck.isLast(table.round, state.views)
  if (over) state.seat = OVER
  else table.leader = table.leader + 1 === rules.players ? 0 : table.leader + 1
  state.watcher?.roundEnded?.()
  return over
}
