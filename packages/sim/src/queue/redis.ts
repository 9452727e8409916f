import { Redis } from 'ioredis'
import { InputError, messageOf, RunError } from '../text/errors.ts'
import { PREFIX, RUNS } from './protocol.ts'

const CONNECT_MS = 3000

/** A connection to a Redis. Nothing that it says holds the URL's password. */
export class Link {
  /** The URL without its user, password and settings. */
  readonly where: string
  private readonly secrets: string[]

  constructor(private readonly url: string) {
    const parsed = URL.canParse(url) ? new URL(url) : undefined
    const refusal = new InputError(
      '--queue: it must be a URL such as redis://:password@host:6379, or rediss:// for TLS. Write @, /, # and % in a password as %40, %2F, %23 and %25.',
    )
    if (
      !parsed ||
      !/^rediss?:$/.test(parsed.protocol) ||
      !parsed.hostname ||
      !/^\/?\d*$/.test(parsed.pathname) ||
      parsed.hash ||
      parsed.search.includes('@')
    )
      throw refusal
    this.where = `${parsed.protocol}//${parsed.host}`
    try {
      this.secrets = [
        parsed.password,
        decodeURIComponent(parsed.password),
        parsed.searchParams.get('password') ?? '',
      ].filter(Boolean)
    } catch {
      throw refusal
    }
  }

  /** An error's message, fit to print. */
  explain(error: unknown): string {
    const text = messageOf(error) || ((error as NodeJS.ErrnoException).code ?? 'no reason given')
    return this.secrets.reduce((safe, secret) => safe.replaceAll(secret, '***'), text)
  }

  /** Fails within seconds if there is no Redis; once connected, it reconnects for as long as it takes. */
  async connect(onNotice: (text: string) => void): Promise<Redis> {
    const redis = new Redis(this.url, {
      maxRetriesPerRequest: null,
      lazyConnect: true,
      connectTimeout: CONNECT_MS,
      retryStrategy: () => 250,
    })
    let reason: unknown
    redis.on('error', (error) => {
      reason ??= error
    })
    if (
      !(await within(
        CONNECT_MS,
        redis.connect().then(() => redis.ping()),
      ))
    ) {
      redis.disconnect()
      throw new RunError(
        `--queue: no Redis answers at ${this.where} (${this.explain(reason ?? 'it timed out')}). Start one, or check the address and the password.`,
      )
    }
    let lost = false
    redis.on('reconnecting', () => {
      if (!lost) onNotice(`Lost Redis at ${this.where}; waiting for it to come back.`)
      lost = true
    })
    redis.on('ready', () => {
      if (lost) onNotice('Redis is back.')
      lost = false
    })
    return redis
  }
}

/** Whether some work succeeds in time. A command waits for ever while Redis is down, so nothing may depend on one. */
export async function within(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, milliseconds, false)
  })
  return Promise.race([
    work.then(
      () => true,
      () => false,
    ),
    late,
  ]).finally(() => clearTimeout(timer))
}

/** Removes every trace of a run. */
export async function sweepAway(redis: Redis, run: string): Promise<void> {
  let cursor = '0'
  do {
    const [next, keys] = await redis.scan(cursor, 'MATCH', `${PREFIX}:${run}:*`, 'COUNT', 1000)
    if (keys.length > 0) await redis.unlink(keys)
    cursor = next
  } while (cursor !== '0')
  await redis.srem(RUNS, run)
}
