import type { Bot } from '@townsim/bots/bot'
import { optionsOf } from '@townsim/bots/bot'
import type { Metric } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import type { BotInfo, GameInfo, QuestionInfo, Source } from '../plan/plan.ts'
import type { Context } from './loader.ts'
import { botsOf } from './loader.ts'

export function metricsOf({ kit, houses }: Pick<Context, 'kit' | 'houses'>): Record<string, Metric> {
  const decisions = { help: 'points at which a seat had more than one legal action', scale: 1 }
  return Object.assign({ decisions }, kit.game.metrics, houses.metrics, { decisions })
}

function botInfo(bot: Bot): BotInfo {
  return { help: bot.help ?? '', options: optionsOf(bot) }
}

function questionInfo({ help = '', examples, flags, save, savesSheet, answersTarget }: QuestionInfo): QuestionInfo {
  return { help, examples, flags, save, savesSheet, answersTarget }
}

function eachOf<From, To>(
  record: Readonly<Record<string, From>> = {},
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))
}

export function inspectGame(_input: object, { kit, houses }: Context): GameInfo {
  const { name, title = name, unit = 'moves', options = {} } = kit.game
  return {
    name,
    title,
    unit,
    options: { ...options, ...houses.options },
    metrics: metricsOf({ kit, houses }),
    houses: houses.info,
    // The game's own bots come first, and win any clash of names.
    bots: eachOf({ ...kit.bots, ...botsOf(kit) }, botInfo),
    sheets: eachOf(kit.sheets, ({ named, figures, remarks, language }) => ({
      named,
      hasFigures: figures !== undefined,
      hasText: language !== undefined,
      figureTypes: figures?.types,
      remarks,
    })),
    questions: eachOf(kit.questions, questionInfo),
    caveat: kit.caveat,
    hasRecord: kit.why?.record !== undefined,
    strengths: kit.strengths,
    styles: kit.styles,
    ladder: kit.ladder,
    activity: kit.activity,
    playerCounts: kit.playerCounts,
    hasLearner: kit.learner !== undefined,
  }
}

export async function inspectBot({ bot }: { bot: Source }, { kit, loader }: Context): Promise<BotInfo> {
  return botInfo(await loader.bot(bot, kit))
}

/** What results with these settings rest on, and by setting what about its sheets will not play. */
export function gatherNotes(
  { settings }: { settings: readonly Options[] },
  { kit }: Context,
): { notes: string[]; warnings: string[][] } {
  const kinds = Object.values(kit.sheets ?? {})
  return {
    notes: [...new Set(settings.flatMap((options) => kit.notes?.(options) ?? []))],
    warnings: settings.map((options) => kinds.flatMap((kind) => kind.warnings?.(options) ?? [])),
  }
}
