import { OVER } from '@townsim/engine/game'
import { Random } from '@townsim/engine/random'
import { mean, sum } from 'simple-statistics'
import type { Context } from './loader.ts'
import { SeatedMatch } from './seated-match.ts'
import type { ReplaySetting } from './story.ts'

interface Position {
  readonly actions: readonly number[]
  readonly viewer?: number
  /** With no viewer, a seat that has not moved since this many actions is not asked. */
  readonly since: number
}

function sharesIn({ match, places }: SeatedMatch): number[] {
  const seats = [...places.keys()]
  const winners = match.unfinished?.() ? [] : seats.filter((seat) => match.wins(seat))
  return seats.map((seat) => (winners.includes(seat) ? 1 / winners.length : 0))
}

/** By seat, how many actions came before its latest turn to move. A view is promised only to the seat to move. */
function judgesOf(real: SeatedMatch, { actions, viewer, since }: Position): Map<number, number> {
  const turns = new Map<number, number>()
  for (let made = 0; made <= actions.length; made++) {
    const { seat } = real.match
    if (viewer === undefined ? made >= since : seat === viewer) turns.set(seat, made)
    real.repeat(actions.slice(made, made + 1))
  }
  return turns
}

/** A seat knows most about its own chance, and a plain mean of all opinions would far underrate a leader. Own chances are scaled to the total that the judges agree on. */
function pooled(judged: ReadonlyMap<number, number[]>): number[] {
  const rows = [...judged.values()]
  const own = rows[0].map((_, seat) => judged.get(seat)?.[seat] ?? mean(rows.map((row) => row[seat])))
  return own.map((share) => share && (share * mean(rows.map((row) => sum(row)))) / sum(own))
}

/**
 * Each seat's chance of winning after some actions, from bots playing on in guessed games: as the `viewer` could judge it
 * at its latest turn, or else as each seat could judge its own. It is null where nobody can judge.
 */
export async function weighChances(
  input: ReplaySetting & Position & { playouts: number },
  context: Context,
): Promise<number[] | null> {
  const { actions, playouts, number, variants } = input
  const real = await SeatedMatch.of(context, input, variants[0])
  const trial = await SeatedMatch.of(context, input, variants[0])
  real.begin(number)
  const judges = judgesOf(real, input)
  if (real.match.seat === OVER) return sharesIn(real)
  if (!trial.match.guess || judges.size === 0) return null
  const judgedBy = (judge: number, made: number): number[] => {
    const random = new Random(made)
    const sums = Array.from(real.places, () => 0)
    real.begin(number)
    real.repeat(actions.slice(0, made))
    for (let playout = 0; playout < playouts; playout++) {
      trial.begin(number)
      trial.reseedBots(random)
      trial.match.guess?.(real.match.view(judge), random)
      trial.playOut()
      for (const [seat, share] of sharesIn(trial).entries()) sums[seat] += share / playouts
    }
    return sums
  }
  return pooled(new Map([...judges].map(([judge, made]) => [judge, judgedBy(judge, made)])))
}
