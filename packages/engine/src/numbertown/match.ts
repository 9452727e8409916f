import type { Actions } from '../actions.ts'
import { copyInto } from '../copy.ts'
import { type Match, OVER } from '../game.ts'
import { HouseRecord, houseMetric, ruleIn } from '../house-table.ts'
import type { Random } from '../random.ts'
import { Contacts } from './contacts.ts'
import type { FieldSide } from './crowd.ts'
import { type Field, fieldFor } from './field.ts'
import { HouseFieldTable } from './field-table.ts'
import { guessCrowd, guessPurses } from './guess.ts'
import type { FieldTable, NumbertownHouse } from './house.ts'
import { NOBODY } from './meeting.ts'
import { Movement } from './movement.ts'
import { aimOf, BETRAY, CHASE, EXPLORE, FLEE, FOLLOW, HIDE, kindOf, LEAVE, moveOf, OFFER, WAIT } from './moves.ts'
import { METRICS, topScore } from './record.ts'
import type { Rules } from './rules.ts'
import { SeatList } from './seat-list.ts'
import { Sight } from './sight.ts'
import { GameState } from './state.ts'
import { SeatView } from './view.ts'

/** A tick: everyone looks, those with something new to decide choose in secret, all move, and contacts are settled. */
export class NumbertownMatch extends GameState implements Match<SeatView> {
  readonly horizon: number
  seat = OVER
  readonly movement: Movement
  private readonly house: { rule: NumbertownHouse<object, object>; table: FieldTable; blank: HouseRecord } | null
  private readonly sight: Sight
  private readonly contacts: Contacts
  private readonly sharedView: SeatView
  /** The seats still to choose this tick, and those that have, with their choices. */
  private readonly undecided: SeatList
  private readonly decided: SeatList
  private readonly choices: Int32Array
  /** The leader of the side whose surroundings `sharedView` holds, so that a gang's members need not each refill it. */
  private observedSide = NOBODY

  constructor(
    rules: Rules,
    readonly field: Field = fieldFor(rules),
  ) {
    const given = ruleIn<NumbertownHouse<object, object>>(rules.options)
    const rule = given && (rules.text?.hooked(given) ?? given)
    super(rules, rule)
    // About a minute of play: long enough for a chase to end one way or the other.
    this.horizon = 6 * rules.players
    this.movement = new Movement(rules, field)
    this.sight = new Sight(rules, field)
    this.contacts = new Contacts(rules, this.crowd, this.encounter, this.record, () => this.noteEncounter())
    this.house = rule && { rule, table: new HouseFieldTable(this, rule), blank: new HouseRecord(rule) }
    this.sharedView = new SeatView(rules, 0, this.encounter.purses[0], this.movement.legs[0], this.houseRecord)
    this.undecided = new SeatList(rules.players)
    this.decided = new SeatList(rules.players)
    this.choices = new Int32Array(rules.players)
  }

  get length(): number {
    return this.tick
  }

  start(random: Random): void {
    const { rules, crowd, house } = this
    const { bases } = this.field.ground
    this.reseed(random, 0)
    crowd.clear()
    for (let seat = 0; seat < this.players; seat++) {
      this.encounter.purses[seat].clear()
      this.encounter.purses[seat].add(rules.kinds[seat], rules.tokens[seat])
      crowd.formAlone(seat, bases[random.below(bases.length)])
    }
    random.shuffle(crowd.leaders.seats)
    if (house !== null) this.houseRecord?.copy(house.blank)
    house?.rule.afterSetUp?.(house.table)
    this.beginTick()
    this.playOn()
  }

  guess(view: SeatView, random: Random): void {
    const { crowd } = this
    this.reseed(random, view.tick)
    this.seat = view.seat
    if (view.house !== null) this.houseRecord?.copy(view.house)
    this.movement.legs[view.seat].copy(view.legs)
    guessPurses(view, this.encounter.purses, random)
    guessCrowd(view, crowd, this.field.ground, this.isLooking() && !view.meeting ? this.sight : null, random)
    if (view.meeting) {
      this.contacts.resume(view.own.leader, view.seen[0].leader, view.own.tile)
      this.encounter.resume(view.meeting, view.seat)
      return
    }
    this.beginTick()
    this.undecided.remove(view.seat)
    const { seen } = crowd.sideOf(view.seat)
    seen.clear()
    for (let i = 0; i < view.seenCount; i++) seen.add(view.seen[i].leader)
  }

