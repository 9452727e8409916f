import { availableParallelism } from 'node:os'
import { setImmediate } from 'node:timers/promises'
import { KITS } from './games/registry.ts'
import type { Exports } from './kit/bots.ts'
import { DiskCache } from './node/cache.ts'
import type { DiskFiles } from './node/files.ts'
import { importModule } from './node/modules.ts'
import { findModule } from './node/sources.ts'
import { ThreadPool } from './node/threads.ts'
import type { Source } from './plan/plan.ts'
import { Loader } from './play/loader.ts'
import { inThisThread } from './play/tasks.ts'
import type { Host } from './run/host.ts'
import type { RunSettings } from './study/study.ts'

export interface HostSettings extends Pick<RunSettings, 'workers' | 'patience'> {
  /** By hash, the games and bots that a program handed in. With any, everything plays in the calling thread. */
  readonly values?: ReadonlyMap<string | undefined, unknown>
}

/** Makes the host for this machine, lends it to some work, and frees its threads afterwards. */
export async function withHost<T>(
  files: DiskFiles,
  { workers = availableParallelism(), patience, values }: HostSettings,
  work: (host: Host) => Promise<T>,
): Promise<T> {
  const load = async (source: Source): Promise<Exports> =>
    values?.has(source.hash) ? { default: values.get(source.hash) } : importModule(source)
  const here = inThisThread(new Loader(KITS, load), setImmediate)
  const threads = new ThreadPool(here, workers, patience, (read) => files.protect(read))
  const taskRunner = values?.size ? here : threads
  const find: Host['findModule'] = (name, folder) =>
    findModule(name, folder, files, (source) => threads.filesReadBy(source))
  try {
    return await work({
      kits: KITS,
      files,
      taskRunner,
      cache: new DiskCache(async (path) => (await find(path, '.')).hash ?? ''),
      findModule: find,
      openQueue: async (...settings) => (await import('./queue/client.ts')).QueueClient.open(...settings),
    })
  } finally {
    await taskRunner.close()
  }
}
