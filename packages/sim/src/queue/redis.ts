import { isIP } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { InputError, messageOf, RunError } from '../text/errors.ts'
import { PREFIX, RUNS } from './protocol.ts'

const CONNECT_MS = 3000
/** A Redis that takes this long over a PING is said to have stopped answering. */
const SILENCE_MS = 5000

/** Whether Redis itself refused something, in a way that will not pass by waiting as a restart does. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === 'ReplyError' && !/^(LOADING|NOSCRIPT|BUSY)/.test(error.message)
}

/** A connection to a Redis. Nothing that it says holds the URL's password. */
export class Link {
  /** The URL without its user, password and settings. */
  readonly where: string
  private readonly url: URL
  private closed = false
  private readonly secrets: string[]

  constructor(typed: string) {
    const parsed = URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined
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
    this.url = parsed
    this.where = `${parsed.protocol}//${parsed.host}`
    try {
      decodeURIComponent(parsed.username)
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

  /**
   * Fails within seconds if there is no Redis, or it denies what a queue needs. Once connected, it reconnects for as
   * long as it takes, and calls `onShutOut` if Redis no longer lets it in.
   */
  async connect(onNotice: (text: string) => void, onShutOut: (error: RunError) => void): Promise<Redis> {
    const { protocol, hostname, href } = this.url
    const host = hostname.replace(/^\[|\]$/g, '')
    // ioredis reads its URL as text, so it gets the one that was checked. It would send no server name of itself.
    const redis = new Redis(href, {
      tls: protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
      maxRetriesPerRequest: null,
      lazyConnect: true,
      connectTimeout: CONNECT_MS,
      // A Redis that has fallen silent will not close its end either.
      disconnectTimeout: 100,
      retryStrategy: () => 250,
    })
    let reason: unknown
    const keepReason = (error: unknown): void => {
      reason ??= error
    }
    redis.on('error', keepReason)
    const greeting = redis.connect().then(() => Promise.all([redis.info('server'), redis.eval('return 1', 0)]))
    greeting.catch(keepReason)
    if (!(await within(CONNECT_MS, greeting))) {
      redis.disconnect()
      throw isRefusal(reason) && /NOPERM|unknown command/.test(messageOf(reason))
        ? this.refusal(reason)
        : new RunError(
            `--queue: no Redis answers at ${this.where} (${this.explain(reason ?? 'it timed out')}). Start one, or check the address and the password.`,
          )
    }
    redis.on('error', (error) => isRefusal(error) && onShutOut(this.refusal(error)))
    void this.watch(redis, onNotice, onShutOut)
    return redis
  }

  refusal(error: unknown): RunError {
    const cure = /NOPERM|unknown command/.test(messageOf(error))
      ? ` Its user needs all commands, INFO and EVAL among them, on the keys ${PREFIX}:*.`
      : /WRONGPASS|NOAUTH|password/.test(messageOf(error))
        ? ' Its password has changed; give the new one.'
        : ''
    return new RunError(
      `--queue: Redis at ${this.where} refused the work: ${this.explain(error).replace(/\.?$/, '.')}${cure}`,
    )
  }

  /** Tells when Redis goes, falls silent or comes back, until the connection is closed. */
  private async watch(
    redis: Redis,
    onNotice: (text: string) => void,
    onShutOut: (error: RunError) => void,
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
        if (isRefusal(error)) onShutOut(this.refusal(error))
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
