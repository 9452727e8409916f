import { ask } from './questions/ask.ts'
import type { Result } from './result/schema.ts'
import { MOST_WORKERS } from './run/threads.ts'
import { checkStudy } from './study/schema.ts'
import type { RunSettings, Study } from './study/study.ts'
import { parseCount } from './study/values.ts'

export { InputError, RunError } from './errors.ts'
export { render } from './report/render.ts'
export type { Result, VariantResult } from './result/schema.ts'
export type { Estimate } from './statistics/intervals.ts'
export type { RunSettings, Study } from './study/study.ts'

/** Answers a study's question, with the result that `--json` prints. It throws `InputError` or `RunError`. */
export async function run(study: Study, settings: RunSettings = {}): Promise<Result> {
  if (settings.workers !== undefined) parseCount('workers', String(settings.workers), 1, MOST_WORKERS)
  return ask(checkStudy(study), settings)
}
