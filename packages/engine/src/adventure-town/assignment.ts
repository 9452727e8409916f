/**
 * Matches a quest's heroes to buildings that they visit, one hero to each claim that a building can serve (a *room*).
 * It is a maximum bipartite matching by augmenting paths: Kuhn's algorithm, on bit sets.
 */

import { highBit, highest, isIn, lowBit, lowest, sizeOf, withoutLowest } from '../bits.ts'
import { ALL_HEROES } from './cards.ts'
import type { Rules } from './rules.ts'
import type { SeatView } from './view.ts'

const NONE = -1

export class Assignment {
  /** After an assignment: the heroes for whom one more building would let one more hero be housed. */
  needy = 0
  /** After an assignment: the set of buildings that it uses. */
  givenLow = 0
  givenHigh = 0
  private vacantLow = 0
  private vacantHigh = 0
  /** By building in use, the set of heroes assigned to it. */
  private readonly guests = new Int32Array(64)
  /** By building, its rooms, or null if each has one; and a building to count as having one room fewer. */
  private rooms: Int32Array | null = null
  private spent = NONE
  private untriedLow = 0
  private untriedHigh = 0
  private asked = 0
  /** The last query and its answer, cached because a seat's query changes only when it builds or claims. */
  private lastHeroes = NONE
  private lastLow = 0
  private lastHigh = 0
  private lastHomeless = 0

  constructor(private readonly rules: Rules) {}

  /** How many of these heroes the seat's own buildings cannot serve, once the building `spent` has served a claim. */
  homeless({ unusedLow, unusedHigh, own }: SeatView, heroes: number, spent = NONE): number {
    return this.assign(heroes, unusedLow, unusedHigh, own.rooms, spent)
  }

  /** The same, if the seat were to get every unbuilt building too. */
  hopeless({ unusedLow, unusedHigh, own, table }: SeatView, heroes: number, spent = NONE): number {
    return this.assign(heroes, unusedLow | table.unbuiltLow, unusedHigh | table.unbuiltHigh, own.rooms, spent)
  }

  /** Whether the town as a whole has room for every hero at once. */
  fitsEveryone(): boolean {
    const { rules } = this
    return this.assign(ALL_HEROES, -1, -1, rules.hasRooms ? rules.rooms : null, NONE) === 0
  }

  /** Returns how many of the heroes are left without a room. */
  assign(heroes: number, low: number, high: number, rooms: Int32Array | null, spent = NONE): number {
    if (rooms !== null || spent !== NONE) this.lastHeroes = NONE
    else if (heroes === this.lastHeroes && low === this.lastLow && high === this.lastHigh) return this.lastHomeless
    else {
      this.lastHeroes = heroes
      this.lastLow = low
      this.lastHigh = high
    }
    const isFull = spent !== NONE && (rooms === null || rooms[spent] === 1)
    const freeLow = isFull ? low & ~lowBit(spent) : low
    const freeHigh = isFull ? high & ~highBit(spent) : high
    let homeless = 0
    this.needy = this.givenLow = this.givenHigh = 0
    this.vacantLow = freeLow
    this.vacantHigh = freeHigh
    this.rooms = rooms
    this.spent = spent
    for (let rest = heroes; rest !== 0; rest = withoutLowest(rest)) {
      if (this.takeVacant(lowest(rest))) continue
      this.untriedLow = freeLow
      this.untriedHigh = freeHigh
      this.asked = 0
      if (this.displace(lowest(rest))) continue
      homeless++
      this.needy |= this.asked
    }
    this.lastHomeless = homeless
    return homeless
  }

  private takeVacant(hero: number): boolean {
    const { rules, rooms, guests } = this
    const building = lastOf(rules.visitedLow[hero] & this.vacantLow, rules.visitedHigh[hero] & this.vacantHigh)
    if (building < 0) return false
    const others = rooms !== null && isIn(building, this.givenLow, this.givenHigh) ? guests[building] : 0
    guests[building] = others | (1 << hero)
    this.givenLow |= lowBit(building)
    this.givenHigh |= highBit(building)
    if (rooms !== null && sizeOf(guests[building]) + Number(building === this.spent) < rooms[building]) return true
    this.vacantLow &= ~lowBit(building)
    this.vacantHigh &= ~highBit(building)
    return true
  }

  private displace(hero: number): boolean {
    const { visitedLow, visitedHigh } = this.rules
    this.asked |= 1 << hero
    for (;;) {
      const building = lastOf(visitedLow[hero] & this.untriedLow, visitedHigh[hero] & this.untriedHigh)
      if (building < 0) return false
      this.untriedLow &= ~lowBit(building)
      this.untriedHigh &= ~highBit(building)
      for (let rest = this.guests[building]; rest !== 0; rest = withoutLowest(rest)) {
        const guest = lowest(rest)
        if (!this.takeVacant(guest) && !this.displace(guest)) continue
        this.guests[building] ^= (1 << guest) | (1 << hero)
        return true
      }
    }
  }
}

/** The highest member of a 64-bit set, or −1 if it is empty. */
function lastOf(low: number, high: number): number {
  return high !== 0 ? 32 + highest(high) : highest(low)
}
