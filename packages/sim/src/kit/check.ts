import type { Bot } from '@townsim/bots/bot'
import type { Game } from '@townsim/engine/game'
import { isPlain } from '@townsim/engine/plain/define'
import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import { listed, quoted } from '../text/words.ts'
import type { Exports } from './bots.ts'
import { asBot, checkDeclarations } from './bots.ts'
import type { Kit } from './kit.ts'
import { withPlainParts } from './plain/kit.ts'

const MEMBERS = Object.keys({
  game: true,
  bots: true,
  strengths: true,
  styles: true,
  learner: true,
  ladder: true,
  autoplay: true,
  cost: true,
  caveat: true,
  notes: true,
  stallCause: true,
  activity: true,
  lively: true,
  ranges: true,
  sheets: true,
  cards: true,
  playerCounts: true,
  narrator: true,
  why: true,
  questions: true,
} satisfies Record<keyof Kit, true>)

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
  const botsAt = (holder: Exports, ...path: string[]): [string, Bot][] =>
    Object.keys(path.reduce((part, key) => (part[key] ?? {}) as Exports, holder)).map((name) => [
      name,
      asBot(holder, [...path, name], `${place}: bots.${name}`),
    ])
  const beside = botsAt(exports, 'bots')
  // Those exported beside the kit come first, and win any clash of names.
  const bots = Object.fromEntries([...beside, ...botsAt({ ...exports, default: kit }, 'default', 'bots'), ...beside])
  return isPlain(game) ? withPlainParts({ ...kit, bots }, game) : { ...kit, bots }
}

function checkHooks(kit: Kit, place: string): void {
  const stray = Object.keys(kit).find((key) => !MEMBERS.includes(key))
  if (stray !== undefined) throw unknownName(`${place}, in its kit`, 'member', stray, MEMBERS)
  const needs = (part: string, value: object | undefined, ...methods: string[]): void => {
    const missing = methods.filter((name) => typeof (value as Exports | undefined)?.[name] !== 'function')
    if (missing.length > 0)
      throw new InputError(`${place}: ${part} needs ${listed(missing.map((name) => `${name}()`))}.`)
  }
  if (kit.ladder !== undefined && !(Array.isArray(kit.ladder) && kit.ladder.length > 1))
    throw new InputError(`${place}: its ladder must list two or more bots, the weakest first.`)
  if (kit.learner) needs('learner', kit.learner, 'start', 'practise', 'keep', 'fits', 'player')
  if (kit.narrator) needs('narrator', kit.narrator, 'narrate')
  if (kit.cards) needs('cards', kit.cards, 'list')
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
