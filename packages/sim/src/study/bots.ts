import type { SavedBot } from '@townsim/bots/learning/saved'
import { problemWithBot } from '@townsim/bots/learning/saved'
import { withDefaults } from '@townsim/engine/options'
import type { BotInfo, BotSpec, GameInfo, Source } from '../plan/plan.ts'
import { isSavedBot } from '../plan/plan.ts'
import { InputError } from '../text/errors.ts'
import { parseJson } from '../text/json.ts'
import { COMMA_OR_SPACE, parseBoolean, parseValue, splitAround, unknownName, valueText } from '../text/values.ts'
import { quoted } from '../text/words.ts'
import { isModulePath } from './study.ts'

/** How a user's bot is found, and what it declares. */
export interface BotFinder {
  isFile(path: string): boolean
  find(path: string): Promise<Source>
  inspect(bot: Source): Promise<BotInfo>
  /** The text of a saved bot, and its path as it must be typed. */
  read(path: string): { text: string; typed: string }
}

/** A colon before a slash belongs to a Windows drive. */
const SETTING = /:(?![/\\])/

/** Bots are parted by commas, or by the spaces that PowerShell makes of them. A module's path may hold either. */
export function splitBots(text: string, isFile: (path: string) => boolean, names: readonly string[] = []): string[] {
  const isModule = (bot: string): boolean => {
    const [path, ...settings] = splitAround(bot, SETTING, isFile)
    return !COMMA_OR_SPACE.test(settings.join('')) && isFile(path)
  }
  const spaced = splitAround(text.trim(), COMMA_OR_SPACE, isModule)
  const isKnown = (bot: string): boolean => isModule(bot) || names.includes(bot.split(SETTING)[0])
  return spaced.every(isKnown) ? spaced : splitAround(text, /,/, isModule)
}

function savedBot(
  name: string,
  { text, typed }: ReturnType<BotFinder['read']>,
  info: GameInfo,
): Omit<BotSpec, 'label' | 'settings'> {
  const data = parseJson(text)
  const problem = data === undefined ? 'it is not whole JSON' : problemWithBot(data)
  if (problem)
    throw new InputError(`--bots ${name}: ${problem}. Make one with townsim train GAME --save NAME.bot.json.`)
  const { model, ...saved } = data as SavedBot
  if (saved.game !== info.name)
    throw new InputError(
      `--bots ${name}: it was trained for ${quoted(saved.game)}, not for ${info.name}. Train one for this game, or use --bots learned.`,
    )
  return { name, typed, model, saved }
}

/**
 * Stored studies may give the expert `net=false`, which asked for one that needs no long training. A short training
 * makes it about as strong as that one was.
 */
function migrateExpert(pairs: string[]): string[] {
  const hasTraining = pairs.some((pair) => pair.startsWith('training='))
  return pairs.flatMap((pair) => {
    const net = pair.startsWith('net=') ? parseBoolean(pair.slice('net='.length)) : undefined
    return net === undefined ? pair : net || hasTraining ? [] : 'training=8000'
  })
}

/** `name`, `name:key=value:key=value`, or the same with a module's path for the name. */
export async function readBot(
  bot: string | Source,
  info: GameInfo,
  { isFile, find, inspect, read }: BotFinder,
): Promise<BotSpec> {
  if (typeof bot !== 'string')
    return { ...bot, label: bot.name, settings: withDefaults((await inspect(bot)).options, {}) }
  const [name, ...pairs] = splitAround(bot, SETTING, isFile)
  const isBuiltIn = Object.hasOwn(info.bots, name)
  const isSaved = !isBuiltIn && isSavedBot(name)
  if (!isBuiltIn && !isSaved && !isModulePath(name)) throw unknownName('--bots', 'bot', name, Object.keys(info.bots))
  const source = isBuiltIn ? { name } : isSaved ? savedBot(name, read(name), info) : await find(name)
  const { options } = isBuiltIn ? info.bots[name] : await inspect(source)
  const given: Record<string, unknown> = {}
  for (const pair of isBuiltIn && name === 'expert' && !options.net ? migrateExpert(pairs) : pairs) {
    const [key, value] = pair.split(/=(.*)/s)
    if (!Object.hasOwn(options, key)) throw unknownName(`--bots ${name}`, 'setting', key, Object.keys(options))
    if (value === undefined) throw new InputError(`--bots ${name}: found ${quoted(pair)}; write ${name}:${key}=VALUE.`)
    if (Object.hasOwn(given, key)) throw new InputError(`--bots ${name}: ${key} is given twice; keep one.`)
    given[key] = parseValue(`--bots ${name}:${key}`, options[key], value)
  }
  const shown = Object.entries(given).map(([key, value]) => `${key}=${valueText(options[key], value)}`)
  return { ...source, label: [name, ...shown].join(':'), settings: withDefaults(options, given) }
}
