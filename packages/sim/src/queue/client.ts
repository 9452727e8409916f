import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { LearnedParameters } from '@townsim/bots/learning/learner'
import { Queue } from 'bullmq'
import type { Redis } from 'ioredis'
import { numbersIn, numbersText } from '../plan/numbers.ts'
import type { Batch, Source, TrainingTask } from '../plan/plan.ts'
import { loadTally } from '../plan/tally.ts'
import type { Played } from '../play/batch.ts'
import type { Executor } from '../run/schedule.ts'
import { RunError } from '../text/errors.ts'
import { parseJson } from '../text/json.ts'
import {
  BUILD,
  jobFor,
  NOTICE_MS,
  notice,
  noticeKey,
  PREFIX,
  PRESENCE_MS,
  presence,
  RUNS,
  reply,
  trainingReply,
  workersKey,
} from './protocol.ts'
import { deleteRun, isRefusal, RedisLink, succeedsWithin } from './redis.ts'

const POLL_MS = 30
const CHECK_MS = 500
/** How often to check that each outstanding job is in one of BullMQ's lists. */
const AUDIT_MS = 2000
/** How long a run waits with no worker before it says so. */
const SAY_AFTER_MS = 3000
/** How long it waits for its first worker before it fails. */
const GIVE_UP_MS = 20_000

interface Pending {
  readonly data: object
  resolve(answer: unknown): void
  reject(error: Error): void
}

/**
 * Plays batches through a Redis. Only the run knows which batches are pending: it takes the first answer to each, and
 * sends again any that Redis has lost, so each counts exactly once whatever happens to workers or to Redis.
 */
export class QueueClient implements Executor {
  private readonly id = randomUUID()
  private readonly queue: Queue
  private readonly pending = new Map<string, Pending>()
  private readonly workers = new Map<string, { beat: number; heardAt: number }>()
  private sent = 0
  private threads = 0
  private hasHadWorkers = false
  private workerSeenAt = performance.now()
  private hasSaidIdle = false
  private closed = false
  private failure: RunError | undefined
  private auditedAt = performance.now()
  private readonly serving: Promise<void>

  static async open(url: string, modules: Source[], onNotice: (text: string) => void): Promise<QueueClient> {
    const link = new RedisLink(url)
    const redis: Redis = await link.connect(onNotice, (error) => client.failAll(error))
    const client = new QueueClient(link, redis, modules, onNotice)
    return client
  }

  private constructor(
    private readonly link: RedisLink,
    private readonly redis: Redis,
    private readonly modules: Source[],
    private readonly onNotice: (text: string) => void,
  ) {
    this.queue = new Queue(this.id, { connection: redis, prefix: PREFIX, streams: { events: { maxLen: 100 } } })
    // RedisLink reports trouble with the connection.
    this.queue.on('error', () => {})
    this.serving = this.serve()
  }

  room(): number {
    return Math.max(2, 3 * this.threads)
  }

  async play(batch: Batch): Promise<Played> {
    const { data } = reply.safeParse(await this.submit(jobFor('batch', batch)))
    if (data?.tallies.length !== batch.variants.length)
      throw new RunError('--queue: a worker gave an answer that is not a tally.')
    return { seconds: data.seconds, tallies: data.tallies.map(loadTally) }
  }

  async practise(trainingBatch: TrainingTask): Promise<LearnedParameters> {
    const sent = { ...trainingBatch, numbers: numbersText(trainingBatch.numbers) }
    const { data } = trainingReply.safeParse(await this.submit(jobFor('trainingBatch', sent)))
    if (!data) throw new RunError('--queue: a worker gave an answer that is not a round of training.')
    return { shape: data.shape, numbers: numbersIn(data.numbers) }
  }

  /** Lets the workers go first, so that none writes to the queue after it has been cleared. */
  async close(): Promise<void> {
    const { redis, id } = this
    this.closed = true
    const leave = async (): Promise<void> => {
      await this.serving
      await redis.del(noticeKey(id))
      for (let waits = 0; waits < 50 && (await redis.hlen(workersKey(id))) > 0; waits++) await sleep(POLL_MS)
      await deleteRun(redis, id)
      await this.queue.close()
    }
    await succeedsWithin(redis.status === 'ready' && (await succeedsWithin(300, redis.ping())) ? 4000 : 0, leave())
    this.link.close(redis)
  }

