import { isIP } from 'node:net'
import type { RedisOptions } from 'ioredis'
import { InputError } from '../text/errors.ts'
import { listed, quoted } from '../text/words.ts'

/** Other users of a machine can read a command line, and cannot read its environment. */
export const PASSWORD_VARIABLE = 'TOWNSIM_QUEUE_PASSWORD'

/** ioredis would take any of its options from a URL, as text, even those that BullMQ forbids, such as `keyPrefix`. */
const SETTINGS = ['db', 'family', 'username', 'password']

export interface Address {
  /** The URL without its user, password and settings. */
  readonly where: string
  readonly options: Pick<RedisOptions, 'host' | 'port' | 'family' | 'username' | 'password' | 'tls'> & { db: number }
  /** Every spelling of the password. */
  readonly secrets: readonly string[]
}

function malformed(): InputError {
  return new InputError(
    `--queue: it must be a URL such as redis://host:6379, or rediss:// for TLS. Put the password in ${PASSWORD_VARIABLE}; in a URL, write its @, /, ?, # and % as %40, %2F, %3F, %23 and %25.`,
  )
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    throw malformed()
  }
}

/** Reads the URL of a Redis. No refusal quotes it, since it may hold a password. */
export function addressOf(typed: string): Address {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined
  if (!url || !/^rediss?:$/.test(url.protocol) || !url.hostname || url.hash || url.search.includes('@'))
    throw malformed()
  const { searchParams: settings } = url
  const stray = [...settings.keys()].find((name) => !SETTINGS.includes(name))
  if (stray !== undefined)
    throw new InputError(`--queue: the URL cannot set ${quoted(stray)}, only ${listed(SETTINGS)}. Take it off.`)
  const db = url.pathname.slice(1) || settings.get('db') || '0'
  const family = settings.get('family') ?? '0'
  if (!/^\d+$/.test(db) || !/^[046]$/.test(family)) throw malformed()
  const host = url.hostname.replace(/^\[|\]$/g, '')
  const password = decoded(url.password) || settings.get('password') || process.env[PASSWORD_VARIABLE] || undefined
  return {
    where: `${url.protocol}//${url.host}`,
    options: {
      host,
      port: Number(url.port || 6379),
      db: Number(db),
      family: Number(family),
      username: decoded(url.username) || settings.get('username') || undefined,
      password,
      // ioredis sends no TLS server name by default.
      tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
    },
    secrets: [url.password, password ?? ''].filter(Boolean),
  }
}
