import { ranked } from '../result/conclusions.ts'
import type { Result } from '../schema/result.ts'
import { rounded } from '../statistics/digits.ts'
import type { FoundStudy, SessionSettings } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { shellWord } from '../text/words.ts'

/** Asks each of a study's questions, which take from the study whatever they do not say themselves. */
export async function askAll(
  { questions = [], description, ...shared }: FoundStudy,
  ask: (study: FoundStudy, settings: SessionSettings) => Promise<Result>,
  settings: SessionSettings,
): Promise<Result> {
  const parts: Result[] = []
  const { typed = new Set(), checkpoint } = settings
  const untyped = (fields: object = {}): object =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => !typed.has(key)))
  for (const [index, own] of questions.entries()) {
    const study = {
      ...shared,
      ...untyped(own),
      options: { ...shared.options, ...untyped(own.options) },
      flags: { ...shared.flags, ...untyped(own.flags) },
    }
    const its = {
      ...settings,
      order: own.variants ? undefined : settings.order,
      checkpoint: checkpoint?.replace(/(\.[^./\\]*)?$/, `.${index + 1}$&`),
    }
    const part = await ask(study, its).catch((error) => {
      throw error instanceof InputError ? new InputError(`question ${index + 1}: ${error.message}`) : error
    })
    parts.push(part)
    if (part.partial) break
  }
  const [{ format, game, title, seed, confidence }] = parts
  const reproduce = settings.words && ['townsim', ...settings.words].map(shellWord).join(' ')
  const partial = parts.some((part) => part.partial) || undefined
  return rounded({
    format,
    command: 'study',
    game,
    title,
    description,
    seed,
    confidence,
    partial,
    conclusions: ranked(parts.flatMap(({ conclusions = [] }) => conclusions)),
    variants: [],
    parts,
    notes: [],
    reproduce,
  })
}
