import { highest, membersOf, setOf, withoutLowest } from '../bits.ts'
import { LATER } from '../chooser.ts'
import { OVER } from '../game.ts'
import type { ActionSet } from './action-set.ts'
import { NO_QUESTION, REROLLING } from './agenda.ts'
import { awaitedBy, offerClaims, payForClaim, reachedBy } from './claims.ts'
import { facesIn, oneDie } from './dice.ts'
import type { Extras } from './effects/modifier.ts'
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
      if (events?.draftDone()) return
    }
    if (table.phase === SPENDING) {
      if (!spend(state, events, seats)) return
      table.begin(BUILDING)
      if (events?.spendingDone()) return
    }
    if (table.phase === BUILDING) {
      if (
        events?.isRich
          ? !buildByText(state, events, seats)
          : state.cheapest !== NOTHING_LEFT && !build(state, events, seats)
      )
        return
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
      if (events !== null && action !== PASS && (action < CELL ? events.lineTaken(view) : events.cellTaken(view)))
        return false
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

/** The same step where text can change prices, bar a seat, let it build again, or wait for it to pass. */
function buildByText(state: GameState, events: Events, seats: Seats): boolean {
  const { table, rules, choices, watcher } = state
  for (let mover = toMove(state, seats); table.turn < rules.players; mover = passTurn(table, mover)) {
    const { view } = mover
    const { board, seat } = view
    const { coins } = board
    const extras = board.extras as Extras
    events.reprice(seat)
    const forSale = board.mayBuild(table.round) ? membersOf(table.unbuiltLow, table.unbuiltHigh) : []
    choices.passOr(BUILD, ...setOf(forSale.filter((building) => board.priceOf(rules, building) <= coins)))
    const action = choices.count > 1 ? mover.chooser.choose(view, choices) : PASS
    if (action === LATER) return state.waitFor(seat)
    if (action !== PASS) buy(state, view, action - BUILD)
    if (choices.count > 1) watcher?.acted?.(seat, action, board.coins - coins)
    const isDue = action === PASS ? extras.built === 0 && events.passed(view) : events.built(view, action - BUILD)
    if (action !== PASS && ++extras.built < extras.builds) return !isDue && buildByText(state, events, seats)
    extras.built = 0
    if (isDue) return suspendStep(table)
  }
  return true
}

function buy(state: GameState, view: SeatView, building: number): void {
  view.board.coins -= view.board.priceOf(state.rules, building)
  state.acquire(view, building)
}

function welcomeParty(state: GameState, events: Events | null): boolean {
  const { table, rules } = state
  state.watcher?.flipping?.()
  if (events?.isRich) events.gather()
  else state.deck.gather(rules, table, state.watcher)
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
    if (action !== PASS) {
      payForClaim(view, claimedHero(action))
      state.claim(view, claimedHero(action), claimedBuilding(action))
    }
    watcher?.acted?.(view.seat, action, view.board.coins - coins)
    if (events !== null && action !== PASS && events.claimed(view, claimedBuilding(action), claimedHero(action)))
      return suspendStep(table)
  }
  return true
}

/** Returns true if the game ends with this round. */
function endRound(state: GameState): boolean {
  const { table, rules } = state
  table.discards |= table.party
  table.party = 0
  const over =
    Boolean(table.house?.winners) || table.agenda.winners !== 0 || state.endCheck.isLast(table.round, state.views)
  if (over) state.seat = OVER
  else table.leader = table.agenda.passLead(table.leader, rules.players)
  state.watcher?.roundEnded?.()
  return over
}
