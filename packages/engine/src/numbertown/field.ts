import { Random } from '../random.ts'
import { Ground, HALT, headingFor } from './ground.ts'
import { PathFinder } from './path-finder.ts'
import type { Rules } from './rules.ts'

/** A flow field: for each tile, by its `blockIndex`, the next step toward one destination. */
type Route = Uint8Array

const CACHE_BYTES = 2 ** 25
const UNKNOWN = 255
const EVERYWHERE = 1000

/** A direct-mapped cache with one block of bytes for each tile. On a large map, several tiles share a slot. */
class TileCache {
  readonly bytes: Uint8Array
  private readonly owners: Int32Array

  constructor(
    private readonly blockSize: number,
    tiles: number,
    budget: number,
  ) {
    const slots = Math.max(1, Math.min(tiles, Math.floor(budget / blockSize)))
    this.owners = new Int32Array(slots).fill(-1)
    this.bytes = new Uint8Array(slots * blockSize)
  }

  /** Where the tile's block starts. A block that is new to the tile is all UNKNOWN. */
  of(tile: number): number {
    const slot = tile < this.owners.length ? tile : tile % this.owners.length
    const start = slot * this.blockSize
    if (this.owners[slot] !== tile) {
      this.owners[slot] = tile
      this.bytes.fill(UNKNOWN, start, start + this.blockSize)
    }
    return start
  }
}

/** Sight and paths on a map. What it caches depends on the map alone, so a cache never changes a result. */
export class Field {
  readonly ground: Ground
  /** Places to walk to, spread over the map. */
  readonly landmarks: Int32Array
  /** The way to the nearest cover, if there is any. */
  readonly toCover: Route | null
  private readonly routes: (Route | null)[]
  /** By tile and then landmark, so that a side which weighs neighbouring landmarks reads one line of the cache. */
  private readonly lengths: Int32Array
  private readonly paths: PathFinder
  private readonly lines: TileCache
  private readonly pursuits: TileCache
  private readonly source = new Int32Array(1)

  /** `sight` is in whole tiles, and a pursuer finds its way within `reach` tiles of its quarry. */
  constructor(
    rows: readonly string[],
    private readonly sight: number,
    private readonly reach: number,
    cacheBytes = CACHE_BYTES,
  ) {
    const ground = new Ground(rows)
    this.ground = ground
    this.paths = new PathFinder(ground)
    this.lines = new TileCache((2 * sight + 1) * (sight + 1), ground.size, cacheBytes)
    this.pursuits = new TileCache((2 * reach + 1) ** 2, ground.size, cacheBytes)
    const places = ground.walkable.slice()
    new Random().shuffle(places)
    // One for every dozen tiles, and fewer on a map so large that their routes would pass 50 MB.
    this.landmarks = places.slice(0, Math.min(Math.max(16, places.length / 12), 160, 10_000_000 / ground.size))
    this.routes = Array.from(this.landmarks, () => null)
    this.lengths = new Int32Array(ground.size * this.landmarks.length)
    const cover = ground.walkable.filter((tile) => ground.cover[tile] === 1)
    this.toCover = cover.length > 0 ? this.routeFrom(cover) : null
    Object.freeze(this)
  }

  routeTo(landmark: number): Route {
    return this.routes[landmark] ?? this.computeRoute(landmark)
  }

  /** The length of the shortest way from a tile to a landmark. */
  lengthTo(landmark: number, tile: number): number {
    if (this.routes[landmark] === null) this.computeRoute(landmark)
    return this.lengths[tile * this.landmarks.length + landmark]
  }

  /** Whether the line is clear from a tile to one that lies `east` (not negative) and `south` of it, within sight. */
  isClear(from: number, east: number, south: number): boolean {
    if (this.ground.isOpenBox(from, east, south)) return true
    const { bytes } = this.lines
    const at = this.lines.of(from) + (south + this.sight) * (this.sight + 1) + east
    if (bytes[at] === UNKNOWN) bytes[at] = Number(this.ground.isClear(from, from + east + (south << this.ground.shift)))
    return bytes[at] === 1
  }

  /** The first step of the shortest way to a nearby tile. */
  stepToward(from: number, to: number): number {
    const { ground, reach } = this
    const east = ground.x(from) - ground.x(to)
    const south = ground.y(from) - ground.y(to)
    if (Math.abs(east) > reach || Math.abs(south) > reach) return HALT
    if (ground.isOpenBox(to, east, south)) return headingFor(0 - east, 0 - south)
    const centre = this.pursuits.of(to) + reach * (2 * reach + 1) + reach
    if (this.pursuits.bytes[centre] === UNKNOWN) this.computePursuits(to, centre)
    return this.pursuits.bytes[centre + south * (2 * reach + 1) + east]
  }

  private computePursuits(to: number, centre: number): void {
    const { ground, reach } = this
    const x = ground.x(to)
    const y = ground.y(to)
    this.source[0] = to
    this.paths.from(this.source, 1, reach)
    for (let south = Math.max(-reach, -y); south <= reach && y + south < ground.height; south++) {
      for (let east = Math.max(-reach, -x); east <= reach && x + east < ground.width; east++) {
        this.pursuits.bytes[centre + south * (2 * reach + 1) + east] =
          this.paths.directions[to + (south << ground.shift) + east]
      }
    }
  }

  private computeRoute(landmark: number): Route {
    const route = this.routeFrom(this.landmarks.subarray(landmark, landmark + 1))
    for (const tile of this.ground.walkable)
      this.lengths[tile * this.landmarks.length + landmark] = this.paths.lengths[tile]
    this.routes[landmark] = route
    return route
  }

  private routeFrom(sources: Int32Array): Route {
    this.paths.from(sources, sources.length, EVERYWHERE)
    const { ground } = this
    const directions = new Uint8Array(((ground.height + 7) & ~7) << ground.shift)
    for (const tile of ground.walkable) directions[ground.blockIndex(tile)] = this.paths.directions[tile]
    return directions
  }
}

const recent = new Map<string, Field>()
/** Fields are kept, for their caches, until together they cover this many tiles. */
const KEPT_TILES = 50_000

export function fieldFor(rules: Rules): Field {
  const { rows } = rules.options.map
  const span = Math.max(rows.length, rows[0].length)
  const sight = Math.min(span, Math.floor(rules.sight))
  const reach = Math.min(span, sight + rules.substeps)
  const key = `${sight} ${reach} ${rows}`
  let field = recent.get(key)
  if (!field) {
    if (recent.size >= 8 || [...recent.values()].reduce((sum, each) => sum + each.ground.size, 0) > KEPT_TILES)
      recent.clear()
    field = new Field(rows, sight, reach)
    recent.set(key, field)
  }
  return field
}
