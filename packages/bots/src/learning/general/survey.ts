// Finds, from games played at random, how each part of a game's views is to be read. A part goes by its path, with `*`
// for any item of a list.

import { PileInView, SecretInView } from '@townsim/engine/plain/pile-in-view'
import { partsOf } from '@townsim/engine/plain/state'
import { isRecord } from '../model.ts'
import { isNameless } from './cards.ts'
import { IndexedLists } from './indexed-lists.ts'

/**
 * - `seats`: a list with an item for each seat, which is read from the viewer's on;
 * - `fixed`: another list whose length never changes, such as a board;
 * - `seat`: a number that names a seat, which is read as so many seats after the viewer;
 * - `sided`: a value that means different things to different seats, as a cell's X or O does;
 * - `stock`: a pile of one kind of card, of which only the size matters;
 * - `short`: a pile of a few cards, such as a trick, whose first card matters too;
 * - `letters`: a text with too many values to be a word;
 * - `constant`: frozen data that is always the same.
 */
export const ROLES = ['seats', 'fixed', 'seat', 'sided', 'stock', 'short', 'letters', 'constant'] as const
export type Role = (typeof ROLES)[number]
export type Roles = Readonly<Record<string, Role>>

export const MOST_DEPTH = 8
/** Only so many items of a list or a record are read. */
export const MOST_ITEMS = 400
const MOST_WORDS = 32
const SHORT_PILE = 6
/** Up to so many kinds of nameless card are each learned by heart, as the faces of a die are. */
const FEW_RANKS = 16
/** A change is one seat's doing if it was seen this often, and at least this share of the times with that seat. */
const FEWEST_CHANGES = 10
const ONE_SIDED = 0.9

const SEAT_NAME = /(^|\/)(seat|player|target|owner|active|leader|dealer|winner|current|by)s?(\/\*)?$|Seat$/

/** What has been seen at one path. */
class Sightings {
  /** Of a list or a pile. */
  readonly lengths = new Set<number>()
  /** Its values, a pile's cards or its frozen objects, up to a few more than MOST_WORDS. */
  readonly values = new Set<unknown>()
  kind: 'list' | 'pile' | 'frozen' | 'value' | 'record' = 'value'

  note(value: unknown): void {
    if (this.values.size <= MOST_WORDS) this.values.add(value)
  }
}

interface Change {
  readonly path: string
  readonly indexes: readonly number[]
  readonly value: unknown
  /** The seat that moved, and the one to move next. */
  readonly seats: readonly [number, number]
}

/** The paths of the lists that a path goes through. */
function listsOn(path: string): string[] {
  return [...path.matchAll(/\/\*/g)].map(({ index }) => path.slice(0, index))
}

export class Survey {
  private readonly paths = new Map<string, Sightings>()
  private readonly changes: Change[] = []
  private readonly last = new Map<string, unknown>()
  private lastSeat = -1
  private lastMove: unknown
  /** By the path of each list, its items that differ from the last view's. */
  private readonly changedItems = new Map<string, Set<number>>()
  private readonly indexed: IndexedLists
  private seatFields: string[] | undefined

  constructor(private readonly players: number) {
    this.indexed = new IndexedLists(players)
  }

  /** The field of a view that has always held the viewer's seat, if there is one. */
  get seatField(): string | null {
    return (this.players > 1 && this.seatFields?.[0]) || null
  }

  get hasManyRanks(): boolean {
    const cards = [...this.paths.values()].flatMap(({ kind, values }) => (kind === 'pile' ? [...values] : []))
    return new Set(cards.filter(isNameless)).size > FEW_RANKS
  }

  beginGame(): void {
    this.lastSeat = -1
  }

  /** `move` is the plain move that the seat goes on to make. Where seats choose at once, what changes is no one seat's doing. */
  add(view: unknown, seat: number, isAtOnce: boolean, move?: unknown): void {
    const mover = this.lastSeat
    if (isAtOnce) this.lastSeat = -1
    this.changedItems.clear()
    const fields = isRecord(view) ? view : {}
    this.seatFields = (this.seatFields ?? Object.keys(fields)).filter((key) => fields[key] === seat)
    this.visit(view, '', [], seat, 0)
    if (mover >= 0) this.indexed.add(this.lastMove, mover, this.changedItems)
    this.lastSeat = isAtOnce ? -1 : seat
    this.lastMove = move
  }

