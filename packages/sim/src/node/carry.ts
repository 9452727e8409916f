// Packs a user's game for a page: its modules as code that a worker can run, and its files as they are.

import { readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { basename, dirname, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createJiti } from 'jiti'
import type { Source } from '../plan/plan.ts'
import type { CarriedGame } from '../study/workbench.ts'
import { InputError } from '../text/errors.ts'
import { droppedShuffles } from './dropped-shuffles.ts'
import { freshPlayers } from './fresh-players.ts'
import { SCRIPT, TOWNSIM } from './sources.ts'

/** The game's folder. It lies deep enough for any file above it to have a URL too. */
const FOLDER = `/${'_/'.repeat(16)}`
const LOADS = /\b(?:jitiImport|require)\(\s*['"]([^'"\n]+)['"]/g

export function carry({ name, path = '', files = [], hash = '' }: Source, title: string): CarriedGame {
  const nameOf = (file: string): string => relative(dirname(path), file).replaceAll(sep, '/')
  const urlOf = (file: string): string =>
    new URL(nameOf(file).split('/').map(encodeURIComponent).join('/'), `file://${FOLDER}`).href
  const packed = files.map((file): [string, CarriedGame['files'][string]] => {
    const bytes = readFileSync(file)
    const plain = { name: nameOf(file), base64: bytes.toString('base64') }
    if (file !== path && !SCRIPT.test(file)) return [urlOf(file), plain]
    const jiti = createJiti(file, { fsCache: false })
    const code = jiti.transform({
      source: bytes.toString(),
      filename: decodeURIComponent(new URL(urlOf(file)).pathname),
      ts: /\.[cm]?tsx?$/.test(file),
      async: true,
      interopDefault: false,
      babel: { plugins: [freshPlayers, droppedShuffles] },
    })
    const imports = [...code.matchAll(LOADS)].flatMap(([, wanted]) => {
      if (isBuiltin(wanted))
        throw new InputError(
          `${name}: ${basename(file)} imports ${wanted}, which a browser does not have. Read sheets with readCards, from townsim/sim.`,
        )
      const found = TOWNSIM.test(wanted) ? undefined : jiti.esmResolve(wanted, { try: true })
      return found ? [[wanted, urlOf(fileURLToPath(found))]] : []
    })
    return [urlOf(file), { ...plain, code, imports: Object.fromEntries(imports) }]
  })
  return { name: `./${basename(path)}`, title, hash, entry: urlOf(path), files: Object.fromEntries(packed) }
}
