import type { Model } from '@townsim/bots/learning/learner'
import type { SavedBot, Weakness } from '@townsim/bots/learning/saved'
import type { Declaration, Options } from '@townsim/engine/options'
import { declaredAmong } from '@townsim/engine/options'
import { sha256 } from '../plan/key.ts'
import type { BotSpec, Source, Variant } from '../plan/plan.ts'
import { type House, hasOwnBot, housesInPlay, isUsers } from '../plan/plan.ts'
import { listed, someOf } from '../text/words.ts'
import type { Session } from './session.ts'

type Tried = Omit<SavedBot, 'model'>

/** The bot that plays a model. */
export function botFor(model: Model): BotSpec {
  return { name: 'trained.json', label: 'the trained player', settings: { blunder: 0 }, model }
}

/** Why a saved bot failed its trial, if it did. */
export function weaknessOf({ info }: Session, { traits }: Variant, saved: Tried): Weakness | null {
  const { strength, training, weakness } = saved
  if (weakness !== undefined || !strength) return weakness ?? null
  // A file of version 0.1.0 has only its strength, which in a plain game with no bot was measured against a search.
  const isAgainstRandom =
    training.against.length > 0 ? training.against.join() === 'random' : !hasOwnBot(info) && !traits?.isPlain
  const hasFailed = strength.answer === 'weaker' || (strength.answer === 'level' && isAgainstRandom)
  return hasFailed ? { reason: strength.text, text: strength.text } : null
}

/** What must be said of a learned player that did not win its trial. */
export function trialWarnings(name: string, { strength }: Tried, weakness: Weakness | null): string[] {
  if (weakness)
    return [`The player ${name} ${weakness.text}. No verdict rests on it: train it for longer, or seat another.`]
  return strength?.answer === 'level' ? [`The player ${name} ${strength.text}.`] : []
}

/** A hash of the users' modules that make a variant's rules: the game and its house rules. */
export function rulesHash(game: Source, options: Options): string | undefined {
  return (
    [game, ...housesInPlay(game, options)]
      .flatMap(({ hash, path, text }: Partial<House>) => (text === undefined ? path && hash : sha256(text)) ?? [])
      .join() || undefined
  )
}

/** Warnings for a saved bot that was trained on other options or other rules. It still plays, if its model fits. */
export function cautionsOn(session: Session, variant: Variant, { saved, name }: BotSpec): string[] {
  if (!saved) return []
  const { info, game } = session
  const { options } = variant
  // An option that the saved bot does not name was at its default.
  const then = (key: string, { default: usual, perSeat }: Declaration): unknown =>
    saved.options[key] ?? (perSeat ? undefined : usual)
  const others = declaredAmong(info.options, { ...saved.options, ...options }).flatMap(([key, declared]) => {
    const was = then(key, declared)
    if (declared.kind === 'assumption' || JSON.stringify(was) === JSON.stringify(options[key])) return []
    return [was === undefined ? `no ${key}` : typeof was === 'object' ? `another ${key}` : `${key}=${was}`]
  })
  const cure = 'and may play badly here. --bots learned trains for each variant.'
  const now = rulesHash(game, options)
  const isStale = saved.module && now && saved.module !== now
  const changed = listed([...[game].filter(isUsers), ...housesInPlay(game, options)].map((source) => source.name))
  return [
    ...(others.length > 0 ? [`${name} was trained for ${someOf(others, 4)}, ${cure}`] : []),
    ...trialWarnings(name, saved, weaknessOf(session, variant, saved)),
    ...(isStale ? [`${name} was trained before ${changed}, or a file that it loads, was last changed, ${cure}`] : []),
  ]
}
