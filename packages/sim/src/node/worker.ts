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
import { trackReads } from './reads.ts'
import { mayDrawOutside } from './sources.ts'
import { atAnotherTime, forbidMathRandom } from './unseeded-randomness.ts'

const DRY_RUN_MOVES = 500

// Whatever a user's module prints goes to stderr, at once: stdout is for the result alone.
process.stdout.write = process.stderr.write = (text: string | Uint8Array): boolean => {
  try {
    writeSync(2, typeof text === 'string' ? Buffer.from(text) : text)
  } catch {
    // A closed or full pipe loses a line of logging, and no result.
  }
  return true
}

// The user's stack frames may come after many of a package's or ours.
Error.stackTraceLimit = 30
forbidMathRandom()

const importAnew = (source: Source): Promise<Exports> => importModule(source, true)
const loader = new Loader(KITS, importModule, { mayDrawOutside, importAnew, atAnotherTime })
const takeReads = trackReads()

/** A reply, and the user's files that were read for it. */
export type Performed<Name extends TaskName> = Reply<Name> & { readonly read: string[] }

/** A module that is run only to see what it reads. */
export interface DryRun {
  readonly source: Source
  readonly heartbeat: Heartbeat
}

/** Loads a module and, if it is a game, plays a little at random, since rules may read a file only when they need it. */
async function dryRun({ source, heartbeat }: DryRun): Promise<void> {
  heartbeat[STARTED] = 1
  const random = new Random()
  const match = startMatch((await loader.kit(source)).game, {}, random)
  for (; heartbeat[MOVE] < DRY_RUN_MOVES && match.seat !== OVER; heartbeat[MOVE]++)
    match.advance(legalActions(match).pick(random))
}

/** The thread's entry point: it performs a task, or a module's dry run. */
export default async function performHere(job: Task | DryRun): Promise<Performed<TaskName>> {
  if ('input' in job) return { ...(await perform(job, loader)), read: takeReads() }
  // A module that fails will say so when it is first used.
  await dryRun(job).catch(() => {})
  return { output: undefined, read: takeReads() }
}
