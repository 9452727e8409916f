import { exposureIn } from '@townsim/engine/check/exposure'
import { demandAfresh } from '@townsim/engine/check/leftovers'
import { anyPick, Breach, picked, pickerFor, started } from '@townsim/engine/check/line'
import { demandReadable } from '@townsim/engine/check/reading'
import { clone } from '@townsim/engine/copy'
import { type Game, type Match, OVER } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import { isPlain } from '@townsim/engine/plain/define'
import { PULSE } from './heartbeat.ts'
import type { Context } from './loader.ts'

/** Random games that show a mistake in a user's rules before any game is counted. No result depends on how many. */

const FEWEST_GAMES = 20
const MOST_GAMES = 400
/** Milliseconds that a screening may take: over its fewest games; over any more; and to look for an open deck. */
const SLOW_MS = 200
const ENOUGH_MS = 40
const LONGEST_MS = 3000

/** By game, the settings that this thread has passed. */
const screened = new WeakMap<Game<object>, Set<string>>()

function creator({ kit, houses, heartbeat }: Context, options: Options): () => Match {
  return () => {
    heartbeat[PULSE]++
    return kit.game.create(houses.inPlay(clone(options)))
  }
}

/** Throws if state outlives a game. `share` is this setting's part of the time for all. */
export function screenForLeftovers(context: Context, options: Options, share: number): void {
  const began = performance.now()
  demandAfresh(context.kit.game, creator(context, options), {
    isEnough: (games) =>
      games >= MOST_GAMES || performance.now() - began > (games < FEWEST_GAMES ? SLOW_MS : ENOUGH_MS * share),
    onMove: () => void context.heartbeat[PULSE]++,
  })
}

function readAtRandom(match: Match): void {
  const due = performance.now() + ENOUGH_MS
  for (let seed = 1; seed <= FEWEST_GAMES; seed++) {
    const random = pickerFor(seed)
    for (started(match, seed); match.seat !== OVER; match.advance(picked(match, anyPick(random)))) {
      demandReadable(match)
      if (performance.now() > due) return
    }
  }
}

/** The problem with what every seat is shown, if there is one and it shows in good time. */
function exposure(context: Context, options: Options): string | undefined {
  const due = performance.now() + LONGEST_MS
  const create = (): Match => {
    const match = creator(context, options)()
    const advance = match.advance.bind(match)
    Reflect.set(match, 'advance', (action: number) => {
      context.heartbeat[PULSE]++
      if (performance.now() > due) throw new RangeError('out of time')
      advance(action)
    })
    return match
  }
  try {
    const found = exposureIn({ create, isPlain: isPlain(context.kit.game) })
    return found?.isLikely ? found.problem : undefined
  } catch {
    return undefined
  }
}

/**
 * Throws if reading a position changes it, or if every seat is shown what should be hidden. Any other fault is left for
 * a game of the run to show, which can then be replayed.
 */
export function screenPositions(context: Context, options: Options): void {
  const { game } = context.kit
  const passed = screened.get(game) ?? new Set()
  const setting = JSON.stringify(options)
  if (passed.has(setting)) return
  try {
    if (isPlain(game)) readAtRandom(creator(context, options)())
  } catch (error) {
    if (error instanceof Breach) throw error
  }
  const problem = game.open ? undefined : exposure(context, options)
  if (problem) throw new Breach(problem)
  screened.set(game, passed.add(setting))
}
