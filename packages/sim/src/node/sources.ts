import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Source } from '../plan/plan.ts'
import { isModulePath } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { fileProblem } from './file-problem.ts'
import type { DiskFiles } from './files.ts'

const RELATIVE_IMPORT = /(?:from|import|require)\s*\(?\s*['"](\.{1,2}\/[^'"]+)['"]/g

/** Imports that give a module no way to read a file, and any other sign of one. */
const HARMLESS_IMPORT = /\bimport\s+(?:type\s+)?\{[\w\s,]*\}\s*from\s*['"]townsim\/(?:engine|bots)['"]/g
const WAY_OUT = /\b(?:import|require|process|global|globalThis|eval|Function|module)\b|\bfrom\s*['"]/

/** Text is hashed without what differs between systems: its line ends, and any byte-order mark. */
export function hashOf(files: readonly string[]): string {
  const hash = createHash('sha256')
  for (const file of files) {
    const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0)
    const text =
      isUtf8(bytes) && !bytes.includes(0) ? bytes.toString().replace(/^\ufeff|\r(?=\n)/g, '') : bytes.toString('hex')
    hash.update(`${text.length}:${text}`)
  }
  return hash.digest('hex')
}

/** These files and all that their text shows them to import by relative path, which covers what Node loads unseen. */
function withImports(roots: readonly string[], disk: DiskFiles): string[] {
  const files = new Set(roots)
  for (const file of files) {
    if (file !== roots[0] && !/\.[cm]?[jt]sx?$/.test(file)) continue
    for (const [, relative] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
      const stem = resolve(dirname(file), relative)
      const guesses = [
        stem,
        stem.replace(/js$/, 'ts'),
        ...['.ts', '.js', '/index.ts', '/index.js'].map((end) => stem + end),
      ]
      const found = guesses.find((each) => disk.isFile(each))
      if (found) files.add(found)
    }
  }
  return [...files]
}

/**
 * Finds a user's module. Its hash covers the content of its files, and not where they lie. `load` gives those that the
 * module really reads as it loads, where that is worth finding out.
 */
export async function findModule(
  name: string,
  folder: string,
  disk: DiskFiles,
  load?: (source: Source) => Promise<string[]>,
): Promise<Source> {
  const path = disk.path(name, folder)
  let files: string[]
  try {
    files = withImports([path], disk)
  } catch (error) {
    throw new InputError(`${name}: cannot be read: ${fileProblem(error)}. Give the path of a .ts or .js module.`)
  }
  const textHash = hashOf(files)
  const known = new Set(files.map((file) => disk.realPath(file)))
  // Finding out takes a thread of its own, which most modules can be spared.
  const mayRead = load && WAY_OUT.test(readFileSync(path, 'utf8').replace(HARMLESS_IMPORT, ''))
  const read = (mayRead ? await load({ name, path, hash: '' }) : []).filter((file) => disk.isFile(file))
  const more = withImports(read, disk)
    .map((file) => disk.realPath(file))
    .filter((file) => !known.has(file))
  // In the order of their content, which is the same on every machine.
  const hashes = new Map(more.map((file) => [file, hashOf([file])]))
  files.push(...[...hashes].sort(([, a], [, b]) => (a < b ? -1 : 1)).map(([file]) => file))
  disk.protect(files)
  const near = disk.typed(name, folder)
  return {
    name,
    path,
    files,
    hash: more.length > 0 ? hashOf(files) : textHash,
    textHash,
    typed: isModulePath(near) ? near : `./${near}`,
  }
}
