import type { Bot, Player } from '@townsim/bots/bot'
import type { Game } from '@townsim/engine/game'
import { isKit } from '../kit/check.ts'
import type { Kit } from '../kit/kit.ts'
import type { Source } from '../plan/plan.ts'
import type { FoundStudy } from './study.ts'

/** A study whose game or bots may be values, and not names or paths. */
export type WithValues<Plain> = Omit<Plain, 'game' | 'bots'> & {
  readonly game: string | Game<object> | Kit
  readonly bots?: string | Bot | Player | readonly (string | Bot | Player)[]
}

export interface HandedIn {
  /** The game and the bots, with a source in place of each value. */
  readonly found: Pick<FoundStudy, 'game' | 'bots'>
  /** By their sources' hashes. */
  readonly values: ReadonlyMap<string | undefined, unknown>
}

function isValue(given: unknown): given is object {
  return typeof given === 'object' && given !== null
}

/** Names the values in a study. A bot goes by its name in the game's kit, its own `name`, or its place. */
export function takeValues(
  { game, bots }: WithValues<object>,
  kits: readonly Kit[],
  anyGameBots: Kit['bots'],
): HandedIn {
  const sources = new Map<object, Source>()
  const sourceOf = (value: object, name: string): Source => {
    const source = sources.get(value) ?? { name, hash: `value ${sources.size}` }
    sources.set(value, source)
    return source
  }
  const kit = isKit(game) ? game : kits.find((each) => each.game === game || each.game.name === game)
  const known = Object.entries({ ...anyGameBots, ...kit?.bots })
  const list = isValue(bots) ? [bots].flat() : []
  const taken = new Set(list.filter((bot) => typeof bot === 'string'))
  const botOf = (bot: string | Bot | Player, place: number): string | Source => {
    if (!isValue(bot)) return bot
    const own = 'name' in bot && typeof bot.name === 'string' ? bot.name : `bot ${place + 1}`
    const name = known.find(([, each]) => each === bot)?.[0] ?? own
    // Results pool the seats of one name, so no two bots may share one.
    const source = sourceOf(bot, taken.has(name) ? `${name} (${place + 1})` : name)
    taken.add(source.name)
    return source
  }
  const found = {
    game: isValue(game) ? sourceOf(game, (isKit(game) ? game.game : game)?.name ?? 'game') : game,
    bots: isValue(bots) ? list.map(botOf) : bots,
  }
  return { found, values: new Map([...sources].map(([value, { hash }]) => [hash, value])) }
}
