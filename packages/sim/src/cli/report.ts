import { readInput } from '../node/files.ts'
import { loadTally } from '../plan/tally.ts'
import { FILE_FORMATS } from '../report/render.ts'
import { summarise } from '../result/summarise.ts'
import { isCheckpoint, MOST_SAVED_BYTES, type Saved, savedIn } from '../run/checkpoint.ts'
import { partialNote } from '../run/runner.ts'
import { type Result, resultSchema } from '../schema/result.ts'
import { FORMAT } from '../schema/version.ts'
import { rounded } from '../statistics/digits.ts'
import { InputError } from '../text/errors.ts'
import { parseJson } from '../text/json.ts'
import { deliver } from './answer.ts'
import { type Arguments, expectWords } from './arguments.ts'
import { Outputs } from './output.ts'

/** A checkpoint's finished result, or else the stage that it had reached. */
function resultIn({ result, head, reading, stages, current = '' }: Saved): Result {
  if (result) return result
  const stage = stages[current]
  const variants = stage?.games ? summarise(reading, stage.plan, stage.tallies.map(loadTally)) : []
  return rounded({ ...head, variants, partial: true, notes: [partialNote(stage?.games ?? 0), ...head.notes] })
}

function readResult(path: string): Result {
  const json = parseJson(readInput(path, '.', MOST_SAVED_BYTES).toString())
  const found = isCheckpoint(json) ? resultIn(savedIn(json, path)) : json
  const format = (found as { format?: unknown } | undefined)?.format
  if (typeof format === 'number' && format > FORMAT)
    throw new InputError(
      `${path}: it has format ${format}, and this townsim reads up to format ${FORMAT}. Upgrade townsim.`,
    )
  const [issue] = resultSchema.safeParse(found).error?.issues ?? []
  // What was read is passed on, and not zod's copy, so that nothing in it is dropped or reordered.
  if (!issue) return found as Result
  const problem =
    json === undefined ? 'it is not whole JSON' : `${issue.path.join('.') || 'the file'}: ${issue.message}`
  throw new InputError(`${path}: it is not a townsim result (${problem}). Save one with --out result.json.`)
}

export async function report(given: Arguments): Promise<number> {
  expectWords({ ...given, words: [...given.words, ...Object.keys(given.options)] }, 1, 1)
  const outputs = new Outputs(given.out, FILE_FORMATS)
  const result = readResult(given.words[0] ?? '')
  outputs.spareInputs()
  if (given.flags.check !== undefined && !result.target)
    throw new InputError('--check: that result has no target to check against.')
  return deliver(result, given.flags, outputs)
}
