import { highBit, highest, lowBit, lowest, withoutLowest } from '../bits.ts'
import type { Rules } from './rules.ts'

/** Gives heroes a different building each, as many as can have one: a maximum matching, by augmenting paths. */
export class Assignment {
  /** After `assign`: the heroes for whom one more building would let one more hero be housed. */
  needy = 0
  /** After `assign`: the buildings that nobody was given. */
  emptyLow = 0
  emptyHigh = 0
  private readonly guest = new Uint8Array(64)
  private untriedLow = 0
  private untriedHigh = 0
  private asked = 0

  constructor(private readonly rules: Rules) {}

  /** Returns how many of the heroes are left without a building. */
  assign(heroes: number, low: number, high: number): number {
    let homeless = 0
    this.needy = 0
    this.emptyLow = low
    this.emptyHigh = high
    for (let rest = heroes; rest !== 0; rest = withoutLowest(rest)) {
      if (this.takeEmpty(lowest(rest))) continue
      this.untriedLow = low
      this.untriedHigh = high
      this.asked = 0
      if (this.displace(lowest(rest))) continue
      homeless++
      this.needy |= this.asked
    }
    return homeless
  }

  private takeEmpty(hero: number): boolean {
    const building = lastOf(this.rules.visitedLow[hero] & this.emptyLow, this.rules.visitedHigh[hero] & this.emptyHigh)
    if (building < 0) return false
    this.emptyLow &= ~lowBit(building)
    this.emptyHigh &= ~highBit(building)
    this.guest[building] = hero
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
      const guest = this.guest[building]
      if (this.takeEmpty(guest) || this.displace(guest)) {
        this.guest[building] = hero
        return true
      }
    }
  }
}

/** The highest member of a 64-bit set, or −1 if it is empty. */
function lastOf(low: number, high: number): number {
  return high !== 0 ? 32 + highest(high) : highest(low)
}
