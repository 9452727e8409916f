import { adventureTown } from '@townsim/engine/adventure-town/game'
import { type Game, resolveOptions } from '@townsim/engine/game'
import { numbertown } from '@townsim/engine/numbertown/game'
import { type Options, withDefaults } from '@townsim/engine/options'
import { adventureTownBots } from './adventure-town/bots.ts'
import { type Bot, optionsOf, type Player, seatBot } from './bot.ts'
import { numbertownBots } from './numbertown/bots.ts'

/** The default rollout policy for a search of each built-in game. */
const SENSIBLE = new Map<object, Bot>([
  [adventureTown, adventureTownBots.planner],
  [numbertown, numbertownBots.diplomat],
])

/** A player for one game, with these `options` of the game and `settings` of the bot over their defaults. */
export function createPlayer<O extends object, View>(
  bot: Bot<NoInfer<View>> | Bot,
  game: Game<O, View>,
  given: { options?: Partial<NoInfer<O>>; settings?: Options; sensible?: Bot<NoInfer<View>> } = {},
): Player<View> {
  const options = resolveOptions(game, given.options ?? {})
  const settings = withDefaults(optionsOf(bot), given.settings ?? {})
  return seatBot<View>(bot, { game, options, settings, sensible: given.sensible ?? SENSIBLE.get(game) })
}
