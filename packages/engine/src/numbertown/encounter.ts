import type { Actions } from '../actions.ts'
import { Random } from '../random.ts'
import { ADMITTING, CONSENTING, DEFECTING, GIVING, Meeting, NOBODY, PAYING, TAGGING } from './meeting.ts'
import { ACCEPT, aimOf, GIVE, JOIN, PAY, REFUSE, SPARE, STAY, TAG, WALK_OFF } from './moves.ts'
import { Purse } from './purse.ts'
import type { Rules } from './rules.ts'
import type { SeatList } from './seat-list.ts'

export type EncounterResult = 'nothing' | 'ganged' | 'refused' | 'backed-off' | 'settled'

/**
 * The exact rules for two sides in contact. They know nothing of the field: call `offer` or `meet`, then answer with
 * `advance` until `seat` is NOBODY, and read `result`.
 */
export class Encounter {
  seat = NOBODY
  /** The current tick, by which cooling is judged. */
  now = 0
  result: EncounterResult = 'nothing'
  wasStandoff = false
  tokensMoved = 0
  readonly meeting: Meeting
  readonly purses: Purse[]
  readonly random = new Random()
  /** By players × loser + winner, 1 for a token owed. It is fixed before any token moves. */
  private readonly debts: Uint8Array

  constructor(
    private readonly rules: Rules,
    private readonly onGift: (loser: number, winner: number, kind: number) => void = () => {},
  ) {
    this.meeting = new Meeting(rules.players)
    this.purses = Array.from(rules.badges, (_, seat) => new Purse(rules, seat))
    this.debts = new Uint8Array(rules.players ** 2)
  }

  /** Asks everyone concerned to form one gang, except those who made the offer. */
  offer(first: SeatList, second: SeatList, offerer: number, otherOfferer = NOBODY): void {
    const { waiting } = this.open(CONSENTING, first, second)
    waiting.addAll(first)
    waiting.addAll(second)
    waiting.remove(offerer)
    waiting.remove(otherOfferer)
    this.askConsent()
  }

  /** Brings two sides together. A side that `tags` has chosen already, by giving chase. */
  meet(first: SeatList, second: SeatList, firstTags: boolean, secondTags: boolean): void {
    if (this.allCooling(first, second)) {
      this.end('nothing')
      return
    }
    const { waiting } = this.open(TAGGING, first, second)
    const lead = this.rules.leadOf(first, second)
    if ((lead >= 0 && firstTags) || (lead <= 0 && secondTags)) {
      this.clash()
      return
    }
    if (lead >= 0) waiting.add(this.rules.highestOf(first))
    if (lead <= 0) waiting.add(this.rules.highestOf(second))
    this.seat = this.anyOf(waiting)
  }

  /** Resumes a meeting part-way, for a guess. Unpaid debts are worked out again from the purses as they are now. */
  resume(meeting: Meeting, seat: number): void {
    this.open(meeting.stage, meeting.first, meeting.second).copy(meeting)
    this.seat = seat
    if (meeting.stage >= PAYING) this.fixDebts()
  }

  legal(actions: Actions): void {
    const { meeting } = this
    if (meeting.stage === GIVING) {
      const { tokens } = this.purses[this.seat]
      for (let kind = 0; kind < tokens.length; kind++) if (tokens[kind] > 0) actions.add(GIVE + kind)
    } else if (meeting.stage === PAYING) {
      for (let i = 0; i < meeting.owed.size; i++) actions.add(PAY + meeting.owed.seats[i])
    } else if (meeting.stage === DEFECTING) {
      actions.add(STAY)
      actions.add(WALK_OFF)
      if (this.rules.mayGang(meeting.against(this.seat), this.seat)) actions.add(JOIN)
    } else {
      actions.add(meeting.stage === TAGGING ? TAG : ACCEPT)
      actions.add(meeting.stage === TAGGING ? SPARE : REFUSE)
    }
  }

  advance(action: number): void {
    const { meeting, seat } = this
    if (meeting.stage === CONSENTING) {
      if (action === ACCEPT) this.askConsent()
      else this.end('refused')
    } else if (meeting.stage === TAGGING) {
      if (action === TAG) this.clash()
      else if (meeting.waiting.size > 0) this.seat = meeting.waiting.pop()
      else this.end('nothing')
    } else if (meeting.stage === DEFECTING) {
      if (action === STAY) this.askDefection()
      else if (action === WALK_OFF) this.defect(seat, false)
      else {
        meeting.defector = seat
        meeting.hosts.copy(meeting.against(seat))
        this.askAdmission()
      }
    } else if (meeting.stage === ADMITTING) {
      if (action === ACCEPT) this.askAdmission()
      else this.askDefection()
    } else {
      if (meeting.stage === PAYING) meeting.payee = aimOf(action)
      else this.give(aimOf(action))
      this.collect()
    }
  }

  private open(stage: number, first: SeatList, second: SeatList): Meeting {
    this.meeting.open(stage, first, second)
    this.wasStandoff = false
    this.tokensMoved = 0
    return this.meeting
  }

  private end(result: EncounterResult): void {
    this.result = result
    this.seat = NOBODY
  }

  /** Removes a random seat from a group. Drawing one at a time leaves no hidden order for a guess to deal. */
  private anyOf(group: SeatList): number {
    const seat = group.seats[group.size > 1 ? this.random.below(group.size) : 0]
    group.remove(seat)
    return seat
  }

