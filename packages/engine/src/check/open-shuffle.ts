import { OVER } from '../game.ts'
import type { PlainMatch } from '../plain/match.ts'
import { LivePile, LiveSecret } from '../plain/pieces.ts'
import { copyState, type Path, partsOf, pathText } from '../plain/state.ts'
import { Random } from '../random.ts'
import { actionFor, anyPick, started } from './playing.ts'
import { print } from './print.ts'
import type { Subject } from './subject.ts'

const DEALS = 8
const MOST_MOVES = 500
/** How many of a game's shuffling moves are examined. */
const SHUFFLES = 4

/** What every seat can see just after a shuffle, and how many items were shuffled. */
interface AfterShuffle {
  readonly state: unknown
  readonly items: number
  /** The lists in `state` that stand for piles which some seat is not meant to see. */
  readonly faceDown: ReadonlySet<unknown>
}

function publicStateOf({ state, pieces }: PlainMatch, items: number): AfterShuffle {
  const faceDown = new Set<unknown>()
  const seen = copyState(state, (piece) => {
    if (piece instanceof LiveSecret) return { value: piece.seen === pieces.everyone ? piece.value : null }
    if (!(piece instanceof LivePile)) return undefined
    const cards = piece.cards.map((card, at) => (pieces.seen[piece.slots[at]] === pieces.everyone ? card : null))
    if (piece.audience !== pieces.everyone) faceDown.add(cards)
    return cards
  })
  return { state: seen, items, faceDown }
}

/** Plays a random game until `steps` moves have shuffled. The last of those shuffles is rotated by `by` places. */
function afterShuffle(subject: Subject, seed: number, steps: number, by: number): AfterShuffle | undefined {
  const match = subject.create() as PlainMatch
  const { table } = match
  const { shuffle } = table
  const random = new Random(-seed)
  let left = steps
  let items = 0
  table.shuffle = (list) => {
    const order = shuffle(list)
    const isTurnOrder = list.length === table.players && table.seats.every((seat) => list[seat] === seat)
    if (isTurnOrder) return order
    items = Math.max(items, order.length)
    if (left === 1) order.push(...order.splice(0, by))
    return order
  }
  started(match, seed)
  for (let move = 0; match.seat !== OVER && move < MOST_MOVES; move++) {
    if (items > 0 && --left === 0) return publicStateOf(match, items)
    items = 0
    subject.onProgress()
    match.advance(actionFor(match, anyPick(random)))
  }
  return undefined
}

/** The innermost lists whose items differ between two states. */
function changedLists(a: unknown, b: unknown, path: Path = []): { path: Path; list: unknown[]; changes: number }[] {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null || a === b) return []
  const others = new Map(partsOf(b))
  const parts = partsOf(a).filter(([key, part]) => print(part) !== print(others.get(key)))
  const inner = parts.flatMap(([key, part]) =>
    Object.isFrozen(part) && !Array.isArray(part) ? [] : changedLists(part, others.get(key), [...path, key]),
  )
  return inner.length === 0 && Array.isArray(a) && parts.length > 0 ? [{ path, list: a, changes: parts.length }] : inner
}

/**
 * The name of a list that shows every seat the result of `table.shuffle`. It is found by playing a game twice, with one
 * shuffle altered. A few items picked from many do not count, and nor does a turn order.
 */
export function openShuffleIn(subject: Subject): string | undefined {
  for (let seed = 0; seed < DEALS; seed++) {
    const steps = 1 + (seed % SHUFFLES)
    const usual = afterShuffle(subject, seed, steps, 0)
    const altered = usual && afterShuffle(subject, seed, steps, 1)
    if (!usual || !altered) continue
    const lists = changedLists(usual.state, altered.state)
    const reordered = lists.filter(({ changes }) => changes > 1)
    const shown = reordered.reduce((sum, { list }) => sum + list.length, 0)
    const found = lists.find(({ list }) => usual.faceDown.has(list)) ?? (2 * shown > usual.items && reordered[0])
    if (found) return pathText(found.path)
  }
  return undefined
}
