import { writeSync } from 'node:fs'
import { KITS } from '../games/registry.ts'
import { Loader } from '../play/loader.ts'
import type { Reply, Task, TaskName } from '../play/tasks.ts'
import { perform } from '../play/tasks.ts'
import { importModule } from './modules.ts'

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

export default function performHere(task: Task): Promise<Reply<TaskName>> {
  return perform(task, loader)
}
