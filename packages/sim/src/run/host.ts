import type { Kit } from '../kit/kit.ts'
import type { Source } from '../plan/plan.ts'
import type { TaskRunner } from '../play/tasks.ts'
import type { Files } from '../study/files.ts'
import type { Executor } from './schedule.ts'

/** Keeps texts between runs, for this build and the present content of these modules. It may lose any, and never fails. */
export interface Cache {
  get(key: string, modules: readonly Source[]): Promise<string | undefined>
  put(key: string, modules: readonly Source[], text: string): Promise<void>
}

/** What a run needs of the machine that it is on. It is made at the top, and handed down. */
export interface Host {
  /** The built-in games. */
  readonly kits: readonly Kit[]
  readonly files: Files
  readonly taskRunner: TaskRunner
  readonly cache: Cache
  /** A user's module, by its path from a folder. */
  findModule(name: string, folder: string): Promise<Source>
  openQueue(
    url: string,
    modules: Source[],
    onNotice: (text: string) => void,
  ): Promise<Executor & { close(): Promise<void> }>
}
