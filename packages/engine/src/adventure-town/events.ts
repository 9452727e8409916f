/**
 * Triggers effects and house rules. Each event of a round queues whatever it triggers on the public agenda, and returns
 * whether anything is queued. If so, the step in progress stops, `resolve` works through the queue, and the step
 * resumes. So a match can stop for a decision in the middle of an effect, and a search can guess from there.
 */

import { has, lowest, membersOf, withoutLowest } from '../bits.ts'
import { LATER } from '../chooser.ts'
import { ANSWERING, FREE_CROSS, NO_QUESTION } from './agenda.ts'
import { FIRST_JOKER } from './cards.ts'
import { MOST_GLIMPSED } from './deck.ts'
import { roll } from './dice.ts'
import type { Effect, Effects, Listeners } from './effects/effects.ts'
import { type Raiser, TextWorld } from './effects/world.ts'
import { type AdventureTownHouse, HouseTownTable, type TownTable } from './house.ts'
import { ANSWER, CELL, PASS } from './moves.ts'
import { HOOKS } from './options.ts'
import type { PublicState } from './public-state.ts'
import type { Seat, Seats } from './seat.ts'
import type { GameState } from './state.ts'
import { ACTIVE, JOKER } from './text/times.ts'
import type { SeatView } from './view.ts'

/**
 * An item on the agenda packs a kind, a seat, the seat that caused it and a subject into one number. A hook's kind is its
 * index in HOOKS, and an effect's is EFFECT plus its own.
 */
const [SET_UP, ROLL, LINE, BUILD, VISIT, CLAIM, ROUND] = HOOKS.keys()
const DICE = 13
const INCOME = 14
const EFFECT = 16

type Hook = (table: TownTable, seat: number, building: number, hero: number) => void

function item(kind: number, seat = 0, actor = 0, subject = 0): number {
  return (kind << 16) | (subject << 6) | (actor << 3) | seat
}

