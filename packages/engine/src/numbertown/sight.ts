/**
 * Works out who sees whom, and which sides are near enough to meet within a tick. It is sweep and prune: the sides are
 * kept sorted from west to east, and each is compared only with those in a band beside it.
 */

import type { Crowd, FieldSide } from './crowd.ts'
import type { Field } from './field.ts'
import type { Rules } from './rules.ts'

export class Sight {
  /** Each is `tiles apart << 16 | leader << 8 | leader`. */
  readonly near: Int32Array
  nearCount = 0
  /** By leader, the sum of the signatures of the sides that it sees. */
  readonly signatures: Int32Array
  private readonly xs: Int32Array
  private readonly ys: Int32Array
  private readonly sifted: Uint8Array
  private readonly farthest: number
  private readonly range: number

  constructor(
    private readonly rules: Rules,
    private readonly field: Field,
  ) {
    this.near = new Int32Array((rules.players * (rules.players - 1)) / 2)
    this.signatures = new Int32Array(rules.players)
    this.xs = new Int32Array(rules.players)
    this.ys = new Int32Array(rules.players)
    this.sifted = new Uint8Array(rules.players)
    this.farthest = Math.floor(rules.sight ** 2) | 0
    this.range = Math.max(Math.floor(rules.sight), 2 * rules.substeps) | 0
  }

  /** Fills each side's `seen`, and `near`. */
  look(crowd: Crowd): void {
    const { xs, ys, sifted, range, near, field } = this
    const { seats: leaders, size } = crowd.leaders
    const meetable = 2 * this.rules.substeps
    let nearCount = 0
    this.sortEastward(crowd)
    for (let i = 0; i < size; i++) {
      const x = xs[i]
      const y = ys[i]
      // Most of a band is too far north or south. Filtering without a branch avoids a misprediction for each.
      let close = 0
      for (let j = i + 1; j < size && xs[j] - x <= range; j++) {
        const south = ys[j] - y
        sifted[close] = j
        close += ~((range - south) | (range + south)) >>> 31
      }
      for (let k = 0; k < close; k++) {
        const j = sifted[k]
        const south = ys[j] - y
        const east = xs[j] - x
        const apart = Math.max(east, Math.abs(south))
        if (apart <= meetable) near[nearCount++] = (apart << 16) | (leaders[i] << 8) | leaders[j]
        if (east * east + south * south > this.farthest) continue
        const a = crowd.sides[leaders[i]]
        const b = crowd.sides[leaders[j]]
        if (!field.isClear(a.tile, east, south)) continue
        if (apart <= 1 || field.ground.cover[b.tile] === 0) this.notice(a, b)
        if (apart <= 1 || field.ground.cover[a.tile] === 0) this.notice(b, a)
      }
    }
    this.nearCount = nearCount
  }

  /** Whether a side on one tile would see a side on another. */
  sees(from: number, to: number): boolean {
    const { ground } = this.field
    const apart = ground.apart(from, to)
    return apart <= this.farthest && (apart <= 2 || ground.cover[to] === 0) && ground.isClear(from, to)
  }

  private notice(side: FieldSide, other: FieldSide): void {
    side.seen.add(other.leader)
    this.signatures[side.leader] += other.signature
  }

  /** Insertion sort, because the order of the last tick is nearly right. */
  private sortEastward(crowd: Crowd): void {
    const { xs, ys } = this
    const { ground } = this.field
    const { seats: leaders, size } = crowd.leaders
    for (let i = 0; i < size; i++) {
      const side = crowd.sides[leaders[i]]
      const x = ground.x(side.tile)
      let j = i
      for (; j > 0 && xs[j - 1] > x; j--) {
        xs[j] = xs[j - 1]
        ys[j] = ys[j - 1]
        leaders[j] = leaders[j - 1]
      }
      xs[j] = x
      ys[j] = ground.y(side.tile)
      leaders[j] = side.leader
      side.seen.clear()
      this.signatures[side.leader] = 0
    }
  }
}