  private submit(data: object): Promise<unknown> {
    const id = `batch-${++this.sent}`
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure)
      this.pending.set(id, { data, resolve, reject })
      // One that cannot be sent now is sent again with any others that are missing.
      this.send(id).catch(() => {})
    })
  }

  private async send(id: string): Promise<void> {
    const pending = this.pending.get(id)
    if (pending && !this.closed) await this.queue.add('batch', pending.data, { jobId: id })
  }

  private async serve(): Promise<void> {
    for (let checkedAt = -CHECK_MS; !this.closed; await sleep(POLL_MS)) {
      try {
        if (performance.now() - checkedAt >= (this.threads > 0 ? CHECK_MS : 100)) {
          checkedAt = performance.now()
          await this.check()
        }
        await this.collect()
      } catch (error) {
        if (isRefusal(error)) this.failAll(this.link.refusal(error))
      }
    }
  }

  private async collect(): Promise<void> {
    for (const job of await this.queue.getJobs(['completed', 'failed'])) {
      const pending = job?.id === undefined ? undefined : this.pending.get(job.id)
      if (pending) {
        this.pending.delete(job.id as string)
        if (job.failedReason) pending.reject(new RunError(job.failedReason))
        else pending.resolve(job.returnvalue)
      }
      await job?.remove().catch(() => {})
    }
  }

  /** A batch is lost if Redis has no record of it, or has one that is in none of the queue's lists. */
  private async resendLost(): Promise<void> {
    const { queue, redis } = this
    const isAudit = performance.now() > this.auditedAt + AUDIT_MS
    if (isAudit) this.auditedAt = performance.now()
    const resend = async (job: string): Promise<void> => {
      if (await redis.exists(queue.toKey(job))) {
        if (!isAudit || (await queue.getJobState(job)) !== 'unknown') return
        await queue.remove(job)
      }
      await this.send(job)
    }
    await Promise.all([...this.pending.keys()].map(resend))
  }

  /** Renews the notice, sends again what Redis has lost, and counts the workers. */
  private async check(): Promise<void> {
    const { redis, id } = this
    // Parsing drops this machine's paths from the modules.
    const ownNotice = JSON.stringify(notice.parse({ build: BUILD, modules: this.modules }))
    await redis.set(noticeKey(id), ownNotice, 'PX', NOTICE_MS)
    await redis.sadd(RUNS, id)
    await this.resendLost()

    const now = performance.now()
    const refusals = new Set<string>()
    this.threads = 0
    for (const [worker, text] of Object.entries(await redis.hgetall(workersKey(id)))) {
      const { data } = presence.safeParse(parseJson(text))
      if (data && data.beat !== this.workers.get(worker)?.beat)
        this.workers.set(worker, { beat: data.beat, heardAt: now })
      if (!data || now - (this.workers.get(worker)?.heardAt ?? 0) > PRESENCE_MS)
        await redis.hdel(workersKey(id), worker)
      else if (data.refusal) refusals.add(data.refusal)
      else this.threads += data.threads
    }
    if (this.threads > 0) {
      this.hasHadWorkers = true
      this.hasSaidIdle = false
      this.workerSeenAt = now
      return
    }
    const why = [...refusals].map((refusal) => ` A worker refuses this run: ${refusal}.`).join('')
    const idle =
      `No worker is serving ${this.link.where}.${why} Start one with: townsim worker --queue URL ${this.modules.map(({ name }) => name).join(' ')}`.trim()
    if (!this.hasHadWorkers && now - this.workerSeenAt > GIVE_UP_MS)
      this.failAll(new RunError(`--queue: gave up after ${GIVE_UP_MS / 1000} s. ${idle}`))
    else if (!this.hasSaidIdle && now - this.workerSeenAt > SAY_AFTER_MS) {
      this.hasSaidIdle = true
      this.onNotice(idle)
    }
  }

  private failAll(error: RunError): void {
    this.failure ??= error
    for (const pending of this.pending.values()) pending.reject(error)
    this.pending.clear()
  }
}
