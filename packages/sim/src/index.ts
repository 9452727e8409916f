import type { GridsAnswer } from './games/adventure-town/grids.ts'
import { KITS } from './games/registry.ts'
import { withHost } from './host.ts'
import { DiskFiles } from './node/files.ts'
import { MOST_WORKERS } from './node/threads.ts'
import type { Source } from './plan/plan.ts'
import { ANY_GAME_BOTS } from './play/loader.ts'
import { ask } from './questions/ask.ts'
import type { GENERAL } from './questions/list.ts'
import type { Answer, Stored } from './schema/conclusion.ts'
import type { Result as AnyResult } from './schema/result.ts'
import type { WithValues } from './study/handed-in.ts'
import { takeValues } from './study/handed-in.ts'
import type { Study as AnyStudy, RunSettings } from './study/study.ts'
import { InputError } from './text/errors.ts'
import { parseCount } from './text/values.ts'

export { adventureTownKit } from './games/adventure-town/kit.ts'
export { render } from './games/catalogue.ts'
export { numbertownKit } from './games/numbertown/kit.ts'
export * from './kit/index.ts'
export type { Question as OwnQuestion } from './kit/question.ts'
export { readCards } from './node/read-cards.ts'
export type { VariantResult } from './schema/result.ts'
export type { RunSettings } from './study/study.ts'
export { RunError } from './text/errors.ts'

/** A question, as data: what a study file holds, and what a command line says. */
export interface Study extends AnyStudy {
  /** For `grids`: how many to generate. */
  readonly candidates?: number | string
  /** For `exploit`: the games to train each strategy on. */
  readonly training?: number | string
}

type AnswerTo<Asked> = Asked extends { ask(inquiry: never): Promise<{ answer: infer A extends Answer }> }
  ? Stored<A>
  : never

type Answers = { [Name in keyof typeof GENERAL]?: AnswerTo<(typeof GENERAL)[Name]> }

/** What `--json` prints. Each question has its answer under its name. */
export interface Result extends AnyResult, Answers {
  grids?: Stored<GridsAnswer>
}

/**
 * Answers a study's question, or throws `InputError` or `RunError`. If the game or any bot is a value, and not a name
 * or a path, every game is played in the calling thread.
 */
export async function run(study: Study | WithValues<Study>, settings: RunSettings = {}): Promise<Result> {
  if (settings.workers !== undefined) parseCount('workers', String(settings.workers), 1, MOST_WORKERS)
  const { STUDY_SCHEMA } = await import('./games/study-schema.ts')
  const { found, values } = takeValues(study ?? {}, KITS, ANY_GAME_BOTS)
  const nameOf = (each: string | Source): string => (typeof each === 'object' ? each?.name : each)
  const names = { game: nameOf(found.game), bots: Array.isArray(found.bots) ? found.bots.map(nameOf) : found.bots }
  const checked = STUDY_SCHEMA.check(values.size > 0 ? { ...study, ...names } : study)
  const lasting = (['checkpoint', 'queue'] as const).find((name) => values.size > 0 && settings[name] !== undefined)
  if (lasting)
    throw new InputError(
      `${lasting}: a game or a bot that is a value lives only in this program. Give its module's path.`,
    )
  return withHost(new DiskFiles(process.cwd()), { ...settings, values }, (host) =>
    ask({ ...checked, ...found }, settings, host),
  )
}
