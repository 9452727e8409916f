import { BASE, COVER, WALL } from './map.ts'

/** Directions 0 to 3 are straight and 4 to 7 diagonal; a direction's opposite differs in its last bit. */
const EAST = [1, -1, 0, 0, 1, -1, 1, -1]
const SOUTH = [0, 0, 1, -1, 1, -1, -1, 1]
export const FIRST_DIAGONAL = 4
/** No step to take: the walker has arrived, or there is no way. */
export const HALT = 8

/** By 3 × the sign of south + the sign of east + 4. */
const HEADINGS = Uint8Array.of(5, 3, 6, 1, HALT, 0, 7, 2, 4)

/** The first step toward a place this far east and south, over open ground. */
export function headingFor(east: number, south: number): number {
  return HEADINGS[3 * Math.sign(south) + Math.sign(east) + 4]
}

/** A map as numbers. A tile is `y << shift | x`. */
export class Ground {
  readonly width: number
  readonly height: number
  readonly shift: number
  readonly size: number
  readonly walls: Uint8Array
  readonly cover: Uint8Array
  /** By tile, the set of directions that can be walked. Nobody cuts the corner of a wall. */
  readonly exits: Uint8Array
  /** By direction, what a step adds to a tile. */
  readonly steps: Int32Array
  readonly walkable: Int32Array
  readonly bases: Int32Array
  /** A summed-area table of the walls, so that counting those in any rectangle takes four look-ups. */
  private readonly wallsBefore: Int32Array

  constructor(rows: readonly string[]) {
    this.width = rows[0].length
    this.height = rows.length
    // Spare columns keep the sums of neighbouring tiles distinct, which the test for crossed paths relies on.
    this.shift = 32 - Math.clz32(this.width + 4)
    this.size = this.height << this.shift
    this.walls = new Uint8Array(this.size).fill(1)
    this.cover = new Uint8Array(this.size)
    this.exits = new Uint8Array(this.size)
    this.steps = Int32Array.from(EAST, (east, direction) => east + (SOUTH[direction] << this.shift))
    const isOpen = (x: number, y: number): boolean => (rows[y]?.[x] ?? WALL) !== WALL
    const walkable: number[] = []
    const bases: number[] = []
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!isOpen(x, y)) continue
        const tile = (y << this.shift) | x
        walkable.push(tile)
        if (rows[y][x] === BASE) bases.push(tile)
        this.walls[tile] = 0
        this.cover[tile] = Number(rows[y][x] === COVER)
        EAST.forEach((east, direction) => {
          const south = SOUTH[direction]
          if (isOpen(x + east, y + south) && isOpen(x + east, y) && isOpen(x, y + south))
            this.exits[tile] |= 1 << direction
        })
      }
    }
    this.walkable = Int32Array.from(walkable)
    this.bases = Int32Array.from(bases)
    const row = 1 << this.shift
    const sums = new Int32Array(this.size + row + 1)
    for (let y = 0; y < this.height; y++) {
      for (let tile = y * row; tile < y * row + this.width; tile++) {
        sums[tile + row + 1] = this.walls[tile] + sums[tile + 1] + sums[tile + row] - sums[tile]
      }
    }
    this.wallsBefore = sums
  }

  /** Whether there is no wall in the rectangle that has a tile at one corner and reaches this far east and south. */
  isOpenBox(tile: number, east: number, south: number): boolean {
    const { wallsBefore, shift } = this
    const corner = tile + Math.min(0, east) + (Math.min(0, south) << shift)
    const across = Math.abs(east) + 1
    const below = corner + ((Math.abs(south) + 1) << shift)
    return wallsBefore[below + across] - wallsBefore[below] === wallsBefore[corner + across] - wallsBefore[corner]
  }

  /**
   * A tile's index in an array laid out in blocks of 8 by 8, which keeps a walker's next steps in one CPU cache line.
   */
  blockIndex(tile: number): number {
    const x = this.x(tile)
    const y = this.y(tile)
    return ((y & ~7) << this.shift) | ((x & ~7) << 3) | ((y & 7) << 3) | (x & 7)
  }

  x(tile: number): number {
    return tile & ((1 << this.shift) - 1)
  }

  y(tile: number): number {
    return tile >> this.shift
  }

  /** The square of the straight distance, in tiles. */
  apart(a: number, b: number): number {
    const east = this.x(a) - this.x(b)
    const south = this.y(a) - this.y(b)
    return east * east + south * south
  }

  /** Whether the line between two tiles' centres touches no wall, not even at a corner. */
  isClear(from: number, to: number): boolean {
    const across = Math.abs(this.x(to) - this.x(from))
    const down = Math.abs(this.y(to) - this.y(from))
    const east = Math.sign(this.x(to) - this.x(from))
    const south = Math.sign(this.y(to) - this.y(from)) << this.shift
    for (let tile = from, lean = across - down; tile !== to; ) {
      if (lean === 0 && (this.walls[tile + east] | this.walls[tile + south]) === 1) return false
      const sideways = lean >= 0
      if (lean <= 0) {
        tile += south
        lean += 2 * across
      }
      if (sideways) {
        tile += east
        lean -= 2 * down
      }
      if (this.walls[tile] === 1) return false
    }
    return true
  }
}
