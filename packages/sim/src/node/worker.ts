import { writeSync } from 'node:fs'
import { KITS } from '../games/registry.ts'
import type { Source } from '../plan/plan.ts'
import { Loader } from '../play/loader.ts'
import type { Reply, Task, TaskName } from '../play/tasks.ts'
import { perform } from '../play/tasks.ts'
import { importModule } from './modules.ts'
import { noteReads } from './reads.ts'

// Whatever a user's module prints goes to stderr, at once: stdout is for the result alone.
process.stdout.write = process.stderr.write = (text: string | Uint8Array): boolean => {
  try {
    writeSync(2, typeof text === 'string' ? Buffer.from(text) : text)
  } catch {
    // A closed or full pipe loses a line of logging, and no result.
  }
  return true
}

const loader = new Loader(KITS, importModule)
const takeReads = noteReads()

/** A reply, and the user's files that were read for it. */
export type Performed<Name extends TaskName> = Reply<Name> & { readonly read: string[] }

/** Performs a task; or, given a module, only loads it. */
export default async function performHere(job: Task | Source): Promise<Performed<TaskName>> {
  if ('input' in job) return { ...(await perform(job, loader)), read: takeReads() }
  // A module that fails to load will say so when it is first used.
  await importModule(job).catch(() => {})
  return { output: undefined, read: takeReads() }
}
