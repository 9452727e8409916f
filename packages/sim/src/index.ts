import { MOST_WORKERS } from './node/threads.ts'
import { ask } from './questions/ask.ts'
import type { Result } from './schema/result.ts'
import { checkStudy } from './study/schema.ts'
import type { RunSettings, Study } from './study/study.ts'
import { parseCount } from './text/values.ts'

export { render } from './report/render.ts'
export type { Result, VariantResult } from './schema/result.ts'
export type { Estimate } from './statistics/intervals.ts'
export type { RunSettings, Study } from './study/study.ts'
export { InputError, RunError } from './text/errors.ts'

/** Answers a study's question, with the result that `--json` prints. It throws `InputError` or `RunError`. */
export async function run(study: Study, settings: RunSettings = {}): Promise<Result> {
  if (settings.workers !== undefined) parseCount('workers', String(settings.workers), 1, MOST_WORKERS)
  return ask(checkStudy(study), settings)
}
