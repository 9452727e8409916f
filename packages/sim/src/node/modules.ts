import { readFile } from 'node:fs/promises'
import type { Exports } from '../kit/bots.ts'
import type { Source } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'
import { droppedShuffles } from './dropped-shuffles.ts'
import { freshPlayers } from './fresh-players.ts'
import { hashOf } from './sources.ts'

/** Runs a user's module, in TypeScript or JavaScript, and gives its exports. With `anew`, its imports are run again too. */
export async function importModule(source: Source, anew = false): Promise<Exports> {
  const { path = '' } = source
  const built = (entry: string): Promise<unknown> => import(new URL(`./${entry}.js`, import.meta.url).href)
  const [{ createJiti }, engine, bots, sim] = await Promise.all([
    import('jiti'),
    built('engine'),
    built('bots'),
    built('sim'),
  ])
  // The module imports this running copy of townsim, even from a folder where none is installed.
  const jiti = createJiti(import.meta.url, {
    virtualModules: { 'townsim/engine': engine, 'townsim/bots': bots, 'townsim/sim': sim },
    interopDefault: false,
    fsCache: false,
    moduleCache: !anew,
    transformOptions: { babel: { plugins: [freshPlayers, droppedShuffles] } },
  })
  // Outside strict mode, a write to what is read-only is dropped in silence.
  const text = (await readFile(path, 'utf8')).replace(/^(\ufeff?#!.*\n)?/, "$1'use strict';")
  const exports = await jiti.evalModule(text, { filename: path, async: true, forceTranspile: true })
  if (source.files && hashOf(source.files) !== source.hash)
    throw new RunError(`${source.name}, or a file that it loads, has changed since this command began. Start it again.`)
  return 'default' in (exports as Exports) ? (exports as Exports) : { default: exports }
}
