import { presentationOf, questionOf } from '../games/catalogue.ts'
import { loadTally } from '../plan/tally.ts'
import { answerOf } from '../report/compose.ts'
import { summarise } from '../result/summarise.ts'
import { isCheckpoint, readSaved, type Saved, savedIn } from '../run/checkpoint.ts'
import { partialNote } from '../run/runner.ts'
import { PACKED_FORMAT } from '../schema/packing.ts'
import { ownAnswerSchema, type Result, resultSchema } from '../schema/result.ts'
import { rounded } from '../statistics/digits.ts'
import type { Files } from '../study/files.ts'
import { InputError } from '../text/errors.ts'
import { deliver } from './answer.ts'
import { type Arguments, expectWords } from './arguments.ts'
import { resultOutputs } from './output.ts'
import type { Terminal } from './terminal.ts'

/** A checkpoint's finished result, or else the stage that it had reached. */
function resultIn({ result, head, reading, stages, current = '' }: Saved): Result {
  if (result) return result
  const stage = stages[current]
  const variants = stage?.games ? summarise(reading, stage.plan, stage.tallies.map(loadTally)) : []
  return rounded({ ...head, variants, partial: true, notes: [partialNote(stage?.games ?? 0), ...head.notes] })
}

/** Why what was read is not a result that can be shown, if it is not. */
function problemWith(found: unknown): string | undefined {
  const [issue] = resultSchema.safeParse(found).error?.issues ?? []
  if (issue) return `${issue.path.join('.') || 'the file'}: ${issue.message}`
  const result = found as Result
  try {
    ownAnswerSchema.optional().parse(answerOf(result))
    presentationOf(result)
    return undefined
  } catch {
    return `${result.command}: it is not that question's answer`
  }
}

function readResult(files: Files, path: string): Result {
  const json = readSaved(files, path)
  const found = isCheckpoint(json) ? resultIn(savedIn(json, path)) : json
  const format = (found as { format?: unknown } | undefined)?.format
  if (typeof format === 'number' && format > PACKED_FORMAT)
    throw new InputError(
      `${path}: it has format ${format}, and this townsim reads up to format ${PACKED_FORMAT}. Upgrade townsim.`,
    )
  const problem = json === undefined ? 'it is not whole JSON' : problemWith(found)
  // What was read is passed on, and not zod's copy, so that nothing in it is dropped or reordered.
  if (!problem) return found as Result
  throw new InputError(`${path}: it is not a townsim result (${problem}). Save one with --out result.json.`)
}

export async function report(given: Arguments, terminal: Terminal): Promise<number> {
  expectWords({ ...given, words: [...given.words, ...Object.keys(given.options)] }, 1, 1)
  const outputs = resultOutputs(terminal, given.out)
  const result = readResult(terminal.files, given.words[0] ?? '')
  outputs.spareInputs()
  if (given.flags.check !== undefined && !result.target && !questionOf(result).fault)
    throw new InputError('--check: that result has no target to check against.')
  return deliver(result, given.flags, outputs, terminal)
}
