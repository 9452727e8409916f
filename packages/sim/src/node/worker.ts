import { writeSync } from 'node:fs'
import { legalActions, OVER, startMatch } from '@townsim/engine/game'
import { Random } from '@townsim/engine/random'
import { KITS } from '../games/registry.ts'
import type { Exports } from '../kit/bots.ts'
import type { Source } from '../plan/plan.ts'
import { type Heartbeat, MOVE, STARTED } from '../play/heartbeat.ts'
import { Loader } from '../play/loader.ts'
import type { Reply, Task, TaskName } from '../play/tasks.ts'
import { perform } from '../play/tasks.ts'
import { importModule } from './modules.ts'
import { atAnotherTime, forbidMathRandom } from './outside-luck.ts'
import { noteReads } from './reads.ts'
import { mayDrawOutside } from './sources.ts'

const TRIAL_MOVES = 500

// Whatever a user's module prints goes to stderr, at once: stdout is for the result alone.
process.stdout.write = process.stderr.write = (text: string | Uint8Array): boolean => {
  try {
    writeSync(2, typeof text === 'string' ? Buffer.from(text) : text)
  } catch {
    // A closed or full pipe loses a line of logging, and no result.
  }
  return true
}

// A user's frames may lie under many of a package's, or of ours.
Error.stackTraceLimit = 30
forbidMathRandom()

const importAnew = (source: Source): Promise<Exports> => importModule(source, true)
const loader = new Loader(KITS, importModule, { mayDrawOutside, importAnew, atAnotherTime })
const takeReads = noteReads()

/** A reply, and the user's files that were read for it. */
export type Performed<Name extends TaskName> = Reply<Name> & { readonly read: string[] }

/** A module that is run only to see what it reads. */
export interface Trial {
  readonly source: Source
  readonly heartbeat: Heartbeat
}

/** Loads a module and, if it is a game, plays a little at random, since rules may read a file only when they need it. */
async function tryOut({ source, heartbeat }: Trial): Promise<void> {
  heartbeat[STARTED] = 1
  const random = new Random()
  const match = startMatch((await loader.kit(source)).game, {}, random)
  for (; heartbeat[MOVE] < TRIAL_MOVES && match.seat !== OVER; heartbeat[MOVE]++)
    match.advance(legalActions(match).pick(random))
}

/** Performs a task; or, given a module, only tries it out. */
export default async function performHere(job: Task | Trial): Promise<Performed<TaskName>> {
  if ('input' in job) return { ...(await perform(job, loader)), read: takeReads() }
  // A module that fails will say so when it is first used.
  await tryOut(job).catch(() => {})
  return { output: undefined, read: takeReads() }
}
