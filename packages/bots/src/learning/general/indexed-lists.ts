// Tells a list that moves point into, such as the rows on a table, from one with an item for each seat. With four rows and
// four players their lengths are no guide.

import { isSeatField } from '@townsim/engine/plain/words'
import { isRecord } from '../model.ts'

const FEWEST_MOVES = 30
/** A move points into a list if the item that it numbers changes this often. */
const POINTED = 0.7
/** In standard errors, how far from even a list's changes may be spread round the table. */
const EVEN = 3.5

interface Tally {
  pointed: number
  /** By so many seats after the mover, how often that item changed. */
  readonly changes: number[]
}

export class IndexedLists {
  /** By a move's field, how often it held a number, and what each list did next. */
  private readonly fields = new Map<string, { moves: number; lists: Map<string, Tally> }>()

  constructor(private readonly players: number) {}

  /** `changed` has, by the path of each list, the items that the move changed. */
  add(move: unknown, seat: number, changed: ReadonlyMap<string, ReadonlySet<number>>): void {
    const { players } = this
    for (const [key, value] of Object.entries(isRecord(move) ? move : {})) {
      if (typeof value !== 'number' || isSeatField(key)) continue
      const field = this.fields.get(key) ?? { moves: 0, lists: new Map<string, Tally>() }
      this.fields.set(key, field)
      field.moves++
      for (const [path, items] of changed) {
        const tally = field.lists.get(path) ?? { pointed: 0, changes: Array<number>(players).fill(0) }
        field.lists.set(path, tally)
        if (items.has(value) && items.size < players) tally.pointed++
        for (const item of items) tally.changes[(item + players - seat) % players]++
      }
    }
  }

  /** A move may point to a seat's item too, as an attack does, but then the mover's own stands out. */
  has(path: string): boolean {
    return [...this.fields.values()].some(({ moves, lists }) => {
      const { pointed = 0, changes = [] } = lists.get(path) ?? {}
      const mean = changes.reduce((sum, each) => sum + each, 0) / this.players
      const isEven = changes.every((each) => Math.abs(each - mean) < EVEN * Math.sqrt(mean))
      return moves >= FEWEST_MOVES && pointed >= POINTED * moves && isEven
    })
  }
}
