import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Job, UnrecoverableError, Worker } from 'bullmq'
import type { Redis } from 'ioredis'
import { numbersText } from '../plan/numbers.ts'
import type { Batch, Source, TrainingTask } from '../plan/plan.ts'
import { saveTally } from '../plan/tally.ts'
import type { Host } from '../run/host.ts'
import { messageOf } from '../text/errors.ts'
import { parseJson } from '../text/json.ts'
import { counted } from '../text/words.ts'
import { checkJob, refusalOf } from './check-job.ts'
import { notice, noticeKey, PREFIX, RUNS, runId, workersKey } from './protocol.ts'
import { deleteRun, RedisLink, succeedsWithin } from './redis.ts'

const POLL_MS = 100
/** After any error, Redis is left alone for this long. */
const BACKOFF_MS = 1000
/** A job whose worker has died goes to another after about this long. Games play in threads, so a live lock is renewed. */
const LOCK_MS = 5000

/** Serves every run on a Redis that it is able to. */
class QueueWorker {
  private readonly id = randomUUID()
  /** By run: its BullMQ worker, or the reason for refusing it. */
  private readonly runs = new Map<string, Worker | string>()
  private beat = 0

  constructor(
    private readonly redis: Redis,
    private readonly modules: readonly Source[],
    private readonly host: Host,
    private readonly say: (text: string) => void,
    private readonly onRefusal: (error: unknown) => void,
  ) {}

  async poll(): Promise<void> {
    const { redis, runs } = this
    const listed = (await redis.smembers(RUNS)).filter((run) => runId.safeParse(run).success)
    for (const run of new Set([...listed, ...runs.keys()])) {
      const text = await redis.get(noticeKey(run))
      if (text === null) {
        await this.leave(run)
        // The last to go clears up, also after a run that was killed.
        if ((await redis.hlen(workersKey(run))) === 0 || !runs.has(run)) await this.clearUp(run)
        runs.delete(run)
        continue
      }
      // BullMQ starts by asking this, and does not recover if it is refused.
      if (!runs.has(run)) await redis.info('server')
      const role = runs.get(run) ?? this.join(run, text)
      runs.set(run, role)
      const refusal = typeof role === 'string' ? role : undefined
      const presence = { threads: this.host.taskRunner.threads, beat: ++this.beat, refusal }
      await redis.hset(workersKey(run), this.id, JSON.stringify(presence))
    }
  }

  async leaveAll(): Promise<void> {
    await Promise.all([...this.runs.keys()].map((run) => this.leave(run)))
  }

  private async clearUp(run: string): Promise<void> {
    if (!(await this.redis.exists(noticeKey(run)))) await deleteRun(this.redis, run)
  }

  private async leave(run: string): Promise<void> {
    const role = this.runs.get(run)
    if (role instanceof Worker) await role.close(true)
    await this.redis.hdel(workersKey(run), this.id)
  }

  private join(run: string, text: string): Worker | string {
    const { data } = notice.safeParse(parseJson(text))
    const refusal = data ? refusalOf(data.build, data.modules, this.modules) : 'its notice is of another version'
    this.say(refusal ? `Refusing run ${run.slice(0, 8)}: ${refusal}.` : `Serving run ${run.slice(0, 8)}.`)
    if (refusal) return refusal
    const worker: Worker = new Worker(
      run,
      (job: Job) => this.play(job, () => this.runs.get(run) === worker && !worker.closing),
      {
        connection: this.redis,
        prefix: PREFIX,
        // One more than the threads, so that the next batch is here when one ends.
        concurrency: this.host.taskRunner.threads + 1,
        lockDuration: LOCK_MS,
        stalledInterval: 1000,
        maxStalledCount: 1000,
        drainDelay: 1,
        runRetryDelay: 250,
      },
    )
    // After an error BullMQ would try again at once, for ever. So pause: at worst, the run sends a batch again.
    worker.on('error', (error) => {
      if (/NOPERM|NOAUTH|WRONGPASS/.test(messageOf(error))) {
        worker.close(true).catch(() => {})
        this.onRefusal(error)
      } else if (!worker.isPaused()) {
        const pause = Promise.all([worker.pause(true), sleep(BACKOFF_MS, undefined, { ref: false })])
        pause.then(() => worker.closing ?? worker.resume()).catch(() => {})
      }
    })
    return worker
  }

  private async answer(work: Batch | TrainingTask): Promise<object> {
    const { taskRunner } = this.host
    if ('pact' in work) {
      const { shape, numbers } = await taskRunner.run('practise', work, { large: true })
      return { shape, numbers: numbersText(numbers) }
    }
    const { tallies, seconds } = await taskRunner.run('playBatch', work, { large: true })
    return { seconds, tallies: tallies.map(saveTally) }
  }

  private async play(job: Job, isWanted: () => boolean): Promise<object> {
    try {
      const answer = await this.answer(await checkJob(job.data, this.modules, this.host))
      if (isWanted()) return answer
    } catch (error) {
      if (isWanted()) {
        this.say(messageOf(error))
        throw new UnrecoverableError(messageOf(error))
      }
    }
    // A batch cut short by leaving has no answer: its lock lapses, and another worker takes it.
    return new Promise(() => {})
  }
}

/** Plays batches for any run until the signal is given. It plays no module but those named here. */
export async function serve(
  url: string,
  paths: string[],
  host: Host,
  say: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const modules = await Promise.all(paths.map((path) => host.findModule(path, '.')))
  const link = new RedisLink(url)
  const denied = new AbortController()
  const redis = await link.connect(say, (error) => denied.abort(error))
  const onRefusal = (error: unknown): void => denied.abort(link.refusal(error))
  const worker = new QueueWorker(redis, modules, host, say, onRefusal)
  const stop = AbortSignal.any([signal, denied.signal])
  say(`Ready at ${link.where} with ${counted(host.taskRunner.threads, 'threads')}.`)
  const keepPolling = async (): Promise<void> => {
    for (let told = ''; !stop.aborted; await sleep(POLL_MS)) {
      try {
        await worker.poll()
        told = ''
      } catch (error) {
        if (/^(NOPERM|NOAUTH|WRONGPASS)/.test(messageOf(error))) onRefusal(error)
        else if (told !== link.explain(error) && !stop.aborted) say(`Redis: ${link.explain(error)}`)
        told = link.explain(error)
        await sleep(BACKOFF_MS, undefined, { ref: false })
      }
    }
  }
  void keepPolling()
  if (!stop.aborted) await once(stop, 'abort')
  await succeedsWithin(800, worker.leaveAll())
  link.close(redis)
  denied.signal.throwIfAborted()
}
