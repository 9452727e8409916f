import type { Bot, Player } from '@townsim/bots/bot'
import { clone } from '@townsim/engine/copy'
import type { Game } from '@townsim/engine/game'
import type { Declarations } from '@townsim/engine/options'
import { accepts, allowed } from '@townsim/engine/options'
import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import { listed, quoted } from '../text/words.ts'
import type { Kit } from './kit.ts'

/** A module's exports. A value that a program hands in is a `default`. */
export type Exports = Readonly<Record<string, unknown>>

const MEMBERS: readonly (keyof Kit)[] = [
  'game',
  'bots',
  'strengths',
  'autoplay',
  'cost',
  'caveat',
  'notes',
  'activity',
  'sheets',
  'narrator',
  'why',
  'questions',
]

export function isKit(value: unknown): value is Kit {
  return typeof value === 'object' && value !== null && 'game' in value && !('create' in value)
}

/** A module's default export is a kit, or a game with any `bots` exported beside it. A built-in game brings its kit. */
export function asKit(exports: Exports, builtIn: readonly Kit[], place: string): Kit {
  const given = exports.default
  const kit = isKit(given) ? given : (builtIn.find(({ game }) => game === given) ?? { game: given as Game<object> })
  const { game } = kit
  if (typeof game?.create !== 'function' || typeof game.name !== 'string')
    throw new InputError(`${place}: its default export must be a game, { name, create(options) }, or a kit, { game }.`)
  checkDeclarations(game.options, place)
  checkHooks(kit, place)
  const named = Object.entries({ ...(exports.bots as object), ...kit.bots, ...(exports.bots as object) })
  return { ...kit, bots: Object.fromEntries(named.map(([name, bot]) => [name, asBot(bot, `${place}: bots.${name}`)])) }
}

function checkHooks(kit: Kit, place: string): void {
  const stray = Object.keys(kit).find((key) => !MEMBERS.includes(key as keyof Kit))
  if (stray !== undefined) throw unknownName(`${place}, in its kit`, 'member', stray, MEMBERS)
  const needs = (part: string, value: object | undefined, ...methods: string[]): void => {
    const missing = methods.filter((name) => typeof (value as Exports | undefined)?.[name] !== 'function')
    if (missing.length > 0)
      throw new InputError(`${place}: ${part} needs ${listed(missing.map((name) => `${name}()`))}.`)
  }
  if (kit.narrator) needs('narrator', kit.narrator, 'narrate')
  if (kit.why) needs('why', kit.why, 'explain')
  for (const [name, question] of Object.entries(kit.questions ?? {})) needs(`questions.${name}`, question, 'ask')
  for (const [key, kind] of Object.entries(kit.sheets ?? {})) {
    needs(`sheets.${key}`, kind, 'fit', 'read')
    if (kit.game.options?.[key]?.type !== 'sheet')
      throw new InputError(`${place}: sheets.${key} needs an option ${key} of type 'sheet' in the game.`)
  }
  if (kit.activity !== undefined && kit.activity !== 'decisions' && !kit.game.metrics?.[kit.activity])
    throw new InputError(`${place}: its activity, ${quoted(kit.activity)}, must be one of the game's metrics.`)
}

/** A bare player is a bot too: each game gets a fresh copy of it. */
export function asBot(value: unknown, place: string): Bot {
  const found = value as Partial<Bot & Player> | undefined
  if (typeof found?.choose === 'function') return { help: found.help, create: () => clone(found as Player) }
  if (typeof found?.create !== 'function') {
    throw new InputError(
      `${place} must be a bot: { choose(view, legal, random) }, or { create(context) } that returns one.`,
    )
  }
  checkDeclarations(found.options, place)
  return found as Bot
}

function checkDeclarations(declarations: Declarations | undefined, place: string): void {
  for (const [key, declared] of Object.entries(declarations ?? {})) {
    const complete =
      declared?.type === 'choice' ? Array.isArray(declared.choices) : declared && allowed(declared) !== undefined
    if (complete && accepts(declared, declared.default)) continue
    throw new InputError(
      `${place}: option ${key} needs a type, its limits (min and max, or choices) and a default within them.`,
    )
  }
}
