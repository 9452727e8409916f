import { Random } from '../random.ts'
import { anyPick, type MoveSequence } from './playing.ts'

/** Moves that show a fault, and what was thrown after them. */
export interface Counterexample {
  readonly sequence: MoveSequence
  readonly error: unknown
}

/** Tries a sequence. If the fault shows before its end, the counterexample has only the moves up to there. */
export type Attempt = (sequence: MoveSequence) => Counterexample | undefined

const DEALS = 20

/**
 * Shrinks a counterexample by random search. Half of the attempts go on fresh sequences of rising length, and the rest
 * on cutting and changing the best so far.
 */
export function shrink(found: Counterexample, attempt: Attempt, attempts: number): Counterexample {
  const random = new Random(1)
  const anyPicks = (length: number): number[] => Array.from({ length }, () => anyPick(random))
  let best = found
  let left = attempts
  const trySequence = (seed: number, picks: readonly number[]): void => {
    left--
    const shown = attempt({ seed, picks })
    if (shown && shown.sequence.picks.length <= best.sequence.picks.length) best = shown
  }
  for (let length = 0; length < best.sequence.picks.length && left > attempts / 2; length++) {
    trySequence(found.sequence.seed, found.sequence.picks.slice(0, length))
    for (let seed = 1; seed <= DEALS && length < best.sequence.picks.length; seed++) trySequence(seed, anyPicks(length))
  }
  while (left > 0 && best.sequence.picks.length > 1) {
    const { seed, picks } = best.sequence
    const cut = random.below(3) === 0 ? 0 : 1 + random.below(1 + random.below(picks.length >> 1))
    const changed = picks.toSpliced(random.below(picks.length - cut + 1), cut)
    for (let changes = random.below(3); changes > 0; changes--) changed[random.below(changed.length)] = anyPick(random)
    trySequence(seed, changed)
  }
  return best
}