  roles(): Roles {
    const roles: Record<string, Role> = {}
    for (const [path, seen] of this.paths) {
      const role = this.roleOf(path, seen)
      if (role) roles[path] = role
    }
    for (const path of this.sidedPaths(roles)) roles[path] ??= this.holdsSeats(path) ? 'seat' : 'sided'
    if (this.seatField !== null) roles[`/${this.seatField}`] = 'seat'
    // The turn's number gives away whose turn it is, and yet means the same to all.
    delete roles['/turn']
    return roles
  }

  private visit(value: unknown, path: string, indexes: readonly number[], seat: number, depth: number): void {
    if (value === undefined || typeof value === 'function' || depth > MOST_DEPTH) return
    if (value instanceof SecretInView) return
    const seen = this.paths.get(path) ?? new Sightings()
    this.paths.set(path, seen)
    if (typeof value !== 'object' || value === null) {
      seen.note(value)
      if (this.hasChanged(path, indexes, value) && this.lastSeat >= 0)
        this.changes.push({ path, indexes, value, seats: [this.lastSeat, seat] })
    } else if (value instanceof PileInView) {
      seen.kind = 'pile'
      seen.lengths.add(value.size)
      this.hasChanged(path, indexes, value.size)
      this.hasChanged(`${path}/top`, indexes, value.top)
      for (const card of value.counts.keys()) seen.note(card)
    } else if (depth > 0 && Object.isFrozen(value)) {
      seen.kind = 'frozen'
      seen.note(value)
    } else {
      const parts = partsOf(value).slice(0, MOST_ITEMS)
      const isList = Array.isArray(value) || ArrayBuffer.isView(value)
      seen.kind = isList ? 'list' : 'record'
      seen.lengths.add(parts.length)
      for (const [key, part] of value instanceof Set ? [] : parts)
        if (isList) this.visit(part, `${path}/*`, [...indexes, key as number], seat, depth + 1)
        else this.visit(part, `${path}/${key}`, indexes, seat, depth + 1)
    }
  }

  private hasChanged(path: string, indexes: readonly number[], value: unknown): boolean {
    const place = `${path} ${indexes}`
    if (this.last.get(place) === value) return false
    this.last.set(place, value)
    for (const [level, list] of listsOn(path).entries())
      this.changedItems.set(list, (this.changedItems.get(list) ?? new Set<number>()).add(indexes[level]))
    return true
  }

  private roleOf(path: string, { kind, lengths, values }: Sightings): Role | undefined {
    const longest = Math.max(...lengths)
    if (kind === 'list' && lengths.size === 1 && longest > 0)
      return longest === this.players && !this.indexed.has(path) ? 'seats' : 'fixed'
    if (kind === 'pile') return values.size === 1 ? 'stock' : longest <= SHORT_PILE ? 'short' : undefined
    if (kind === 'frozen') return values.size === 1 ? 'constant' : undefined
    if (kind !== 'value') return undefined
    if (values.size > MOST_WORDS && [...values].every((value) => typeof value === 'string')) return 'letters'
    return SEAT_NAME.test(path) && this.holdsSeats(path) ? 'seat' : undefined
  }

  private holdsSeats(path: string): boolean {
    const values = [...(this.paths.get(path)?.values ?? [])].filter((value) => value !== null && value !== -1)
    const isSeat = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0
    return values.length > 1 && values.every((value) => isSeat(value) && Number(value) < this.players)
  }

  /** The paths at which a good part of the changes give away which seat moved, or which moves next. */
  private sidedPaths(roles: Roles): string[] {
    const tallies = new Map<string, Map<string, number[][]>>()
    for (const { path, indexes, value, seats } of this.players > 1 ? this.changes : []) {
      const lists = listsOn(path)
      const key = `${indexes.filter((_, level) => roles[lists[level]] === 'fixed')} ${value}`
      const byKey = tallies.get(path) ?? new Map<string, number[][]>()
      const tally = byKey.get(key) ?? seats.map(() => Array<number>(this.players).fill(0))
      for (const [side, seat] of seats.entries()) tally[side][seat]++
      tallies.set(path, byKey.set(key, tally))
    }
    return [...tallies].flatMap(([path, byKey]) => {
      let all = 0
      let telling = 0
      for (const tally of byKey.values()) {
        const count = tally[0].reduce((sum, each) => sum + each)
        all += count
        if (count >= FEWEST_CHANGES && Math.max(...tally.flat()) >= ONE_SIDED * count) telling += count
      }
      return telling > all / 8 ? path : []
    })
  }
}
