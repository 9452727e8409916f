import { MachineError } from '@townsim/bots/learning/kernels'
import { type Batch, modulesIn, type Source } from '../plan/plan.ts'
import { InputError, RunError } from '../text/errors.ts'
import { listed } from '../text/words.ts'
import { advanceQuestion, explain, proposeRanges, proposeTrials, record } from './answers.ts'
import { playBatch } from './batch.ts'
import { blame } from './blame.ts'
import { listCards } from './cards/list.ts'
import { weighChances } from './chances.ts'
import { checkRules } from './check-rules.ts'
import { checkWork, completeText, openSheet } from './editing.ts'
import { listEdits } from './edits.ts'
import { findGame } from './find-game.ts'
import { GAME, type Heartbeat, newHeartbeat, STARTED } from './heartbeat.ts'
import { gatherNotes, inspectBot, inspectGame } from './inspect.ts'
import type { Context, Loader } from './loader.ts'
import { paceTerms } from './pace.ts'
import { hasChoices, listSimpleStrategies } from './random-survey.ts'
import { rehearse } from './rehearsal.ts'
import { findLeak } from './screening.ts'
import { settleDrafts } from './settle.ts'
import { declareFigures, describeSheets, readSheet, rewriteSheet } from './sheets.ts'
import { takeTurn, tellGame } from './story.ts'
import { thrownText } from './thrown.ts'
import { keepModel, listDeviators, practise, startTraining } from './training.ts'

/** Everything that runs a game's or a bot's code, and so may have to happen in a worker thread. */
const TASKS = {
  inspectGame,
  inspectBot,
  gatherNotes,
  readSheet,
  declareFigures,
  describeSheets,
  rewriteSheet,
  openSheet,
  checkWork,
  completeText,
  listEdits,
  listCards,
  record,
  paceTerms,
  findGame,
  proposeRanges,
  settleDrafts,
  checkRules,
  rehearse,
  playBatch,
  startTraining,
  practise,
  keepModel,
  listDeviators,
  listSimpleStrategies,
  hasChoices,
  findLeak,
  tellGame,
  takeTurn,
  weighChances,
  proposeTrials,
  explain,
  advanceQuestion,
}

export type TaskName = keyof typeof TASKS
export type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0] & { readonly game: Source }
export type Output<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>

export interface Task<Name extends TaskName = TaskName> {
  readonly name: Name
  readonly input: Input<Name>
  readonly heartbeat: Heartbeat
}

/** Wherever tasks get done. */
export interface TaskRunner {
  /** How many can run at once. */
  readonly threads: number
  /** A `large` task is worth a thread of its own, even if all its code is built in. */
  run<Name extends TaskName>(
    name: Name,
    input: Input<Name>,
    how?: { large?: boolean; heartbeat?: Heartbeat },
  ): Promise<Output<Name>>
  close(): Promise<void>
}

/** Errors lose their class between threads, so they travel as data. */
export type Reply<Name extends TaskName> = { output: Output<Name> } | { problem: string; isInput: boolean }

/**
 * The user's modules that a task runs. For a task that inspects a bot, the bot comes first, so that an error names it.
 */
export function modulesOf(input: Input<TaskName>): Source[] {
  if ('bot' in input) return [...modulesIn(input.bot, []), ...modulesIn(input.game, [])]
  return modulesIn(input.game, 'variants' in input ? input.variants : 'drafts' in input ? input.drafts : [])
}

/** The message for a task that went wrong in this way, at the point that its heartbeat shows. */
export function failure({ name, input, heartbeat }: Task, what: string): string {
  if ('pact' in input)
    return `${listed(modulesOf(input).map((source) => source.name)) || input.game.name} failed while a player was being trained: ${what}`
  if ('variants' in input && heartbeat[GAME] > 0) return blame(input as Batch, input.variants, heartbeat, what)
  return `${(modulesOf(input)[0] ?? input.game).name} failed ${name === 'explain' || name === 'advanceQuestion' ? 'while answering' : 'before any game was played'}: ${what}`
}

export async function perform<Name extends TaskName>(
  task: Task<Name>,
  loader: Loader,
  pause?: Context['pause'],
): Promise<Reply<Name>> {
  const run = TASKS[task.name] as (input: Input<Name>, context: Context) => Promise<Output<Name>>
  const { input, heartbeat } = task
  heartbeat[STARTED] = 1
  try {
    const kit = await loader.kit(input.game)
    return { output: await run(input, { kit, houses: await loader.houses(input.game, kit), loader, heartbeat, pause }) }
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message, isInput: true }
    if (error instanceof MachineError) return { problem: error.message, isInput: false }
    const loading = error instanceof RunError && heartbeat[GAME] === 0
    return {
      problem: loading ? error.message : failure(task, thrownText(error, modulesOf(input).length > 0)),
      isInput: false,
    }
  }
}

export function unwrap<Name extends TaskName>(reply: Reply<Name>): Output<Name> {
  if ('output' in reply) return reply.output
  throw reply.isInput ? new InputError(reply.problem) : new RunError(reply.problem)
}

/** Performs every task in the calling thread. `nextTurn` waits for a turn of its event loop. */
export function inThisThread(loader: Loader, nextTurn: () => Promise<void>): TaskRunner {
  let closed = false
  const pause = async (): Promise<void> => {
    await nextTurn()
    if (closed) throw new RunError('The run has been stopped.')
  }
  return {
    threads: 1,
    async run<Name extends TaskName>(
      name: Name,
      input: Input<Name>,
      { heartbeat = newHeartbeat() } = {},
    ): Promise<Output<Name>> {
      return unwrap(await perform({ name, input, heartbeat }, loader, pause))
    },
    async close() {
      closed = true
    },
  }
}