  private askConsent(): void {
    if (this.meeting.waiting.size > 0) this.seat = this.anyOf(this.meeting.waiting)
    else this.end('ganged')
  }

  private clash(): void {
    const { first, second, waiting } = this.meeting
    waiting.clear()
    const lead = this.rules.leadOf(first, second)
    if (lead !== 0) {
      this.settle(lead > 0 ? first : second, NOBODY)
      return
    }
    this.wasStandoff = true
    if (first.size > 1) waiting.addAll(first)
    if (second.size > 1) waiting.addAll(second)
    this.askDefection()
  }

  private askDefection(): void {
    const { meeting } = this
    meeting.stage = DEFECTING
    meeting.defector = NOBODY
    meeting.hosts.clear()
    if (meeting.waiting.size > 0) this.seat = this.anyOf(meeting.waiting)
    else {
      this.coolSides()
      this.end('backed-off')
    }
  }

  private askAdmission(): void {
    this.meeting.stage = ADMITTING
    if (this.meeting.hosts.size > 0) this.seat = this.anyOf(this.meeting.hosts)
    else this.defect(this.meeting.defector, true)
  }

  private defect(seat: number, joins: boolean): void {
    const { meeting } = this
    const others = meeting.against(seat)
    meeting.sideOf(seat).remove(seat)
    if (joins) others.add(seat)
    // The other side now has the higher total. It wins under any house rule of rank, too.
    this.settle(others, seat)
  }

  private settle(winners: SeatList, defector: number): void {
    const { meeting } = this
    if (winners !== meeting.first) meeting.swapSides()
    meeting.defector = defector
    meeting.waiting.copy(meeting.second)
    this.fixDebts()
    this.coolSides()
    // The winners are always the defector's former opponents, so the defector cools off with them too.
    if (defector !== NOBODY) this.cool(defector, meeting.first)
    this.collect()
  }

  private fixDebts(): void {
    const { first: winners, second: losers } = this.meeting
    const { immunity } = this.rules.options
    const bars = this.rules.grantsImmunity(winners.size, losers.size)
    for (let i = 0; i < losers.size; i++) {
      const loser = losers.seats[i]
      const allBarred = bars && immunity === 'whole-gang' && this.anyHolds(winners, loser)
      for (let j = 0; j < winners.size; j++) {
        const winner = winners.seats[j]
        const barred = allBarred || (bars && this.purses[winner].holdsNumberOf(loser))
        this.debts[this.rules.players * loser + winner] = barred || this.isCooling(loser, winner) ? 0 : 1
      }
    }
  }

  private anyHolds(group: SeatList, loser: number): boolean {
    for (let i = 0; i < group.size; i++) if (this.purses[group.seats[i]].holdsNumberOf(loser)) return true
    return false
  }

  /** Moves tokens until a loser has a choice to make, or every debt is dealt with. */
  private collect(): void {
    const { meeting } = this
    const { owed } = meeting
    for (;;) {
      if (owed.size === 0) {
        if (meeting.waiting.size === 0) break
        this.nextLoser()
        continue
      }
      const { count, tokens } = this.purses[this.seat]
      if (count === 0) {
        this.purses[owed.pop()].foundEmpty[this.seat] = 1
        continue
      }
      if (meeting.payee === NOBODY) {
        meeting.stage = PAYING
        if (count < owed.size) return
        meeting.payee = owed.seats[0]
      }
      meeting.stage = GIVING
      let kind = 0
      while (tokens[kind] === 0) kind++
      if (tokens[kind] < count) return
      this.give(kind)
    }
    this.end('settled')
  }

  private nextLoser(): void {
    const { first: winners, waiting, owed } = this.meeting
    this.seat = waiting.pop()
    for (let i = 0; i < winners.size; i++) {
      if (this.debts[this.rules.players * this.seat + winners.seats[i]] === 1) owed.add(winners.seats[i])
    }
  }

  private give(kind: number): void {
    const { meeting, seat: loser } = this
    const winner = meeting.payee
    this.purses[loser].add(kind, -1)
    this.purses[winner].add(kind, 1)
    this.purses[winner].foundEmpty[loser] = 0
    if (kind === this.rules.kinds[loser]) this.purses[loser].gaveOwn[winner] = 1
    if (kind === this.rules.kinds[winner]) this.purses[winner].gaveOwn[loser] = 0
    meeting.owed.remove(winner)
    meeting.payee = NOBODY
    this.tokensMoved++
    this.onGift(loser, winner, kind)
  }

  private isCooling(a: number, b: number): boolean {
    return this.now < this.purses[a].coolUntil[b]
  }

  private allCooling(first: SeatList, second: SeatList): boolean {
    for (let i = 0; i < first.size; i++) {
      for (let j = 0; j < second.size; j++) if (!this.isCooling(first.seats[i], second.seats[j])) return false
    }
    return true
  }

  private coolSides(): void {
    const { first, second } = this.meeting
    for (let i = 0; i < first.size; i++) this.cool(first.seats[i], second)
  }

  private cool(seat: number, opponents: SeatList): void {
    for (let i = 0; i < opponents.size; i++) {
      const other = opponents.seats[i]
      if (other === seat || this.isCooling(seat, other)) continue
      this.purses[seat].coolUntil[other] = this.purses[other].coolUntil[seat] = this.now + this.rules.cooldown
    }
  }
}
