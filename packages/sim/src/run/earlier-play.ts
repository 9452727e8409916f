import type { Options } from '@townsim/engine/options'
import type { Plan, Source } from '../plan/plan.ts'
import { isSavedBot } from '../plan/plan.ts'
import { MOST_SAVED_BYTES } from '../schema/packing.ts'
import { PLAY_VERSION } from '../schema/version.ts'
import { textIn } from '../sheets/text.ts'
import type { Files } from '../study/files.ts'

/** In a module's text: the searches, and what declares a goal or teams. */
const TOUCHED = /\b(mcts|expert)\b|(?<!\.)\bflat\b|\.flat\b(?!\()|\bteam\b|\bgoal\s*:\s*['"`]score/
/** And what may seat an expert or a saved bot. */
const LEARNED = /\b(expert|loadBot)\b/

/** What a checkpoint says of its games. */
interface PlaySoFar {
  readonly playVersion: number
  readonly stages: Readonly<Record<string, { readonly plan: Plan }>>
  readonly trainings?: object
}

/**
 * Whether a checkpoint's games can be joined by today's. Versions 3 and 4 differ only in training, in trained players
 * and in the expert. Version 1 differs only in the searches, in how planners play where a spent die serves no claim,
 * and in what is counted of teams and of play for score.
 */
export function playsAlike(
  { playVersion, stages, trainings }: PlaySoFar,
  modules: readonly Source[],
  files: Files,
): boolean {
  if (![1, 3, 4].includes(playVersion)) return playVersion === PLAY_VERSION
  const plans = Object.values(stages).map(({ plan }) => plan)
  const bots = plans.flatMap(({ variants }) => variants.flatMap((variant) => variant.bots))
  const mentions = (words: RegExp): boolean =>
    modules
      .flatMap((module) => module.files ?? module.path ?? [])
      .filter((path) => /\.[cm]?[jt]s$/.test(path) && files.isFile(path))
      .some((path) => words.test(textIn(files.read(path, '.', MOST_SAVED_BYTES))))
  if (playVersion !== 1)
    return (
      trainings === undefined &&
      !bots.some(({ name, training }) => name === 'expert' || training || isSavedBot(name)) &&
      !mentions(LEARNED)
    )
  return (
    !bots.some(({ name }) => ['mcts', 'flat', 'expert'].includes(name)) &&
    !plans.some(({ variants }) =>
      variants.some(
        ({ options, bots }) =>
          options['quest.die'] === 'unspent' && bots.some(({ name }) => name !== 'random' && name !== 'greedy'),
      ),
    ) &&
    !mentions(TOUCHED)
  )
}

/** Options that the built-in games have gained since format 1, at the values that play as they did without them. */
const LATER_OPTIONS: Options = { 'start.inn': false, house: 'none', handicap: 0, ground: 0 }

/** A plan as an earlier release would have written it. */
export function withoutLaterOptions(plan: Plan): Plan {
  const earlier = (options: Options): Options =>
    Object.fromEntries(Object.entries(options).filter(([key, value]) => LATER_OPTIONS[key] !== value))
  return { ...plan, variants: plan.variants.map((variant) => ({ ...variant, options: earlier(variant.options) })) }
}