/** The effect that is being carried out, unless that is a hook. */
export function currentEffect({ table, rules }: GameState): Effect | undefined {
  const kind = table.agenda.current >> 16
  return kind >= EFFECT ? rules.effects?.all[kind - EFFECT] : undefined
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

export class Events implements Raiser {
  readonly world: TextWorld | null
  readonly isRich: boolean
  private readonly on: Effects['on'] | undefined
  /** By kind. */
  private readonly hooks: readonly (Hook | undefined)[]
  private readonly houseTable: TownTable | null

  constructor(
    private readonly state: GameState,
    rule: AdventureTownHouse<object, object> | null,
  ) {
    const { effects } = state.rules
    this.world = effects && new TextWorld(state, effects, this)
    this.isRich = effects?.isRich === true
    this.on = effects?.on
    this.hooks = HOOKS.map((name) => rule?.[name]?.bind(rule))
    this.houseTable = rule && new HouseTownTable(state, rule)
  }

  setUpDone(): boolean {
    const { agenda } = this.state.table
    if (agenda.closed === 0) return false
    agenda.closed = 0
    this.raise(this.on?.built)
    this.raise(this.on?.setup)
    return this.queueHook(SET_UP)
  }

  /** The effects of the round's start, and then the roll. */
  roundBegan(): boolean {
    const { table, players } = this.state
    table.pool = 0
    for (let seat = 0; this.isRich && seat < players; seat++) this.reprice(seat)
    if (this.raise(this.on?.start)) table.agenda.add(item(DICE))
    else rollDice(this.state)
    return this.queueHook(ROLL)
  }

  draftDone(): boolean {
    if (!this.isRich) return false
    for (const { seat, board } of this.inTurn()) {
      for (const face of [board.firstDie, board.secondDie]) if (face > 0) this.raise(this.on?.draft, seat, face)
      this.raise(this.on?.drafted, seat)
    }
    return this.state.table.agenda.isDue
  }

  cellTaken({ seat }: SeatView): boolean {
    return this.isRich && this.raise(this.on?.cell, seat)
  }

  lineTaken({ seat }: SeatView): boolean {
    this.raise(this.on?.line, seat)
    return this.queueHook(LINE, seat)
  }

  spendingDone(): boolean {
    if (!this.isRich) return false
    for (const { seat, board } of this.inTurn()) if (board.hasUnspent()) this.raise(this.on?.unspent, seat)
    return this.state.table.agenda.isDue
  }

  reprice(seat: number): void {
    this.world?.reprice(seat)
  }

  built({ seat, board, table }: SeatView, building: number): boolean {
    if (board.extras !== null) Object.assign(board.extras, { builtIn: table.round, voucher: 0 })
    this.reprice(seat)
    if (this.on !== undefined) this.queueBuilding(this.on.built.of[building], seat, seat, 0, 0)
    this.raise(this.on?.bought, seat, 16 * building)
    return this.queueHook(BUILD, seat, building)
  }

  passed({ seat }: SeatView): boolean {
    return this.raise(this.on?.passed, seat)
  }

  reshuffled(): void {
    this.raise(this.on?.reshuffle)
  }

  /** Flips the party, with any guests that a rule has added, and raises the events of the cards. */
  gather(): void {
    const { state, on } = this
    const { deck, table, rules } = state
    const [{ top }, { reshuffles }] = [deck, table]
    deck.gather(rules, table, state.watcher, rules.partySize + table.agenda.guests)
    table.agenda.guests = 0
    state.forget(table.reshuffles > reshuffles ? MOST_GLIMPSED : deck.top - top)
    if (table.reshuffles > reshuffles) this.reshuffled()
    for (const card of membersOf(deck.dormantFlips | deck.activeFlips))
      this.raise(on?.flip, 0, (card >= FIRST_JOKER ? JOKER : 0) + (has(deck.activeFlips, card) ? ACTIVE : 0))
    for (const hero of membersOf(table.party)) this.raise(on?.arrives, 0, hero)
  }

  /** Step 6: the effects of each round, then income, then the effects of visits. */
  partyCame(): boolean {
    const { on } = this
    const { party, agenda } = this.state.table
    this.raise(on?.round)
    if (this.raise(on?.income, 0, 0, party)) agenda.add(item(INCOME))
    else this.payIncome()
    this.raise(on?.visit, 0, 0, party)
    if (on?.called.isEmpty === false)
      this.forEachVisit((seat, building, hero) => this.raise(on.called, seat, 16 * building + hero))
    if (this.hooks[VISIT] !== undefined) this.forEachVisit(this.queueVisitHook)
    return agenda.isDue
  }

  claimed({ seat, board, table }: SeatView, building: number, hero: number): boolean {
    if (board.extras !== null) board.extras.claimedIn = table.round
    this.raise(this.on?.claim, seat, 16 * building + hero)
    return this.queueHook(CLAIM, seat, building, hero)
  }

  /** The end of the round. It is queued only once, and no seat has a turn after it. */
  roundDone(): boolean {
    const { table, players } = this.state
    const isAwaited = this.hooks[ROUND] !== undefined || this.on?.end.isEmpty === false
    if (!isAwaited || table.agenda.closed === table.round) return false
    table.agenda.closed = table.round
    table.turn = players
    this.raise(this.on?.end)
    return this.queueHook(ROUND)
  }

  /** Works through the agenda. Returns false when a seat will answer later. */
  resolve(seats: Seats): boolean {
    const { table, rules } = this.state
    const { agenda } = table
    while (agenda.isDue) {
      if (agenda.owed === 0 && !agenda.isRunning) this.carryOut(agenda.take())
      if (agenda.owed === 0 && agenda.isRunning && !this.runEffect(seats)) return false
      for (let turn = 0; agenda.owed > 0; turn++)
        if (!this.crossFreely(seats[rules.seatAt(table.leader, turn)])) return false
    }
    return true
  }

  private inTurn(): SeatView[] {
    const { table, rules, views } = this.state
    return views.map((_, turn) => views[rules.seatAt(table.leader, turn)])
  }

  /** Returns whether anything at all is on the agenda. */
  private queueHook(kind: number, seat = 0, building = 0, hero = 0): boolean {
    const { agenda } = this.state.table
    if (this.hooks[kind] !== undefined) agenda.add(item(kind, seat, 0, 16 * building + hero))
    return agenda.isDue
  }

  private readonly queueVisitHook = (seat: number, building: number, hero: number): boolean =>
    this.queueHook(VISIT, seat, building, hero)

  private forEachVisit(visit: (seat: number, building: number, hero: number) => unknown): void {
    const { table, rules } = this.state
    for (let turn = 0; turn < rules.players; turn++) {
      const seat = rules.seatAt(table.leader, turn)
      for (let half = 0; half < 2; half++) {
        const { ownedLow, ownedHigh } = table.boards[seat]
        for (let owned = half === 0 ? ownedLow : ownedHigh; owned !== 0; owned = withoutLowest(owned)) {
          const building = 32 * half + lowest(owned)
          for (let rest = table.party & rules.sites[building].visitors; rest !== 0; rest = withoutLowest(rest))
            visit(seat, building, lowest(rest))
        }
      }
    }
  }

  /** Queues what an event sets off, seat by seat from the leader, and returns whether anything at all is on the agenda. */
  private raise(listeners: Listeners | undefined, actor = 0, subject = 0, party = 0): boolean {
    const { table, rules } = this.state
    if (listeners === undefined || listeners.isEmpty) return table.agenda.isDue
    const guest = party !== 0 && withoutLowest(party) === 0 ? 1 + lowest(party) : 0
    let low = listeners.low[guest] & ~table.unbuiltLow
    let high = listeners.high[guest] & ~table.unbuiltHigh
    const turns = listeners.areOwn ? 1 : rules.players
    for (let turn = 0; turn < turns && (low | high) !== 0; turn++) {
      const seat = listeners.areOwn ? actor : rules.seatAt(table.leader, turn)
      const { ownedLow, ownedHigh } = table.boards[seat]
      for (let rest = ownedLow & low; rest !== 0; rest = withoutLowest(rest))
        this.queueBuilding(listeners.of[lowest(rest)], seat, actor, subject, party)
      for (let rest = ownedHigh & high; rest !== 0; rest = withoutLowest(rest))
        this.queueBuilding(listeners.of[32 + lowest(rest)], seat, actor, subject, party)
      low &= ~ownedLow | rules.sharedLow
      high &= ~ownedHigh | rules.sharedHigh
    }
    for (let i = 0; i < listeners.others.length; i++) this.queueOther(listeners.others[i], actor, subject)
    return table.agenda.isDue
  }

  /** Given a party, each effect is queued once for each hero in it whose visit triggers that effect. */
  private queueBuilding(effects: readonly Effect[], seat: number, actor: number, subject: number, party: number): void {
    const { agenda } = this.state.table
    for (let i = 0; i < effects.length; i++) {
      const { index, heroes } = effects[i]
      if (party === 0 && (!this.isRich || this.world?.applies(effects[i], seat, actor, subject)))
        agenda.add(item(EFFECT + index, seat, actor, subject))
      for (let rest = party & heroes; rest !== 0; rest = withoutLowest(rest))
        agenda.add(item(EFFECT + index, seat, actor, lowest(rest)))
    }
  }

  /** A house rule, or a rule that some seats have been granted. */
  private queueOther(effect: Effect, actor: number, subject: number): void {
    const world = this.world as TextWorld
    for (const { seat, table } of this.inTurn().slice(0, effect.isForTable ? 1 : undefined)) {
      if (!world.applies(effect, seat, actor, subject)) continue
      for (let times = effect.isGranted ? world.takeGrants(effect, seat) : 1; times > 0; times--)
        table.agenda.add(item(EFFECT + effect.index, seat, actor, subject))
    }
  }

  private carryOut(item: number): void {
    const { state } = this
    const kind = item >> 16
    const seat = item & 7
    const subject = (item >> 6) & 1023
    const effect = currentEffect(state)
    // Where nobody watches and no building can be lost, most effects need no more than this.
    if (effect !== undefined && effect.pays > 0 && state.watcher === null && !this.isRich)
      state.table.boards[seat].coins += effect.pays
    else if (effect !== undefined) this.world?.start(effect, seat, (item >> 3) & 7, subject)
    else if (kind === INCOME) this.payIncome()
    else if (kind === DICE) rollDice(state)
    else this.hooks[kind]?.(this.houseTable as TownTable, seat, subject >> 4, subject & 15)
  }

  /** Puts the effect's questions to its seats. Returns false when one will answer later. */
  private runEffect(seats: Seats): boolean {
    const { state } = this
    const { table, choices } = state
    const world = this.world as TextWorld
    for (let options = world.resume(); options !== undefined; ) {
      const { view, chooser } = seats[table.agenda.run?.seat ?? 0]
      table.agenda.question = ANSWERING
      choices.clear()
      for (const { value } of options) choices.add(ANSWER + value)
      const action = chooser.choose(view, choices)
      if (action === LATER) return state.waitFor(view.seat)
      state.watcher?.acted?.(view.seat, action, 0)
      table.agenda.question = NO_QUESTION
      options = world.resume(action - ANSWER)
    }
    return true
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
