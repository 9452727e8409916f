import { type Batch, modulesIn, type Source } from '../plan/plan.ts'
import { InputError, messageOf, RunError } from '../text/errors.ts'
import { playBatch } from './batch.ts'
import { blame, GAME, type Heartbeat, STARTED } from './heartbeat.ts'
import { inspectBot, inspectGame, settleDrafts } from './inspect.ts'
import { takeTurn, tellGame } from './story.ts'

/** Everything that runs a game's or a bot's code, and so may have to happen in a worker thread. */
const TASKS = { inspectGame, inspectBot, settleDrafts, playBatch, tellGame, takeTurn }

export type TaskName = keyof typeof TASKS
export type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0]
export type Output<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>

export interface Task<Name extends TaskName = TaskName> {
  readonly name: Name
  readonly input: Input<Name>
  readonly heartbeat: Heartbeat
}

/** Errors lose their class between threads, so they travel as data. */
export type Reply<Name extends TaskName> = { output: Output<Name> } | { problem: string; isInput: boolean }

/** The user's modules that a task runs. One that inspects a bot is laid at the bot's door first. */
export function modulesOf(input: Input<TaskName>): Source[] {
  if ('bot' in input) return modulesIn(input.bot, [{ bots: [input.game] }])
  return modulesIn(input.game, 'variants' in input ? input.variants : 'drafts' in input ? input.drafts : [])
}

/** The message for a task that went wrong in this way, at the point that its heartbeat shows. */
export function failure({ input, heartbeat }: Task, what: string): string {
  if ('variants' in input && heartbeat[GAME] > 0) return blame(input as Batch, input.variants, heartbeat, what)
  return `${(modulesOf(input)[0] ?? input.game).name} failed before any game was played: ${what}`
}

/** What was thrown and, for a fault in code, where. */
function describe(error: unknown): string {
  if (error instanceof RunError || !(error instanceof Error)) return messageOf(error)
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) ?? []
  const theirs = frames.filter((frame) => !frame.includes(new URL('.', import.meta.url).href))
  return [`it threw ${error.name}: ${error.message}`, ...(theirs[0] === frames[0] ? theirs : frames).slice(0, 3)].join(
    '\n',
  )
}

export async function perform<Name extends TaskName>(task: Task<Name>): Promise<Reply<Name>> {
  const run = TASKS[task.name] as (input: Input<Name>, heartbeat: Heartbeat) => Promise<Output<Name>>
  task.heartbeat[STARTED] = 1
  try {
    return { output: await run(task.input, task.heartbeat) }
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message, isInput: true }
    const loading = error instanceof RunError && task.heartbeat[GAME] === 0
    return { problem: loading ? error.message : failure(task, describe(error)), isInput: false }
  }
}

export function unwrap<Name extends TaskName>(reply: Reply<Name>): Output<Name> {
  if ('output' in reply) return reply.output
  throw reply.isInput ? new InputError(reply.problem) : new RunError(reply.problem)
}
