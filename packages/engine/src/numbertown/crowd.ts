import { NOBODY } from './meeting.ts'
import { WAIT } from './moves.ts'
import type { Rules } from './rules.ts'
import { SeatList } from './seat-list.ts'

/** One player or one gang, known by the seat of its leader: the member with the highest badge. */
export class FieldSide {
  readonly members: SeatList
  /** The leaders of the sides in sight. */
  readonly seen: SeatList
  total = 0
  tile = 0
  /** Distance covered toward the next tile. */
  stride = 0
  /** The kind of the intent, the seat that it is aimed at, and the landmark that it leads to. */
  intent = WAIT
  target = NOBODY
  landmark = NOBODY
  /** The tick at which the intent runs out. */
  until = 0
  /** A hash that changes with the members. A side keeps the sum of those in sight, to tell cheaply when they change. */
  signature = 0
  signatureSeen = 0
  /** The last tick in which it had an encounter or changed its members on contact. */
  busyAt = -1

  constructor(
    readonly leader: number,
    players: number,
  ) {
    this.members = new SeatList(players)
    this.seen = new SeatList(players)
  }
}

/** All the sides on the field, and which one each player is in. */
export class Crowd {
  /** By seat, the side that it would lead. It is empty while the seat follows another. */
  readonly sides: FieldSide[]
  /** The leaders of the sides that have members. */
  readonly leaders: SeatList
  /** By seat, its leader. */
  readonly leaderOf: Uint8Array
  private readonly gathered: SeatList
  private sidesFormed = 0

  constructor(private readonly rules: Rules) {
    this.sides = Array.from(rules.badges, (_, seat) => new FieldSide(seat, rules.players))
    this.leaders = new SeatList(rules.players)
    this.leaderOf = new Uint8Array(rules.players)
    this.gathered = new SeatList(rules.players)
  }

  sideOf(seat: number): FieldSide {
    return this.sides[this.leaderOf[seat]]
  }

  clear(): void {
    this.leaders.clear()
    this.sidesFormed = 0
    for (let seat = 0; seat < this.sides.length; seat++) {
      this.sides[seat].members.clear()
      this.sides[seat].seen.clear()
    }
  }

  /** Makes a side of players who are in none. It has no intent yet. */
  form(members: SeatList, tile: number): FieldSide {
    const side = this.sides[this.rules.highestOf(members)]
    side.members.copy(members)
    for (let i = 0; i < members.size; i++) this.leaderOf[members.seats[i]] = side.leader
    this.leaders.add(side.leader)
    side.total = this.rules.totalOf(members)
    side.tile = tile
    side.intent = WAIT
    side.target = side.landmark = NOBODY
    side.stride = side.until = side.signatureSeen = 0
    side.busyAt = -1
    const mixed = Math.imul(++this.sidesFormed, 0x9e3779b1)
    side.signature = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >> 9
    return side
  }

  formAlone(seat: number, tile: number): FieldSide {
    this.gathered.clear()
    this.gathered.add(seat)
    return this.form(this.gathered, tile)
  }

  merge(a: FieldSide, b: FieldSide): FieldSide {
    this.gathered.copy(a.members)
    this.gathered.addAll(b.members)
    this.dissolve(a)
    this.dissolve(b)
    return this.form(this.gathered, a.tile)
  }

  /** Takes a seat out of its gang, and returns the side that is left behind. */
  split(seat: number): FieldSide {
    const gang = this.sideOf(seat)
    this.gathered.copy(gang.members)
    this.gathered.remove(seat)
    this.dissolve(gang)
    const rest = this.form(this.gathered, gang.tile)
    this.formAlone(seat, gang.tile)
    return rest
  }

  dissolve(side: FieldSide): void {
    this.leaders.remove(side.leader)
    side.members.clear()
    side.seen.clear()
  }
}