  /** All seats share one view object, which points at a purse, so `copyInto` on the whole match would mix purses up. */
  copy(from: this): void {
    for (const part of [
      'crowd',
      'encounter',
      'movement',
      'sight',
      'contacts',
      'record',
      'undecided',
      'decided',
      'choices',
      'houseLuck',
    ] as const) {
      copyInto<object>(this[part], from[part])
    }
    if (from.houseRecord !== null) this.houseRecord?.copy(from.houseRecord)
    this.seat = from.seat
    this.tick = from.tick
    this.tokensMoved = from.tokensMoved
    this.observedSide = NOBODY
  }

  view(seat: number): SeatView {
    const { sharedView, crowd, encounter } = this
    const side = crowd.sideOf(seat)
    sharedView.seat = seat
    sharedView.tick = this.tick
    sharedView.purse = encounter.purses[seat]
    sharedView.legs = this.movement.legs[seat]
    sharedView.meeting = encounter.seat === NOBODY ? null : encounter.meeting
    // A gang's members are asked one after another, and all see the same.
    if (sharedView.meeting || side.leader !== this.observedSide)
      sharedView.observe(crowd, this.field.ground, side, sharedView.meeting && this.contacts.metBy(side))
    this.observedSide = sharedView.meeting ? NOBODY : side.leader
    return sharedView
  }

  legal(actions: Actions): void {
    if (this.encounter.seat !== NOBODY) {
      this.encounter.legal(actions)
      return
    }
    const side = this.crowd.sideOf(this.seat)
    if (side.leader === this.seat) this.listIntents(side, actions)
    else actions.add(FOLLOW)
    if (side.members.size === 1) return
    actions.add(LEAVE)
    if (this.tick >= this.rules.whistle) actions.add(BETRAY)
  }

  advance(action: number): void {
    this.watcher?.acted?.(this.seat, action, 0)
    if (this.encounter.seat !== NOBODY) {
      this.encounter.advance(action)
      if (this.contacts.settle(this.watcher)) this.seat = this.encounter.seat
      else if (this.endTick()) this.playOn()
      return
    }
    this.choices[this.seat] = action
    this.decided.add(this.seat)
    this.playOn()
  }

  wins(seat: number): boolean {
    return (
      this.houseRecord?.winners?.includes(seat) ??
      (this.score(seat) > 0 && this.score(seat) === topScore(this.encounter.purses))
    )
  }

  /** The score, squashed so that about five tokens of the middle badge count as half way. */
  standing(seat: number): number {
    const { numbers, scoresSum } = this.rules
    const score = Math.max(0, this.score(seat))
    return score / (score + 5 * (scoresSum ? numbers[numbers.length >> 1] : 1))
  }

  metric(name: string): number {
    if (!(name in METRICS)) return houseMetric(this.house?.rule ?? null, this.houseRecord, name)
    return this.record.value(name as keyof typeof METRICS, this.encounter.purses, this.tick)
  }

  seatLabel(seat: number): string {
    const { badges, numbers } = this.rules
    return numbers.length === badges.length ? `badge ${badges[seat]}` : `badge ${badges[seat]} (seat ${seat + 1})`
  }

  seatKind(seat: number): string {
    const { badges, tokens, options } = this.rules
    return `badge ${badges[seat]}${tokens[seat] === options.tokens ? '' : ` with ${tokens[seat]} tokens`}`
  }

  actionName(action: number): string {
    const move = moveOf(action, this.rules.numbers)
    if (move.kind === 'give') return `give a ${move.token}`
    if (!('seat' in move)) return move.kind.replace('-', ' ')
    return `${move.kind === 'offer' ? 'offer a gang to' : move.kind} ${this.seatLabel(move.seat)}`
  }

  isSecret(): boolean {
    return true
  }

  private reseed(random: Random, tick: number): void {
    this.tick = this.encounter.now = tick
    this.encounter.seat = NOBODY
    this.encounter.random.seedFrom(random)
    this.movement.random.seedFrom(random)
    if (this.house !== null) this.houseLuck.seedBeside(this.encounter.random)
    for (let seat = 0; seat < this.players; seat++) this.movement.legs[seat].draw(this.rules, random)
    this.record.clear()
    this.contacts.clear()
    this.undecided.clear()
    this.decided.clear()
    this.tokensMoved = false
  }

