import { setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { InputError, messageOf, RunError } from '../text/errors.ts'
import { type Address, addressOf, PASSWORD_VARIABLE } from './address.ts'
import { PREFIX, RUNS } from './protocol.ts'

const CONNECT_MS = 3000
/** A Redis that takes this long over a PING is said to have stopped answering. */
const SILENCE_MS = 5000

/** Whether Redis refused a command for good. Errors that pass, as during a restart, do not count. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === 'ReplyError' && !/^(LOADING|NOSCRIPT|BUSY)/.test(error.message)
}

function isWrongPassword(error: unknown): boolean {
  return isRefusal(error) && /WRONGPASS|NOAUTH|password/.test(messageOf(error))
}

/** Why BullMQ cannot work with the Redis that gave this INFO, if it cannot. */
export function whyUnsuitable(info: string): string | undefined {
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1]
  const [version = '', policy = 'noeviction'] = [field('redis_version'), field('maxmemory_policy')]
  if (Number.parseInt(version, 10) < 5) return `has version ${version}. Install 6.2 or later`
  if (field('cluster_enabled') === '1')
    return 'is part of a cluster, which spreads the keys of a queue. Use a single Redis'
  if (field('redis_mode') === 'sentinel' || field('role') === 'slave')
    return 'is a replica or a sentinel, which takes no work. Give the address of the master'
  if (policy !== 'noeviction')
    return `may drop the keys of a queue: its maxmemory-policy is ${policy}. Set that to noeviction`
  return undefined
}

/** A connection to a Redis. Its messages never contain the password. */
export class RedisLink {
  /** The URL without its user, password and settings. */
  readonly where: string
  private readonly address: Address
  private closed = false

  constructor(url: string) {
    this.address = addressOf(url)
    this.where = this.address.where
  }

  /** An error's message, fit to print. */
  explain(error: unknown): string {
    const text = messageOf(error) || ((error as NodeJS.ErrnoException).code ?? 'no reason given')
    return this.address.secrets.reduce((safe, secret) => safe.replaceAll(secret, '***'), text)
  }

  /**
   * Fails within seconds if there is no Redis, or it denies what a queue needs. Once connected, it reconnects for as
   * long as it takes, and calls `onDenied` if Redis no longer lets it in.
   */
  async connect(onNotice: (text: string) => void, onDenied: (error: RunError) => void): Promise<Redis> {
    const { options } = this.address
    const redis = new Redis({
      ...options,
      maxRetriesPerRequest: null,
      lazyConnect: true,
      connectTimeout: CONNECT_MS,
      // A Redis that has fallen silent will not close its end either.
      disconnectTimeout: 100,
      retryStrategy: () => 250,
    })
    let reason: unknown
    redis.on('error', (error) => {
      reason ??= error
    })
    const handshake = redis.connect().then(async () => {
      const unsuitable = whyUnsuitable(await redis.info())
      if (unsuitable) throw new InputError(`--queue: Redis at ${this.where} ${unsuitable}.`)
      // ioredis carries on in database 0 if there is no such database.
      if (options.db > 0)
        await redis.select(options.db).catch((error) => {
          const cure = `Take /${options.db} off the URL, or give a lower number`
          throw new InputError(
            `--queue: Redis at ${this.where} has no database ${options.db} (${this.explain(error)}). ${cure}.`,
          )
        })
      await redis.eval('return 1', 0)
    })
    handshake.catch((error) => {
      reason = error instanceof InputError ? error : (reason ?? error)
    })
    if (!(await succeedsWithin(CONNECT_MS, handshake))) {
      redis.disconnect()
      if (reason instanceof InputError) throw reason
      if (isWrongPassword(reason))
        throw new RunError(
          `--queue: Redis at ${this.where} does not let us in (${this.explain(reason)}). Put its password in ${PASSWORD_VARIABLE}.`,
        )
      throw isRefusal(reason)
        ? this.refusal(reason)
        : new RunError(
            `--queue: no Redis answers at ${this.where} (${this.explain(reason ?? 'it timed out')}). Start one, or check the address.`,
          )
    }
    redis.on('error', (error) => isRefusal(error) && onDenied(this.refusal(error)))
    void this.watch(redis, onNotice, onDenied)
    return redis
  }

  refusal(error: unknown): RunError {
    const cure = /NOPERM|unknown command/.test(messageOf(error))
      ? ` Its user needs all commands, INFO and EVAL among them, on the keys ${PREFIX}:*.`
      : isWrongPassword(error)
        ? ' Its password has changed; give the new one.'
        : ''
    return new RunError(
      `--queue: Redis at ${this.where} refused the work: ${this.explain(error).replace(/\.?$/, '.')}${cure}`,
    )
  }

  /** Reports when Redis disconnects, stops answering or comes back, until the connection is closed. */
  private async watch(
    redis: Redis,
    onNotice: (text: string) => void,
    onDenied: (error: RunError) => void,
  ): Promise<void> {
    let isAway = false
    const tell = (away: boolean, text: string): void => {
      if (away !== isAway && !this.closed) onNotice(text)
      isAway = away
    }
    redis.on('reconnecting', () => tell(true, `Lost Redis at ${this.where}; waiting for it to come back.`))
    redis.on('ready', () => tell(false, 'Redis is back.'))
    while (!this.closed) {
      const silent = `Redis at ${this.where} has stopped answering; waiting for it.`
      const timer = setTimeout(tell, SILENCE_MS, true, silent).unref()
      try {
        await redis.ping()
        tell(false, 'Redis is back.')
      } catch (error) {
        if (isRefusal(error)) onDenied(this.refusal(error))
      }
      clearTimeout(timer)
      await sleep(1000, undefined, { ref: false })
    }
  }

  close(redis: Redis): void {
    this.closed = true
    redis.disconnect()
  }
}

/** Whether some work succeeds in time. A command waits for ever while Redis is down, so nothing may depend on one. */
export async function succeedsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, milliseconds, false)
  })
  const succeeds = work.then(
    () => true,
    () => false,
  )
  return Promise.race([succeeds, late]).finally(() => clearTimeout(timer))
}

/** Removes every trace of a run. */
export async function deleteRun(redis: Redis, run: string): Promise<void> {
  let cursor = '0'
  do {
    const [next, keys] = await redis.scan(cursor, 'MATCH', `${PREFIX}:${run}:*`, 'COUNT', 1000)
    if (keys.length > 0) await redis.unlink(keys)
    cursor = next
  } while (cursor !== '0')
  await redis.srem(RUNS, run)
}
