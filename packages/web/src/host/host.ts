// The browser's host: files that are in memory, and tasks that are done in workers.

import { KITS } from '@townsim/sim/games/registry'
import type { Source } from '@townsim/sim/plan/plan'
import type { Cache, Host } from '@townsim/sim/run/host'
import { callerOf } from '@townsim/sim/run/session'
import type { Call } from '@townsim/sim/run/variants'
import type { Files } from '@townsim/sim/study/files'
import type { CarriedGame } from '@townsim/sim/study/workbench'
import { InputError } from '@townsim/sim/text/errors'
import { preludeFor } from '../worker/carried.ts'
import { WorkerPool } from './pool.ts'

export type FileTable = ReadonlyMap<string, Uint8Array>

const MOST_CACHED = 100

export function filesIn(table: FileTable): Files {
  const refuse = (): never => {
    throw new InputError('A page writes no files.')
  }
  return {
    isFile: (name) => table.has(name),
    read(name, _folder, mostBytes) {
      const bytes = table.get(name)
      if (bytes && bytes.length <= mostBytes) return bytes
      throw new InputError(
        `${name}: cannot be read: ${bytes ? `it is larger than the limit of ${mostBytes / 2 ** 20} MB` : 'this page has no such file'}.`,
      )
    },
    typed: (name) => name,
    peek: refuse,
    checkWritable: refuse,
    write: refuse,
  }
}

/** Trained players are kept for as long as the page is open. */
function newCache(): Cache {
  const texts = new Map<string, string>()
  return {
    get: async (key) => texts.get(key),
    async put(key, _modules, text) {
      texts.set(key, text)
      if (texts.size > MOST_CACHED) texts.delete(texts.keys().next().value as string)
    },
  }
}

/** One game, with the workers that play it. */
export class Bench {
  readonly game: Source
  /** For an editor's small tasks, which have a worker of their own so that they never wait behind games. */
  readonly call: Call
  private readonly url: string
  private readonly gamePool: WorkerPool
  private readonly editorPool: WorkerPool
  private readonly cache = newCache()

  constructor(name: string, carried: CarriedGame | undefined, script: string) {
    this.game = carried ? { name, typed: name, path: carried.entry, hash: carried.hash } : { name }
    this.url = URL.createObjectURL(new Blob([carried ? preludeFor(carried) : '', script], { type: 'text/javascript' }))
    this.editorPool = new WorkerPool(this.url, 1).warm()
    this.gamePool = new WorkerPool(this.url, navigator.hardwareConcurrency || 2).warm()
    this.call = callerOf(this.game, { taskRunner: this.editorPool.runner() })
  }

  /** The host for one question. Its `taskRunner` is to be closed afterwards. */
  hostWith(files: FileTable): Host {
    const { game, cache } = this
    return {
      kits: KITS,
      files: filesIn(files),
      taskRunner: this.gamePool.runner(),
      cache,
      async findModule(name) {
        if (name === game.name) return game
        throw new InputError(`${name}: this page does not carry that module.`)
      },
      openQueue: () => Promise.reject(new InputError('A page has no queue.')),
    }
  }

  close(): void {
    this.gamePool.close()
    this.editorPool.close()
    URL.revokeObjectURL(this.url)
  }
}
