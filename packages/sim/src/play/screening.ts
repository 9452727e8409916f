/**
 * Runs the quickest of the engine's conformance checks on a user's rules before any game is counted. They are cut short
 * by the clock, which is safe because no result depends on them.
 */

import { ConformanceError } from '@townsim/engine/check/error'
import { leakIn } from '@townsim/engine/check/leaks'
import { demandFreshStart } from '@townsim/engine/check/leftovers'
import { anyPick, pickerFor, playPicks, started } from '@townsim/engine/check/playing'
import { demandReadable } from '@townsim/engine/check/reading'
import { Subject } from '@townsim/engine/check/subject'
import type { Game } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import { isPlain } from '@townsim/engine/plain/define'
import { PULSE } from './heartbeat.ts'
import type { Context } from './loader.ts'

const FEWEST_GAMES = 20
const MOST_GAMES = 400
/** Time limits: for the first FEWEST_GAMES games; for any further games; and for the search for leaks. */
const SLOW_MS = 200
const ENOUGH_MS = 40
const LONGEST_MS = 3000

/** By game, the settings that this thread has passed. */
const screened = new WeakMap<Game<object>, Set<string>>()

/** The game as the checks take it. Past the time `due`, whatever check is in progress gives up by throwing. */
function subjectOf({ kit, houses, heartbeat }: Context, options: Options, due = Number.POSITIVE_INFINITY): Subject {
  const onProgress = (): void => {
    heartbeat[PULSE]++
    if (Number.isFinite(due) && performance.now() > due) throw new RangeError('out of time')
  }
  return new Subject(kit.game, () => houses.copyInPlay(options), onProgress)
}

/** Throws if state outlives a game. `share` is this setting's part of the time for all. */
export function screenForLeftovers(context: Context, options: Options, share: number): void {
  const began = performance.now()
  demandFreshStart(
    subjectOf(context, options),
    (games) => games >= MOST_GAMES || performance.now() - began > (games < FEWEST_GAMES ? SLOW_MS : ENOUGH_MS * share),
  )
}

function readAtRandom({ create }: Subject): void {
  const match = create()
  const due = performance.now() + ENOUGH_MS
  for (let seed = 1; seed <= FEWEST_GAMES && (seed === 1 || performance.now() < due); seed++) {
    const random = pickerFor(seed)
    playPicks(started(match, seed), () => {
      demandReadable(match)
      return performance.now() < due ? anyPick(random) : undefined
    })
  }
}

/** The error for views that seem to show what should be hidden. Any other failure of the search is ignored. */
function likelyLeak(context: Context, options: Options): ConformanceError | undefined {
  const subject = subjectOf(context, options, performance.now() + LONGEST_MS)
  try {
    const found = leakIn(subject)
    return found?.severity === 'doubt' ? found : undefined
  } catch {
    return undefined
  }
}

/** What a game's views seem to show that should be hidden, if anything. */
export function findLeak({ options }: { options: Options }, context: Context): string | undefined {
  return likelyLeak(context, options)?.message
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
    if (isPlain(game)) readAtRandom(subjectOf(context, options))
  } catch (error) {
    if (error instanceof ConformanceError) throw error
  }
  const leak = likelyLeak(context, options)
  if (leak) throw leak
  screened.set(game, passed.add(setting))
}
