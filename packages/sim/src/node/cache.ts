import { hash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Source } from '../plan/plan.ts'
import type { Cache } from '../run/host.ts'
import { parseBoolean } from '../text/values.ts'
import { DiskFiles } from './files.ts'
import { hashOf } from './sources.ts'
import { writeAtomically } from './write-whole.ts'

/** Past this size, the least recently used entries are dropped. */
const MOST_BYTES = 200 * 2 ** 20
/** An entry, or a temporary file that a killed process left. */
const ENTRY = /^\.?[\da-f]{64}\.learned\b/

let build: string | undefined

/** A hash of the running code. It is part of every key, so an edited checkout never reuses an older build's training. */
function buildHash(): string {
  const folder = fileURLToPath(new URL('.', import.meta.url))
  build ??= hashOf(
    readdirSync(folder)
      .filter((name) => name.endsWith('.js'))
      .sort()
      .map((name) => join(folder, name)),
  )
  return build
}

async function cacheFolder(): Promise<string | undefined> {
  const named = process.env.TOWNSIM_CACHE || 'on'
  const isOn = parseBoolean(named)
  if (isOn === undefined) return new DiskFiles(process.cwd()).path(named)
  if (!isOn) return undefined
  const { cache } = (await import('env-paths')).default('townsim', { suffix: '' })
  // The XDG Base Directory Specification says to ignore a relative path, and env-paths does not.
  return isAbsolute(cache) ? cache : join(homedir(), '.cache', 'townsim')
}

/** A folder of files, each of which starts with its checksum. A damaged file or a failing disk counts as a miss. */
export class DiskCache implements Cache {
  private readonly hashes = new Map<string, Promise<string>>()

  /** `traced` gives a hash of all that a module reads as it loads. */
  constructor(private readonly traced: (path: string) => Promise<string>) {}

  async get(key: string, modules: readonly Source[]): Promise<string | undefined> {
    try {
      const path = await this.pathOf(key, modules)
      if (path === undefined) return undefined
      const content = readFileSync(path, 'utf8')
      const text = content.slice(65)
      if (content.slice(0, 64) !== hash('sha256', key + text)) return undefined
      utimesSync(path, new Date(), new Date())
      return text
    } catch {
      return undefined
    }
  }

  async put(key: string, modules: readonly Source[], text: string): Promise<void> {
    try {
      const path = await this.pathOf(key, modules)
      if (path === undefined) return
      const folder = join(path, '..')
      mkdirSync(folder, { recursive: true, mode: 0o700 })
      writeAtomically(path, `${hash('sha256', key + text)}\n${text}`, 0o600)
      const entries = readdirSync(folder)
        .filter((name) => ENTRY.test(name))
        .map((name) => ({ name, stats: statSync(join(folder, name)) }))
      let bytes = 0
      for (const { name, stats } of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
        bytes += stats.size
        if (bytes > MOST_BYTES) rmSync(join(folder, name))
      }
    } catch {
      // It will be trained again.
    }
  }

  /** Undefined if the cache is off, or if a game or bot was passed as a value and so has no file to hash. */
  private async pathOf(key: string, modules: readonly Source[]): Promise<string | undefined> {
    const folder = await cacheFolder()
    if (folder === undefined) return undefined
    const hashes: string[] = []
    for (const { path } of modules) {
      if (path === undefined) return undefined
      const traced = this.hashes.get(path) ?? this.traced(path)
      this.hashes.set(path, traced)
      hashes.push(await traced)
    }
    return join(folder, `${hash('sha256', [buildHash(), key, ...hashes].join())}.learned`)
  }
}
