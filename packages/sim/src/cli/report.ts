import { documentOf, questionOf } from '../games/catalogue.ts'
import { loadTally } from '../plan/tally.ts'
import { conclusionsOn, isOfAnswer, ranked } from '../result/conclusions.ts'
import { NO_TABLE } from '../result/difficulty.ts'
import { checkLively } from '../result/lively.ts'
import { conclusionsOf } from '../result/migration.ts'
import { summarise } from '../result/summarise.ts'
import { rejudged } from '../result/verdict.ts'
import { isCheckpoint, readSaved, type Saved, savedIn } from '../run/checkpoint.ts'
import { partialNote } from '../run/runner.ts'
import { answerOf } from '../schema/conclusion.ts'
import { PACKED_FORMAT } from '../schema/packing.ts'
import { type Result, resultSchema, storedAnswerSchema } from '../schema/result.ts'
import { rounded } from '../statistics/digits.ts'
import type { Files } from '../study/files.ts'
import { parseTarget } from '../study/target.ts'
import { InputError } from '../text/errors.ts'
import { listed, shellWord } from '../text/words.ts'
import { deliver } from './answer.ts'
import { type Arguments, expectWords } from './arguments.ts'
import { resultOutputs } from './output.ts'
import type { Terminal } from './terminal.ts'

const REJUDGED = ['run', 'sweep', 'why']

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
    for (const part of result.parts ?? [result]) {
      storedAnswerSchema.optional().parse(answerOf(part))
      documentOf(part)
    }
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

/** The same games, judged against another target. What was asked about the old one goes. */
function against(result: Result, text: string): Result {
  const { parts, command, variants, title, confidence } = result
  if (parts) {
    const judged = parts.map((part) => (REJUDGED.includes(part.command) ? against(part, text) : part))
    const conclusions = ranked(judged.flatMap((part) => conclusionsOf(part, questionOf(part))))
    return { ...result, parts: judged, conclusions, reproduce: undefined }
  }
  if (!REJUDGED.includes(command) || variants.length === 0)
    throw new InputError(
      `--target: only the games of ${listed(REJUDGED)} can be judged again. Ask ${command} afresh, with that target.`,
    )
  const [{ length, pace, tableWins, lively }] = variants
  const target = parseTarget(text, length.unit)
  if (target.kind === 'length' && target.unit !== length.unit && !pace)
    throw new InputError(`--target: ${title} has no pace, so it has no minutes. Give the target in ${length.unit}.`)
  if (target.kind === 'win' && !tableWins) throw new InputError(`--target: ${NO_TABLE}.`)
  if (target.kind === 'lively') checkLively(target, lively?.bounds, `this result for ${title}`)
  const isSimple = result.reproduce && !result.reproduce.startsWith('townsim study ')
  const judged: Result = {
    ...result,
    target,
    variants: variants.map((variant) => rejudged(variant, target, confidence)),
    description: undefined,
    secondOpinion: undefined,
    readings: undefined,
    notes: [
      ...result.notes,
      'These saved games were judged against a new target, which no other players or readings of the rules were tried against.',
    ],
    reproduce: isSimple
      ? `${result.reproduce?.replace(/ --target (\S+|"[^"]*"|'[^']*')/, '')} --target ${shellWord(target.text)}`
      : undefined,
  }
  const question = questionOf(result)
  const own = conclusionsOf(result, question).filter(isOfAnswer)
  return rounded({ ...judged, conclusions: conclusionsOn(judged, question, own) })
}

export async function report(given: Arguments, terminal: Terminal): Promise<number> {
  expectWords({ ...given, words: [...given.words, ...Object.keys(given.options)] }, 1, 1)
  const outputs = resultOutputs(terminal, given.out)
  const saved = readResult(terminal.files, given.words[0] ?? '')
  const result = given.flags.target === undefined ? saved : against(saved, given.flags.target)
  outputs.spareInputs()
  if (
    given.flags.check !== undefined &&
    !(result.parts ?? [result]).some((part) => part.target ?? questionOf(part).needsNoTarget)
  )
    throw new InputError('--check: that result has no target to check against.')
  return deliver(result, given.flags, outputs, terminal)
}
