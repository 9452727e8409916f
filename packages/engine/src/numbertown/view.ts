import type { HouseRecord } from '../house-table.ts'
import type { Crowd, FieldSide } from './crowd.ts'
import type { Ground } from './ground.ts'
import type { Legs } from './legs.ts'
import { INTENDING, type Meeting, NOBODY, STAGE_NAMES } from './meeting.ts'
import { type Move, moveOf } from './moves.ts'
import type { NumbertownOptions } from './options.ts'
import type { Purse } from './purse.ts'
import type { Rules } from './rules.ts'
import { SeatList } from './seat-list.ts'

/** A side as a player sees it. */
export interface SideInSight {
  readonly leader: number
  readonly seats: number[]
  readonly total: number
  /** In metres. */
  readonly distance: number
}

/** What a player knows. Seats count from 0, and seat `i` wears `options.badges[i]`. Read it; never change it. */
export interface NumbertownView {
  readonly seat: number
  readonly options: NumbertownOptions
  /** What the player is being asked. */
  readonly phase: (typeof STAGE_NAMES)[number]
  /** Seconds since play began: negative during the scatter. */
  readonly clock: number
  readonly score: number
  /** What an action does. */
  move(action: number): Move
  /** The numbers on the tokens carried. */
  tokens(): number[]
  side(): SideInSight
  /** The other sides in sight; on contact, only the side met. */
  inSight(): SideInSight[]
  /** Whether this player met that one too recently to meet again. */
  isCooling(seat: number): boolean
}

export class Sighting {
  readonly members: SeatList
  leader = 0
  total = 0
  tile = 0
  /** The square of the distance, in tiles. */
  apart = 0

  constructor(players: number) {
    this.members = new SeatList(players)
  }

  set(side: FieldSide, apart: number): void {
    this.members.copy(side.members)
    this.leader = side.leader
    this.total = side.total
    this.tile = side.tile
    this.apart = apart
  }

  clear(): void {
    this.members.clear()
    this.leader = this.total = this.tile = this.apart = 0
  }
}

/** One seat's view: its own purse and legs, and a copy of what is in sight. Nothing else can be reached from it. */
export class SeatView implements NumbertownView {
  tick = 0
  meeting: Meeting | null = null
  readonly own: Sighting
  /** The side's present intent, which all its members know from the tick after it is chosen. */
  intent = 0
  target = NOBODY
  seenCount = 0
  readonly seen: Sighting[]

  constructor(
    readonly rules: Rules,
    public seat: number,
    public purse: Purse,
    public legs: Legs,
    readonly house: HouseRecord | null,
  ) {
    this.own = new Sighting(rules.players)
    this.seen = Array.from({ length: rules.players - 1 }, () => new Sighting(rules.players))
  }

  /** Copies in the side's surroundings: all in sight, or on contact the side met. */
  observe(crowd: Crowd, ground: Ground, side: FieldSide, met: FieldSide | null): void {
    const count = met ? 1 : side.seen.size
    this.own.set(side, 0)
    this.intent = side.intent
    this.target = side.target
    for (let i = 0; i < count; i++) {
      const other = met ?? crowd.sides[side.seen.seats[i]]
      this.seen[i].set(other, met ? 0 : ground.apart(side.tile, other.tile))
    }
    while (this.seenCount > count) this.seen[--this.seenCount].clear()
    this.seenCount = count
    if (met) this.seen[0].tile = side.tile
  }

  get options(): NumbertownOptions {
    return this.rules.options
  }
  get phase(): NumbertownView['phase'] {
    return STAGE_NAMES[this.meeting?.stage ?? INTENDING]
  }
  get clock(): number {
    return (this.tick - this.rules.whistle) * this.options.tick
  }
  get score(): number {
    return this.purse.score
  }
  move(action: number): Move {
    return moveOf(action, this.rules.numbers)
  }
  tokens(): number[] {
    return this.purse.list()
  }
  side(): SideInSight {
    return this.describe(this.own)
  }
  inSight(): SideInSight[] {
    return this.seen.slice(0, this.seenCount).map((sighting) => this.describe(sighting))
  }
  isCooling(seat: number): boolean {
    return this.tick < this.purse.coolUntil[seat]
  }

  private describe({ leader, members, total, apart }: Sighting): SideInSight {
    return { leader, seats: members.list(), total, distance: Math.sqrt(apart) * this.options.tile }
  }
}
