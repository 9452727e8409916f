/**
 * Shortest paths on the map, by Dijkstra's algorithm from several sources. With only two step lengths, two first-in,
 * first-out queues stay sorted by themselves, so it needs no heap.
 */

import { FIRST_DIAGONAL, type Ground, HALT } from './ground.ts'

const FAR = 0x3fffffff
/** Path lengths count 5 for a straight step and 7 for a diagonal one. */
export const STRAIGHT = 5
const DIAGONAL = 7

export class PathFinder {
  /** After `from`, for the tiles in range: the length of the way to a source, and its first step. */
  readonly lengths: Int32Array
  readonly directions: Uint8Array
  /** Pairs of length and tile: straight steps queue in the first half, diagonal ones in the second. */
  private readonly queue: Int32Array

  constructor(private readonly ground: Ground) {
    this.lengths = new Int32Array(ground.size)
    this.directions = new Uint8Array(ground.size)
    this.queue = new Int32Array(4 * ground.size)
  }

  /** Spreads from the first `count` sources, keeping within `range` tiles of the first in both directions. */
  from(sources: Int32Array, count: number, range: number): void {
    const { ground, lengths, directions, queue } = this
    const left = Math.max(0, ground.x(sources[0]) - range)
    const right = Math.min(ground.width - 1, ground.x(sources[0]) + range)
    const top = Math.max(0, ground.y(sources[0]) - range)
    const bottom = Math.min(ground.height - 1, ground.y(sources[0]) + range)
    for (let y = top; y <= bottom; y++) {
      lengths.fill(FAR, (y << ground.shift) + left, (y << ground.shift) + right + 1)
      directions.fill(HALT, (y << ground.shift) + left, (y << ground.shift) + right + 1)
    }
    let straight = 0
    let straightEnd = 0
    let diagonal = 2 * ground.size
    let diagonalEnd = diagonal
    for (let i = 0; i < count; i++) {
      lengths[sources[i]] = queue[straightEnd++] = 0
      queue[straightEnd++] = sources[i]
    }
    while (straight < straightEnd || diagonal < diagonalEnd) {
      const takeStraight = diagonal === diagonalEnd || (straight < straightEnd && queue[straight] <= queue[diagonal])
      const length = queue[takeStraight ? straight++ : diagonal++]
      const tile = queue[takeStraight ? straight++ : diagonal++]
      if (length > lengths[tile]) continue
      for (let direction = 0; direction < 8; direction++) {
        if (((ground.exits[tile] >> direction) & 1) === 0) continue
        const next = tile + ground.steps[direction]
        const isStraight = direction < FIRST_DIAGONAL
        const longer = length + (isStraight ? STRAIGHT : DIAGONAL)
        if (longer >= lengths[next]) continue
        if (ground.x(next) < left || ground.x(next) > right || ground.y(next) < top || ground.y(next) > bottom) continue
        lengths[next] = longer
        directions[next] = direction ^ 1
        queue[isStraight ? straightEnd++ : diagonalEnd++] = longer
        queue[isStraight ? straightEnd++ : diagonalEnd++] = next
      }
    }
  }
}
