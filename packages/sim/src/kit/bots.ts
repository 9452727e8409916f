import type { Bot, Player } from '@townsim/bots/bot'
import { clone, hasPrivateFields } from '@townsim/engine/copy'
import type { Declarations } from '@townsim/engine/options'
import { problemWithDeclarations } from '@townsim/engine/options'
import { InputError, RunError } from '../text/errors.ts'
import type { Kit } from './kit.ts'

/** A module's exports. A value that a program hands in is a `default`. */
export type Exports = Readonly<Record<string, unknown>>

/** Where a loader puts, by export, a function that works that export's expression out again. */
export const AGAIN = '__townsimAgain'
/** A player that takes longer than this to make is copied, if it can be. */
const QUICK_MS = 2

/** The kit's bot for a search's rollouts. */
export function sensibleOf({ bots = {} }: Kit): Bot | undefined {
  return Object.values(bots)[0]
}

export function refuseIfPromise(value: unknown, method: string): void {
  if (!(value instanceof Promise)) return
  value.catch(() => {})
  throw new RunError(
    `its ${method}() is async. It must answer at once: remove async, and await what it needs at the top of the module`,
  )
}

function at(value: unknown, path: readonly string[]): unknown {
  return path.reduce((part, key) => (part as Exports | undefined)?.[key], value)
}

/**
 * What gives a fresh player for each game. A copy will do, unless the player holds what a copy cannot reach: private
 * fields, or functions that are bound to the original. Then the expression that made it is worked out again.
 */
function remaker(player: Player, exports: Exports, [name, ...path]: readonly string[]): () => Player {
  const copy = (): Player => clone(player)
  const expression = at(exports, [AGAIN, name])
  if (typeof expression !== 'function') return copy
  const remake = (): Player => at(expression(), path) as Player
  if (hasPrivateFields(Object.getPrototypeOf(player))) return remake
  if (!Object.values(player).some((field) => typeof field === 'function')) return copy
  const isQuick = (): boolean => {
    const began = performance.now()
    return remake() !== player && performance.now() - began < QUICK_MS
  }
  // One slow try may be a pause for compiling or collecting garbage, so there are three.
  return isQuick() || isQuick() || isQuick() ? remake : copy
}

/** A bare player, or a class of them, is a bot too. `path` leads to it from the exports. */
export function asBot(exports: Exports, path: readonly string[], place: string): Bot {
  const found = at(exports, path) as Partial<Bot & Player & { prototype: Player }> | undefined
  if (typeof found === 'function' && /^class\b/.test(String(found)) && !('create' in found)) {
    const Class = found as new () => Player
    if (typeof new Class().choose === 'function') return { create: () => new Class() }
  }
  if (typeof found?.choose === 'function') {
    let make: (() => Player) | undefined
    const create = (): Player => {
      make ??= remaker(found as Player, exports, path)
      return make()
    }
    return { help: found.help, create }
  }
  if (typeof found?.create !== 'function')
    throw new InputError(
      `${place} must be a bot: { choose(view, legal, random) }, or { create(context) } that returns one.`,
    )
  checkDeclarations(found.options, place)
  return found as Bot
}

export function checkDeclarations(declarations: Declarations | undefined, place: string): void {
  const problem = problemWithDeclarations(declarations)
  if (problem) throw new InputError(`${place}: ${problem}.`)
}
