import type { Budget } from '../plan/budget.ts'
import { MOST_GAMES } from '../plan/budget.ts'
import type { BotSpec, GameInfo, Source } from '../plan/plan.ts'
import { benchmarkBot } from '../plan/plan.ts'
import type { Target } from '../schema/result.ts'
import { InputError } from '../text/errors.ts'
import { parseCount, parseShare } from '../text/values.ts'
import type { Axis, Choice, OptionReader } from './choices.ts'
import type { FoundStudy } from './study.ts'
import { parseTarget } from './target.ts'

/** A study with every field read and checked. */
export interface ResolvedStudy extends Budget {
  readonly description?: string
  /** The sheet of real games, as it must be typed. */
  readonly playtests?: string
  readonly seed: string
  readonly rotate: boolean
  readonly secondOpinion: boolean
  readonly target?: Target
  readonly flags: Readonly<Record<string, string>>
  readonly bots: readonly BotSpec[]
  /** False if the bots are the game's default. */
  readonly namesBots: boolean
  /** Every option that the study sets; those with one value; those with several; and its named variants. */
  readonly axes: readonly Axis[]
  readonly fixed: readonly Choice[]
  readonly swept: readonly Axis[]
  readonly named: readonly { readonly label: string; readonly choices: readonly Choice[] }[]
}

export interface StudyReaders {
  readonly info: GameInfo
  readonly reader: OptionReader
  bot(bot: string | Source): Promise<BotSpec>
}

function within(place: string, error: unknown): never {
  throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error
}

/** `order` is that of the named variants. */
export async function resolveStudy(
  study: FoundStudy,
  { info, reader, bot }: StudyReaders,
  order: readonly string[] = Object.keys(study.variants ?? {}),
): Promise<ResolvedStudy> {
  const { precision, games, target } = study
  const fields = {
    description: study.description,
    seed: String(study.seed ?? 1),
    rotate: study.rotate ?? true,
    secondOpinion: study.secondOpinion ?? false,
    confidence: parseShare('--confidence', String(study.confidence ?? 0.95), 0.5, 0.999, true),
    precision: precision === undefined ? undefined : parseShare('--precision', String(precision), 0.0001, 0.25, false),
    games: games === undefined ? undefined : parseCount('--games', String(games), 1, MOST_GAMES),
    target: target === undefined ? undefined : parseTarget(target, info.unit),
    flags: Object.fromEntries(Object.entries(study.flags ?? {}).map(([name, value]) => [name, String(value)])),
  }
  const axes: Axis[] = []
  for (const [key, setting] of Object.entries(study.options ?? {})) axes.push(await reader.axis(key, setting))
  const fixed = axes.filter((axis) => axis.choices.length === 1).map((axis) => axis.choices[0])
  const swept = axes.filter((axis) => axis.choices.length > 1)
  const named = []
  for (const label of order) {
    const choices: Choice[] = []
    for (const [key, setting] of Object.entries(study.variants?.[label] ?? {})) {
      if (swept.some((axis) => axis.key === key))
        throw new InputError(`variants.${label}.${key}: that option is also swept; set it in one place.`)
      choices.push(await reader.choice(key, setting).catch((error) => within(`variants.${label}`, error)))
    }
    named.push({ label, choices })
  }
  // A game with no bot of its own has random players until its default one has been picked.
  const asked = study.bots ?? benchmarkBot(info)
  const bots: BotSpec[] = []
  for (const each of [asked].flat()) bots.push(await bot(each))
  if (bots.length === 0) throw new InputError('--bots: the list is empty; name one or more.')
  return { ...fields, bots, namesBots: study.bots !== undefined, axes, fixed, swept, named }
}
