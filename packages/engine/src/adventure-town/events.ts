/**
 * Triggers effects and house rules. Each event of a round queues whatever it triggers on the public agenda, and returns
 * whether anything is queued. If so, the step in progress stops, `resolve` works through the queue, and the step
 * resumes. So a match can stop for a decision in the middle of an effect, and a search can guess from there.
 */

import { lowest, withoutLowest } from '../bits.ts'
import { LATER } from '../chooser.ts'
import { FREE_CROSS, NO_QUESTION } from './agenda.ts'
import { roll } from './dice.ts'
import type { Effect, EffectsByBuilding } from './effects/effects.ts'
import { perform } from './effects/perform.ts'
import type { AdventureTownHouse, TownTable } from './house.ts'
import { HouseTownTable } from './house.ts'
import { CELL, PASS } from './moves.ts'
import { HOOKS } from './options.ts'
import type { PublicState } from './public-state.ts'
import type { Seat, Seats } from './seat.ts'
import type { GameState } from './state.ts'
import type { SeatView } from './view.ts'

/**
 * An item on the agenda packs a kind, a seat and a detail into one number. A hook's kind is its index in HOOKS, and its
 * detail is 16 × building + hero. An effect's detail is its index in `Effects.all`.
 */
const [SET_UP, ROLL, LINE, BUILD, VISIT, CLAIM, ROUND] = HOOKS.keys()
const DICE = 13
const EFFECT = 14
const INCOME = 15

type Hook = (table: TownTable, seat: number, building: number, hero: number) => void

function item(kind: number, seat = 0, detail = 0): number {
  return (detail << 8) | (seat << 4) | kind
}

/** The effect that is being carried out, if it is a building's. */
export function currentEffect({ table, rules }: GameState): Effect | undefined {
  return (table.agenda.current & 15) === EFFECT ? rules.effects?.all[table.agenda.current >> 8] : undefined
}

export function rollDice(state: GameState): void {
  state.table.pool = roll(state.rules.dice, state.dice)
  state.watcher?.rolled?.()
}

export function payIncome({ party, boards }: PublicState): void {
  for (let rest = party; rest !== 0; rest = withoutLowest(rest)) {
    const hero = lowest(rest)
    for (let seat = 0; seat < boards.length; seat++) boards[seat].coins += boards[seat].income[hero]
  }
}

export class Events {
  /** By kind. */
  private readonly hooks: readonly (Hook | undefined)[]
  private readonly houseTable: TownTable | null

  constructor(
    private readonly state: GameState,
    rule: AdventureTownHouse<object, object> | null,
  ) {
    this.hooks = HOOKS.map((name) => rule?.[name]?.bind(rule))
    this.houseTable = rule && new HouseTownTable(state, rule)
  }

  setUpDone(): boolean {
    const { table, rules } = this.state
    if (table.agenda.closed === 0) return false
    table.agenda.closed = 0
    this.queueForEachSeat(rules.effects?.on.built)
    return this.queueHook(SET_UP)
  }

  /** The effects of the round's start, and then the roll. */
  roundBegan(): boolean {
    const { table, rules } = this.state
    table.pool = 0
    this.queueForEachSeat(rules.effects?.on.start)
    if (table.agenda.isDue) table.agenda.add(item(DICE))
    else rollDice(this.state)
    return this.queueHook(ROLL)
  }

  lineTaken(view: SeatView): boolean {
    this.queueOwned(view.rules.effects?.on.line, view)
    return this.queueHook(LINE, view.seat)
  }

  built({ rules, seat }: SeatView, building: number): boolean {
    if (rules.effects !== null) this.queueBuilding(rules.effects.on.built.of[building], seat)
    return this.queueHook(BUILD, seat, building)
  }

  /** Step 6: the effects of each round, then income, then the effects of visits. */
  partyCame(): boolean {
    const { table, rules } = this.state
    this.queueForEachSeat(rules.effects?.on.round)
    this.queueForEachSeat(rules.effects?.on.income, table.party)
    if (table.agenda.isDue) table.agenda.add(item(INCOME))
    else this.payIncome()
    this.queueForEachSeat(rules.effects?.on.visit, table.party)
    if (this.hooks[VISIT] !== undefined) this.queueVisits()
    return table.agenda.isDue
  }

  claimed(view: SeatView, building: number, hero: number): boolean {
    this.queueOwned(view.rules.effects?.on.claim, view)
    return this.queueHook(CLAIM, view.seat, building, hero)
  }

