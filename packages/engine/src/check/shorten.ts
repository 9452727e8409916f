import { Random } from '../random.ts'
import { anyPick, type Line } from './line.ts'

/** A line that shows a fault, and what was thrown after it. */
export interface Showing {
  readonly line: Line
  readonly error: unknown
}

/** Tries a line. It may show the fault before its end, and then gives the part that it needed. */
export type Attempt = (line: Line) => Showing | undefined

const DEALS = 20

/** The shortest line that so many attempts find: first every short length afresh, then cuts and changes to the best. */
export function shorten(found: Showing, attempt: Attempt, attempts: number): Showing {
  const random = new Random(1)
  const anyPicks = (length: number): number[] => Array.from({ length }, () => anyPick(random))
  let best = found
  let left = attempts
  const tryLine = (seed: number, picks: readonly number[]): void => {
    left--
    const shown = attempt({ seed, picks })
    if (shown && shown.line.picks.length <= best.line.picks.length) best = shown
  }
  for (let length = 0; length < best.line.picks.length && left > attempts / 2; length++) {
    tryLine(found.line.seed, found.line.picks.slice(0, length))
    for (let seed = 1; seed <= DEALS && length < best.line.picks.length; seed++) tryLine(seed, anyPicks(length))
  }
  while (left > 0 && best.line.picks.length > 1) {
    const { seed, picks } = best.line
    const cut = random.below(3) === 0 ? 0 : 1 + random.below(1 + random.below(picks.length >> 1))
    const changed = picks.toSpliced(random.below(picks.length - cut + 1), cut)
    for (let changes = random.below(3); changes > 0; changes--) changed[random.below(changed.length)] = anyPick(random)
    tryLine(seed, changed)
  }
  return best
}
