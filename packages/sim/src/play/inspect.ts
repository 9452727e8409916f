import { type Bot, optionsOf } from '@townsim/bots/bot'
import { type Metric, resolveOptions } from '@townsim/engine/game'
import { isWhole, OptionError, type Options } from '@townsim/engine/options'
import type { Kit } from '../kit/kit.ts'
import type { BotInfo, BotSpec, Facts, GameInfo, Source } from '../plan/plan.ts'
import { InputError } from '../text/errors.ts'
import { MOST_SEATS } from './heartbeat.ts'
import { ANY_GAME_BOTS, loadBot, loadKit } from './loader.ts'

/** Microseconds, for a game that declares no cost. */
const USUAL_COST = 5

export function metricsOf(kit: Kit): Record<string, Metric> {
  const decisions = { help: 'points at which a seat had more than one legal action', scale: 1 }
  return Object.assign({ decisions }, kit.game.metrics, { decisions })
}

function botInfo(bot: Bot): BotInfo {
  return { help: bot.help ?? '', options: optionsOf(bot) }
}

export async function inspectGame({ game: source }: { game: Source }): Promise<GameInfo> {
  const kit = await loadKit(source)
  const { name, title = name, unit = 'moves', options = {} } = kit.game
  // The game's own bots come first, and win any clash of names.
  const bots = Object.entries({ ...kit.bots, ...ANY_GAME_BOTS, ...kit.bots }).map(([key, bot]) => [key, botInfo(bot)])
  return { name, title, unit, options, metrics: metricsOf(kit), bots: Object.fromEntries(bots) }
}

export async function inspectBot({ game, bot }: { game: Source; bot: Source }): Promise<BotInfo> {
  return botInfo(await loadBot(bot, await loadKit(game)))
}

export interface Draft {
  readonly given: Options
  readonly bots: readonly BotSpec[]
}

/** Each draft's facts, or why it cannot be played. With `all`, one bad draft spares the work on the others. */
export async function settleDrafts(input: {
  game: Source
  drafts: readonly Draft[]
  all: boolean
}): Promise<(Facts | string | null)[]> {
  const kit = await loadKit(input.game)
  const settled = input.drafts.map(({ given }) => {
    try {
      return resolveOptions(kit.game, given) as Options
    } catch (error) {
      if (error instanceof OptionError) return error.message
      throw error
    }
  })
  if (input.all && settled.some((each) => typeof each === 'string'))
    return settled.map((each) => (typeof each === 'string' ? each : null))
  const facts: (Facts | string)[] = []
  for (const [index, options] of settled.entries()) {
    facts.push(
      typeof options === 'string' ? options : await factsOf(kit, input.game, options, input.drafts[index].bots),
    )
  }
  return facts
}

async function factsOf(kit: Kit, source: Source, options: Options, bots: readonly BotSpec[]): Promise<Facts | string> {
  const match = kit.game.create(options)
  const methods = ['start', 'legal', 'advance', 'view', 'wins', 'actionName'] as const
  const missing = methods.filter((method) => typeof match?.[method] !== 'function')
  if (missing.length > 0)
    throw new InputError(`${source.name}: the match that create() returns has no ${missing.join(', ')}.`)
  const { players } = match
  if (!isWhole(players, 1, MOST_SEATS))
    throw new InputError(`${source.name}: players is ${players}; it must be from 1 to ${MOST_SEATS}.`)
  if (bots.length > players) return `--bots: found ${bots.length} bots for ${players} seats; name at most ${players}`
  let effort = 1
  for (let seat = 0; seat < players; seat++) {
    const spec = bots[seat % bots.length]
    effort += (await loadBot(spec, kit)).effort?.(spec.settings) ?? 0
  }
  return {
    options,
    seatLabels: Array.from({ length: players }, (_, seat) => match.seatLabel?.(seat) ?? `seat ${seat + 1}`),
    pace: kit.game.pace?.(options),
    cost: (kit.cost?.(options) ?? USUAL_COST) * effort,
  }
}