  /** The end of the round. It is queued only once, and no seat has a turn after it. */
  roundDone(): boolean {
    const { table, rules, players } = this.state
    const ending = rules.effects?.on.end
    const isAwaited = this.hooks[ROUND] !== undefined || (ending !== undefined && (ending.low | ending.high) !== 0)
    if (!isAwaited || table.agenda.closed === table.round) return false
    table.agenda.closed = table.round
    table.turn = players
    this.queueForEachSeat(ending)
    return this.queueHook(ROUND)
  }

  /** Works through the agenda. Returns false when a seat will answer later. */
  resolve(seats: Seats): boolean {
    const { table, rules } = this.state
    const { agenda } = table
    while (agenda.isDue) {
      if (agenda.owed === 0) this.carryOut(agenda.take())
      for (let turn = 0; agenda.owed > 0; turn++)
        if (!this.crossFreely(seats[rules.seatAt(table.leader, turn)])) return false
    }
    return true
  }

  /** Returns whether anything at all is on the agenda. */
  private queueHook(kind: number, seat = 0, building = 0, hero = 0): boolean {
    const { agenda } = this.state.table
    if (this.hooks[kind] !== undefined) agenda.add(item(kind, seat, 16 * building + hero))
    return agenda.isDue
  }

  private queueVisits(): void {
    const { table, rules } = this.state
    for (let turn = 0; turn < rules.players; turn++) {
      const seat = rules.seatAt(table.leader, turn)
      for (let half = 0; half < 2; half++) {
        const { ownedLow, ownedHigh } = table.boards[seat]
        for (let owned = half === 0 ? ownedLow : ownedHigh; owned !== 0; owned = withoutLowest(owned)) {
          const building = 32 * half + lowest(owned)
          for (let rest = table.party & rules.visitors[building]; rest !== 0; rest = withoutLowest(rest))
            this.queueHook(VISIT, seat, building, lowest(rest))
        }
      }
    }
  }

  private queueForEachSeat(effects: EffectsByBuilding | undefined, party = 0): void {
    if (effects === undefined || (effects.low | effects.high) === 0) return
    const { table, rules, views } = this.state
    for (let turn = 0; turn < rules.players; turn++)
      this.queueOwned(effects, views[rules.seatAt(table.leader, turn)], party)
  }

  private queueOwned(effects: EffectsByBuilding | undefined, { board, seat }: SeatView, party = 0): void {
    if (effects === undefined) return
    for (let rest = board.ownedLow & effects.low; rest !== 0; rest = withoutLowest(rest))
      this.queueBuilding(effects.of[lowest(rest)], seat, party)
    for (let rest = board.ownedHigh & effects.high; rest !== 0; rest = withoutLowest(rest))
      this.queueBuilding(effects.of[32 + lowest(rest)], seat, party)
  }

  /** Given a party, each effect is queued once for each hero in it whose visit triggers that effect. */
  private queueBuilding(effects: readonly Effect[], seat: number, party = 0): void {
    const { agenda } = this.state.table
    for (let i = 0; i < effects.length; i++) {
      const { index, heroes } = effects[i]
      for (let times = party === 0 ? 1 : party & heroes; times !== 0; times = withoutLowest(times))
        agenda.add(item(EFFECT, seat, index))
    }
  }

  private carryOut(item: number): void {
    const { state } = this
    const seat = (item >> 4) & 15
    const effect = currentEffect(state)
    if (effect !== undefined) {
      const coins = perform(state.views[seat], effect, state.luck)
      state.watcher?.effected?.(seat, effect, coins)
    } else if (item === INCOME) this.payIncome()
    else if (item === DICE) rollDice(state)
    else this.hooks[item & 15]?.(this.houseTable as TownTable, seat, item >> 12, (item >> 8) & 15)
  }

  private payIncome(): void {
    payIncome(this.state.table)
    this.state.watcher?.gathered?.()
  }

  /** A pass gives up the rest of the seat's crosses. */
  private crossFreely({ view, chooser }: Seat): boolean {
    const { state } = this
    const { seat, board, table } = view
    const { agenda } = table
    while (agenda.crosses[seat] > 0 && (board.openLow | board.openHigh) !== 0) {
      agenda.question = FREE_CROSS
      state.choices.passOr(CELL, board.openLow, board.openHigh)
      const action = chooser.choose(view, state.choices)
      if (action === LATER) return state.waitFor(seat)
      const pay = action === PASS ? 0 : board.grid.cellPays
      if (action !== PASS) board.cross(action - CELL)
      board.coins += pay
      agenda.offerCrosses(seat, action === PASS ? -agenda.crosses[seat] : -1)
      state.watcher?.acted?.(seat, action, pay)
    }
    agenda.offerCrosses(seat, -agenda.crosses[seat])
    agenda.question = NO_QUESTION
    return true
  }
}
