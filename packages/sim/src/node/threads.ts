import type { Piscina } from 'piscina'
import type { Source } from '../plan/plan.ts'
import { newHeartbeat } from '../play/heartbeat.ts'
import type { TaskRunner } from '../play/tasks.ts'
import { failure, type Input, modulesOf, type Output, type Task, type TaskName, unwrap } from '../play/tasks.ts'
import { PATIENCE, usualPatience, watch } from '../play/watchdog.ts'
import { messageOf, RunError } from '../text/errors.ts'
import type { DryRun, Performed } from './worker.ts'

export const MOST_WORKERS = 256

/** Runs tasks, in worker threads that start when first needed. A user's module never runs anywhere else. */
export class ThreadPool implements TaskRunner {
  private pool: Promise<Piscina> | undefined
  private closed = false

  constructor(
    /** For tasks that are too small to be worth a thread. */
    private readonly here: TaskRunner,
    readonly threads: number,
    private readonly patience: number | undefined,
    /** Called with the files that users' code reads. */
    private readonly onRead: (files: readonly string[]) => void,
  ) {}

  async run<Name extends TaskName>(
    name: Name,
    input: Input<Name>,
    { large = false, heartbeat = newHeartbeat() } = {},
  ): Promise<Output<Name>> {
    const task = { name, input, heartbeat }
    const watched = modulesOf(input).length > 0
    if (!large && !watched) return this.here.run(name, input, { heartbeat })
    if (this.closed) throw new RunError('The run has been stopped.')
    this.pool ??= this.start()
    const pool = await this.pool
    const patience = watched ? (this.patience ?? usualPatience(input)) : undefined
    const reply = await performIn<Name>(pool, task, patience, (what) => failure(task as Task, what))
    this.onRead(reply.read)
    return unwrap(reply)
  }

  /** The files that a module reads in a dry run. That needs a new thread, in which nothing is loaded yet. */
  async filesReadBy(source: Source): Promise<string[]> {
    // The module will run in the usual pool next, which can start meanwhile.
    this.pool ??= this.start()
    const pool = await this.start()
    const explain = (what: string): string => `${source.name} failed before any game was played: ${what}`
    try {
      return (await performIn(pool, { source, heartbeat: newHeartbeat() }, this.patience ?? PATIENCE, explain)).read
    } finally {
      await pool.destroy()
    }
  }

  async close(): Promise<void> {
    this.closed = true
    await Promise.all([this.here.close(), (await this.pool)?.destroy()])
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import('piscina')
    const pool = new Piscina({
      filename: new URL('./worker.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: this.threads,
      idleTimeout: 2 ** 30,
      recordTiming: false,
      execArgv: [],
      // Play makes little garbage, and a small nursery keeps a long run's memory where a short one's is.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    })
    // If a thread dies, its task rejects, and that is where the error is reported.
    pool.on('error', () => {})
    return pool
  }
}

/** With `patience`, the job is ended once its heartbeat has stood still for so many seconds. */
async function performIn<Name extends TaskName>(
  pool: Piscina,
  job: Task<Name> | DryRun,
  patience: number | undefined,
  explain: (what: string) => string,
): Promise<Performed<Name>> {
  const stop = new AbortController()
  const watchdog = patience === undefined ? undefined : watch(job.heartbeat, patience, () => stop.abort())
  try {
    return await pool.run(job, watchdog ? { signal: stop.signal } : {})
  } catch (error) {
    const stuck = `it did not return within ${patience} s. Look for a loop with no end; or, if it is only slow, allow more with --patience`
    throw new RunError(explain(stop.signal.aborted ? stuck : `its thread died: ${messageOf(error)}`))
  } finally {
    clearInterval(watchdog)
  }
}
