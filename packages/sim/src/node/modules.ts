import { readFile } from 'node:fs/promises'
import type { Exports } from '../kit/check.ts'
import type { Source } from '../plan/plan.ts'

/** Runs a user's module, in TypeScript or JavaScript, and gives its exports. */
export async function importModule({ path = '' }: Source): Promise<Exports> {
  const built = (entry: string): Promise<unknown> => import(new URL(`./${entry}.js`, import.meta.url).href)
  const [{ createJiti }, engine, bots, sim] = await Promise.all([
    import('jiti'),
    built('engine'),
    built('bots'),
    built('sim'),
  ])
  // Wherever the module lies, it gets the very townsim that plays it.
  const jiti = createJiti(import.meta.url, {
    virtualModules: { 'townsim/engine': engine, 'townsim/bots': bots, 'townsim/sim': sim },
    interopDefault: false,
    fsCache: false,
  })
  const exports = await jiti.evalModule(await readFile(path, 'utf8'), {
    filename: path,
    async: true,
    forceTranspile: true,
  })
  return 'default' in (exports as Exports) ? (exports as Exports) : { default: exports }
}
