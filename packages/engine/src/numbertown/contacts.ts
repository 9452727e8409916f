import type { Crowd, FieldSide } from './crowd.ts'
import type { Encounter } from './encounter.ts'
import { NOBODY } from './meeting.ts'
import type { Movement } from './movement.ts'
import { CHASE, OFFER } from './moves.ts'
import type { MetricCounts } from './record.ts'
import type { Rules } from './rules.ts'
import type { SeatList } from './seat-list.ts'
import type { Sight } from './sight.ts'
import type { Watcher } from './watcher.ts'

/** One tick's contacts: finds them, puts them to the encounter rules in random order, and carries out the results. */
export class Contacts {
  /** Each is `leader << 8 | leader`, beside the tile where they met. */
  private readonly pairs: Int32Array
  private readonly places: Int32Array
  private count = 0
  /** The leaders and the tile of the contact that is being settled. */
  private a = NOBODY
  private b = NOBODY
  private place = 0

  constructor(
    private readonly rules: Rules,
    private readonly crowd: Crowd,
    private readonly encounter: Encounter,
    private readonly record: MetricCounts,
    private readonly onEncounter: () => void,
  ) {
    this.pairs = new Int32Array((rules.players * (rules.players - 1)) / 2)
    this.places = new Int32Array(this.pairs.length)
  }

  clear(): void {
    this.count = 0
    this.a = this.b = NOBODY
  }

  resume(a: number, b: number, place: number): void {
    this.a = a
    this.b = b
    this.place = place
  }

  metBy(side: FieldSide): FieldSide {
    return this.crowd.sides[side.leader === this.a ? this.b : this.a]
  }

  /** Returns whether there are any. */
  find(sight: Sight, movement: Movement): boolean {
    for (let i = 0; i < sight.nearCount; i++) {
      const near = sight.near[i]
      const a = (near >> 8) & 255
      const b = near & 255
      if (near >> 16 > movement.steps[a] + movement.steps[b]) continue
      const place = movement.meetingPlace(a, b)
      if (place === NOBODY) continue
      this.places[this.count] = place
      this.pairs[this.count++] = near & 0xffff
    }
    return this.count > 0
  }

  /** Goes on until a player must be asked, returning true, or until no contact is left. */
  settle(watcher: Watcher | null): boolean {
    while (this.encounter.seat === NOBODY) {
      if (this.a !== NOBODY) this.conclude(watcher)
      else if (this.count > 0) this.openNext()
      else return false
    }
    return true
  }

  noteRebuff(first: SeatList, second: SeatList): void {
    const { purses } = this.encounter
    for (let i = 0; i < first.size; i++) purses[first.seats[i]].noteRebuff(second)
    for (let i = 0; i < second.size; i++) purses[second.seats[i]].noteRebuff(first)
  }

  private openNext(): void {
    const { encounter, crowd } = this
    const pick = encounter.random.below(2 * this.count)
    const pair = this.pairs[pick >> 1]
    this.place = this.places[pick >> 1]
    this.pairs[pick >> 1] = this.pairs[--this.count]
    this.places[pick >> 1] = this.places[this.count]
    const a = crowd.sideOf(pick & 1 ? pair >> 8 : pair & 255)
    const b = crowd.sideOf(pick & 1 ? pair & 255 : pair >> 8)
    if (a.busyAt === encounter.now || b.busyAt === encounter.now) return
    this.resume(a.leader, b.leader, this.place)
    const aOffers = this.aims(a, OFFER, b)
    const bOffers = this.aims(b, OFFER, a)
    if ((aOffers || bOffers) && this.rules.mayGang(a.members, b.members)) {
      encounter.offer(a.members, b.members, aOffers ? a.leader : NOBODY, bOffers ? b.leader : NOBODY)
    } else this.confront(a, b)
  }

  private confront(a: FieldSide, b: FieldSide): void {
    if (this.encounter.now < this.rules.whistle) this.a = NOBODY
    else this.encounter.meet(a.members, b.members, this.aims(a, CHASE, b), this.aims(b, CHASE, a))
  }

  private aims(side: FieldSide, intent: number, other: FieldSide): boolean {
    return side.intent === intent && this.crowd.leaderOf[side.target] === other.leader
  }

  private conclude(watcher: Watcher | null): void {
    const { crowd, encounter } = this
    const a = crowd.sides[this.a]
    const b = crowd.sides[this.b]
    const present = a.members.size + b.members.size
    if (encounter.result !== 'nothing') watcher?.met?.(encounter, this.place)
    if (encounter.result === 'refused') {
      this.noteRebuff(a.members, b.members)
      a.until = b.until = 0
      this.confront(a, b)
      return
    }
    this.a = NOBODY
    if (encounter.result === 'nothing') {
      if (this.aims(a, CHASE, b)) a.until = 0
      if (this.aims(b, CHASE, a)) b.until = 0
    } else if (encounter.result === 'ganged') {
      if (present === 2) this.record.gangsFormed++
      this.halt(crowd.merge(a, b))
    } else {
      this.record.noteEncounter(encounter, present)
      const { first, second, defector } = encounter.meeting
      crowd.dissolve(a)
      crowd.dissolve(b)
      this.halt(crowd.form(first, this.place))
      this.halt(crowd.form(second, this.place))
      if (defector !== NOBODY && !first.has(defector)) this.halt(crowd.formAlone(defector, this.place))
      else if (defector !== NOBODY && first.size === 2) this.record.gangsFormed++
      this.onEncounter()
    }
  }

  /** Sides that meet stop where they met, and meet nobody else this tick. */
  private halt(side: FieldSide): void {
    side.tile = this.place
    side.busyAt = this.encounter.now
  }
}
