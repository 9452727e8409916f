import type { Bot, Player } from '@townsim/bots/bot'
import { random } from '@townsim/bots/random'
import { flat } from '@townsim/bots/search/flat'
import { mcts } from '@townsim/bots/search/mcts'
import { clone } from '@townsim/engine/copy'
import type { Game } from '@townsim/engine/game'
import { accepts, allowed, type Declarations } from '@townsim/engine/options'
import { KITS } from '../games/registry.ts'
import type { Kit } from '../kit/kit.ts'
import type { Source } from '../plan/plan.ts'
import { InputError, messageOf, RunError } from '../text/errors.ts'

export const ANY_GAME_BOTS: Readonly<Record<string, Bot>> = { random, flat, mcts }

type Exports = Record<string, unknown>
const modules = new Map<string, Promise<Exports>>()

async function evaluate(path: string): Promise<Exports> {
  const [{ createJiti }, engine, bots] = await Promise.all([
    import('jiti'),
    import('@townsim/engine'),
    import('@townsim/bots'),
  ])
  // Wherever the module lies, it gets the very engine that plays it.
  const jiti = createJiti(import.meta.url, {
    virtualModules: { 'townsim/engine': engine, 'townsim/bots': bots },
    interopDefault: false,
    fsCache: false,
  })
  const { readFile } = await import('node:fs/promises')
  const exports = await jiti.evalModule(await readFile(path, 'utf8'), {
    filename: path,
    async: true,
    forceTranspile: true,
  })
  return 'default' in (exports as Exports) ? (exports as Exports) : { default: exports }
}

async function importModule({ name, path = '' }: Source): Promise<Exports> {
  const loading = modules.get(path) ?? evaluate(path)
  modules.set(path, loading)
  try {
    return await loading
  } catch (error) {
    throw new RunError(`${name} failed to load: ${messageOf(error)}`)
  }
}

export async function loadKit(source: Source): Promise<Kit> {
  if (source.path === undefined) {
    const load = KITS.get(source.name)
    if (!load) throw new InputError(`there is no game named ${source.name}`)
    return load()
  }
  const exports = await importModule(source)
  const game = exports.default as Game<object> | undefined
  if (typeof game?.create !== 'function' || typeof game.name !== 'string') {
    throw new InputError(`${source.name}: its default export must be a game: { name, create(options) }.`)
  }
  checkDeclarations(game.options, source.name)
  const bots = Object.entries(exports.bots ?? {}).map(([name, bot]) => [
    name,
    asBot(bot, `${source.name}: bots.${name}`),
  ])
  return { game, bots: Object.fromEntries(bots) }
}

export async function loadBot(source: Source, kit: Kit): Promise<Bot> {
  if (source.path !== undefined)
    return asBot((await importModule(source)).default, `${source.name}: its default export`)
  const bots = { ...ANY_GAME_BOTS, ...kit.bots }
  if (!Object.hasOwn(bots, source.name)) throw new InputError(`there is no bot named ${source.name}`)
  return bots[source.name]
}

/** A bare player is a bot too: each game gets a fresh copy of it. */
function asBot(value: unknown, place: string): Bot {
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