  /** During a scatter without gangs, nothing that a player could see has any consequence yet. */
  private isLooking(): boolean {
    return this.tick >= this.rules.whistle || this.rules.options['scatter.gangs']
  }

  private beginTick(): void {
    const { crowd, sight, tick } = this
    const looking = this.isLooking()
    const whistling = tick === this.rules.whistle
    this.observedSide = NOBODY
    if (looking) sight.look(crowd)
    for (let i = 0; i < crowd.leaders.size; i++) {
      const side = crowd.sides[crowd.leaders.seats[i]]
      const signature = looking ? sight.signatures[side.leader] : 0
      if (signature !== side.signatureSeen || tick >= side.until || whistling) this.undecided.addAll(side.members)
      side.signatureSeen = signature
      if (side.members.size > 1 && tick >= this.rules.whistle) this.record.gangTicks += side.members.size
    }
  }

  private listIntents(side: FieldSide, actions: Actions): void {
    const playing = this.tick >= this.rules.whistle
    const { list } = actions
    let count = 0
    list[count++] = EXPLORE
    list[count++] = WAIT
    if (this.field.toCover) list[count++] = HIDE
    for (let i = 0; i < side.seen.size; i++) {
      const other = this.crowd.sides[side.seen.seats[i]]
      if (playing && this.rules.leadOf(side.members, other.members, side.total - other.total) >= 0)
        list[count++] = CHASE + other.leader
      list[count++] = FLEE + other.leader
      if (this.rules.mayGang(side.members, other.members)) list[count++] = OFFER + other.leader
    }
    actions.count = count
  }

  /** Runs ticks until a seat has a choice, or the game is over. */
  private playOn(): void {
    while (this.undecided.size === 0) {
      if (this.decided.size > 0) this.revealChoices()
      this.movement.move(this.crowd, this.tick)
      if (this.isLooking() && this.contacts.find(this.sight, this.movement) && this.contacts.settle(this.watcher)) {
        this.seat = this.encounter.seat
        return
      }
      if (!this.endTick()) return
    }
    this.seat = this.undecided.pop()
  }

  private revealChoices(): void {
    const { crowd, decided, choices } = this
    let leavers = false
    for (let i = 0; i < decided.size; i++) {
      const seat = decided.seats[i]
      const action = choices[seat]
      if (action === LEAVE || action === BETRAY) leavers = true
      else if (action !== FOLLOW) {
        this.movement.intend(
          crowd,
          crowd.sides[seat],
          kindOf(action),
          action >= CHASE ? aimOf(action) : NOBODY,
          this.tick,
        )
      }
    }
    if (leavers) this.letLeave()
    decided.clear()
  }

  /**
   * Leavers go in random order, which decides whom each flees from or chases. Those left behind stand still this tick.
   */
  private letLeave(): void {
    const { crowd, decided, choices } = this
    this.movement.random.shuffle(decided.seats, decided.size)
    for (let i = 0; i < decided.size; i++) {
      const seat = decided.seats[i]
      if ((choices[seat] !== LEAVE && choices[seat] !== BETRAY) || crowd.sideOf(seat).members.size === 1) continue
      const rest = crowd.split(seat)
      this.contacts.noteRebuff(crowd.sides[seat].members, rest.members)
      this.movement.intend(crowd, crowd.sides[seat], choices[seat] === LEAVE ? FLEE : CHASE, rest.leader, this.tick)
    }
    this.sight.look(crowd)
  }

  private noteEncounter(): void {
    const { house } = this
    if (house?.rule.afterEncounter === undefined) return
    const { result, meeting, wasStandoff, tokensMoved } = this.encounter
    const [winners, losers] = result === 'settled' ? [meeting.first.list(), meeting.second.list()] : [[], []]
    house.rule.afterEncounter(house.table, Object.freeze({ winners, losers, wasStandoff, tokensMoved }))
  }

  /** Returns false if the game ends with this tick. */
  private endTick(): boolean {
    const { house } = this
    this.encounter.now = ++this.tick
    house?.rule.afterTick?.(house.table)
    const goesOn = this.tick < this.rules.end && !this.houseRecord?.winners
    if (!goesOn) house?.rule.afterGame?.(house.table)
    if (this.tokensMoved) this.record.noteLeaders(this.encounter.purses, this.tick - 1)
    this.tokensMoved = false
    this.watcher?.ticked?.()
    if (goesOn) this.beginTick()
    else this.seat = OVER
    return goesOn
  }
}
