import { contentOf, RuleError } from './content.ts'
import type { PlainMove } from './definition.ts'
import type { Numbering } from './numbering.ts'
import { placesIn } from './state.ts'

/**
 * Whether a move refers to an object of the state. Two such moves may have equal content and still differ in effect.
 */
function holdsPartOf(state: unknown, move: PlainMove): boolean {
  const parts = [...placesIn(move).keys()]
  if (parts.length === 0) return false
  const places = placesIn(state)
  return parts.some((part) => places.has(part))
}

/** The moves of one decision, each once, with their actions. */
export class MoveList {
  count = 0
  actions = new Int32Array(64)
  /** The list that the rules returned, and for each action the index of its move in that list. */
  private moves: readonly PlainMove[] = []
  private places = new Int32Array(64)

  constructor(private readonly numbering: Numbering) {}

  take(moves: readonly PlainMove[], state: unknown): void {
    if (!Array.isArray(moves)) throw new RuleError(`moves() gave ${moves}; it must give a list`)
    if (this.actions.length < moves.length) {
      this.actions = new Int32Array(2 * moves.length)
      this.places = new Int32Array(2 * moves.length)
    }
    const { numbering, actions, places } = this
    numbering.begin()
    this.moves = moves
    let count = 0
    for (let place = 0; place < moves.length; place++) {
      const numbered = numbering.of(moves[place])
      let { action } = numbered
      if (numbered.listing === numbering.listing) {
        this.count = count
        action = this.actionBeside(action, moves[place], state)
        if (action < 0) continue
      }
      numbered.listing = numbering.listing
      actions[count] = action
      places[count++] = place
    }
    this.count = count
  }

  at(index: number): PlainMove {
    return this.moves[this.places[index]]
  }

  find(action: number): PlainMove | undefined {
    const { actions, count } = this
    for (let i = 0; i < count; i++) if (actions[i] === action) return this.at(i)
    return undefined
  }

  /** Resolves a hash collision: −1 if the move is a duplicate, or else a spare number above the range of hashes. */
  private actionBeside(action: number, move: PlainMove, state: unknown): number {
    const first = this.find(action) as PlainMove
    if (first === move || (isAlike(first, move) && !(holdsObject(move) && holdsPartOf(state, move)))) return -1
    let spare = 2 ** 30 + (action >> 1)
    while (this.find(spare) !== undefined) spare++
    return spare
  }
}

function isAlike(a: PlainMove, b: PlainMove): boolean {
  const fields = Object.entries(a)
  const isSame =
    typeof b === 'object' &&
    fields.length === Object.keys(b).length &&
    fields.every(([key, value]) => (b as Record<string, unknown>)[key] === value)
  return isSame || contentOf(a) === contentOf(b)
}

function holdsObject(move: PlainMove): boolean {
  return Object.values(move).some((value) => typeof value === 'object' && !Object.isFrozen(value))
}
