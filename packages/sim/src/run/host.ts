import type { Kit } from '../kit/kit.ts'
import type { Source } from '../plan/plan.ts'
import type { Performer } from '../play/tasks.ts'
import type { Files } from '../study/files.ts'
import type { Executor } from './schedule.ts'

/** What a run needs of the machine that it is on. It is made at the top, and handed down. */
export interface Host {
  /** The built-in games. */
  readonly kits: readonly Kit[]
  readonly files: Files
  readonly performer: Performer
  /** A user's module, by its path from a folder. */
  findModule(name: string, folder: string): Promise<Source>
  openQueue(
    url: string,
    modules: Source[],
    onNotice: (text: string) => void,
  ): Promise<Executor & { close(): Promise<void> }>
}
