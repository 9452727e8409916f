import type { GameSize, Training } from '@townsim/bots/bot'
import { learnerOf } from '@townsim/bots/learning/learned'
import { clone } from '@townsim/engine/copy'
import { goalOf } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import { isWhole, OptionError } from '@townsim/engine/options'
import { isDeferred, notAtOnce } from '@townsim/engine/plain/content'
import { isPlain } from '@townsim/engine/plain/define'
import { hasTeams } from '@townsim/engine/teams'
import type { BotSpec, Source, Traits, VariantFacts } from '../plan/plan.ts'
import { housesInPlay, isUsers } from '../plan/plan.ts'
import { InputError, RunError } from '../text/errors.ts'
import { sizeOf, USUAL_SIZE } from './game-size.ts'
import { MOST_SEATS, PULSE } from './heartbeat.ts'
import type { Context } from './loader.ts'
import { learnersOf } from './loader.ts'
import { paceDialOf } from './pace.ts'
import { screenForLeftovers } from './screening.ts'
import type { FigureSetting } from './sheets.ts'
import { withFigures } from './sheets.ts'

export interface UncheckedVariant {
  readonly given: Options
  /** Single figures to be written into the sheets. */
  readonly figures?: readonly FigureSetting[]
  readonly bots: readonly BotSpec[]
}

export interface Settled extends VariantFacts {
  /** By bot. */
  readonly trainings: readonly (Training | undefined)[]
}

/** Checks each draft, and gives its facts or why it cannot be played. With `all`, it stops at the first bad draft. */
export async function settleDrafts(
  { game, drafts, all }: { game: Source; drafts: readonly UncheckedVariant[]; all: boolean },
  context: Context,
): Promise<(Settled | string | null)[]> {
  const { kit, houses } = context
  const settled = drafts.map(({ given, figures = [] }) => {
    try {
      return houses.resolve(kit.game, withFigures(kit, given, figures))
    } catch (error) {
      if (error instanceof OptionError) return error.message
      throw error
    }
  })
  if (all && settled.some((each) => typeof each === 'string'))
    return settled.map((each) => (typeof each === 'string' ? each : null))
  const facts: (Settled | string)[] = []
  for (const [index, options] of settled.entries())
    facts.push(
      typeof options === 'string' ? options : await factsOf(context, game, options, drafts[index].bots, drafts.length),
    )
  return facts
}

async function factsOf(
  context: Context,
  source: Source,
  options: Options,
  bots: readonly BotSpec[],
  drafts: number,
): Promise<Settled | string> {
  const { kit, loader, houses, heartbeat } = context
  const match = kit.game.create(houses.inPlay(isUsers(source) ? clone(options) : options))
  if (match instanceof Promise)
    throw new InputError(`${source.name}: its create() is async; it must return the match at once.`)
  const methods = ['start', 'legal', 'advance', 'view', 'wins', 'actionName'] as const
  const missing = methods.filter((method) => typeof match?.[method] !== 'function')
  if (missing.length > 0)
    throw new InputError(`${source.name}: the match that create() returns has no ${missing.join(', ')}.`)
  const waiting = [...methods, 'guess' as const].find((method) => isDeferred(match[method]))
  if (waiting) throw new RunError(`${source.name}: ${notAtOnce(waiting)}.`)
  const { players } = match
  if (!isWhole(players, 1, MOST_SEATS))
    throw new InputError(`${source.name}: players is ${players}; it must be from 1 to ${MOST_SEATS}.`)
  if (bots.length > players) return `--bots: found ${bots.length} bots for ${players} seats; name at most ${players}`
  const misfit = bots.find(
    ({ model }) => model && !learnerOf(learnersOf(kit), model, { game: kit.game, options: houses.inPlay(options) }),
  )
  if (misfit) return `--bots ${misfit.name}: its model is damaged, or does not fit this game. Train it again`
  const loaded = await Promise.all(bots.map((spec) => loader.bot(spec, kit)))
  const effortAt = (size: GameSize): number => {
    let effort = 1
    for (let seat = 0; seat < players; seat++)
      effort += loaded[seat % bots.length].effort?.(bots[seat % bots.length].settings, size) ?? 0
    return effort
  }
  const isCostly = isPlain(kit.game) || effortAt(USUAL_SIZE) > 1
  // Look for leaked state first: estimating the cost or running a search would exhaust it, and so hide it.
  if (isCostly && (isUsers(source) || housesInPlay(source, options).some(isUsers)))
    screenForLeftovers(context, options, 1 / drafts)
  const size = isPlain(kit.game) || (isCostly && !kit.cost) ? sizeOf(context, options) : USUAL_SIZE
  const seatLabels = Array.from({ length: players }, (_, seat) => match.seatLabel?.(seat) ?? `seat ${seat + 1}`)
  const kinds = seatLabels.map((label, seat) =>
    typeof match.seatKind === 'function' ? String(match.seatKind(seat)) : label,
  )
  const goal = goalOf(kit.game, options)
  if (!['win', 'score', 'shortest'].includes(goal))
    throw new InputError(`${source.name}: its goal is ${goal}; it must be 'win', 'score' or 'shortest'.`)
  const unplayed = Object.values(kit.sheets ?? {})
    .flatMap((kind) => kind.texts?.(options) ?? [])
    .flatMap(({ subject, understood }) => (understood === null ? subject : []))
  const traits: Traits = {
    ...(unplayed.length > 0 && { unplayed }),
    ...((goal === 'shortest' || (goal === 'score' && match.score !== undefined)) && { goal }),
    ...(hasTeams(match) && { hasTeams: true }),
    ...(new Set(kinds).size < players && { kinds }),
    paceDial: paceDialOf(kit, options),
    lively: kit.lively?.(options),
    ...(isPlain(kit.game) && { isPlain: true }),
    ...(typeof match.guess !== 'function' && { isUnsearchable: true }),
  }
  return {
    options,
    seatLabels,
    traits,
    trainings: loaded.map((bot, index) =>
      typeof bot.training === 'function' ? bot.training(bots[index].settings) : undefined,
    ),
    pace: kit.game.pace?.(options),
    cost: (kit.cost?.(options, () => void heartbeat[PULSE]++) ?? size.cost) * effortAt(size),
  }
}
