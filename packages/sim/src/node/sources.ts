import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { fileURLToPath } from 'node:url'
import type { Source } from '../plan/plan.ts'
import { isModulePath } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { fileProblem } from './file-problem.ts'
import type { DiskFiles } from './files.ts'

const IMPORT = /\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g
export const TOWNSIM = /^townsim\/(?:engine|bots|sim)$/
export const SCRIPT = /\.[cm]?[jt]sx?$/

/** Imports that cannot be used to read a file. */
const HARMLESS_IMPORT = /\bimport\s[\w\s,{}*]*\bfrom\s*['"](?:townsim\/(?:engine|bots)|\.{1,2}\/[^'"]+)['"]/g
/** In what is left, any sign that a module could reach the file system. */
const MAY_READ = /\b(?:import|require|process|global|globalThis|eval|Function|module)\b|\bfrom\s*['"]/
const UNSEEDED = /\bnew Date\b|\bDate\.now|\bperformance\.now|\bhrtime\b|\bcrypto\b|\bMath\.random/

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

/** The text of those files that are code. The first is a module, whatever its name. */
function scriptsIn(files: readonly string[]): string[] {
  return files.filter((file, index) => index === 0 || SCRIPT.test(file)).map((file) => readFileSync(file, 'utf8'))
}

export function mayDrawOutside({ files = [] }: Source): boolean {
  return scriptsIn(files).some((text) => UNSEEDED.test(text))
}

/** These files and all that they import, packages included. It scans their text, since `trackReads` misses Node's own loader. */
async function withImports(roots: readonly string[]): Promise<string[]> {
  const files = new Set(roots)
  for (const file of files) {
    if (file !== roots[0] && !SCRIPT.test(file)) continue
    const names = [...readFileSync(file, 'utf8').matchAll(IMPORT)]
      .map(([, name]) => name)
      .filter((name) => !isBuiltin(name) && !TOWNSIM.test(name))
    if (names.length === 0) continue
    const jiti = (await import('jiti')).createJiti(file, { fsCache: false })
    for (const name of names) {
      const found = jiti.esmResolve(name, { try: true })
      if (found?.startsWith('file:') && statSync(new URL(found), { throwIfNoEntry: false })?.isFile())
        files.add(fileURLToPath(found))
    }
  }
  return [...files]
}

/** The folder of the installed package that holds a file, if one does. */
function packageOf(file: string): string | undefined {
  return /^.*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/.exec(file)?.[0]
}

/**
 * Finds a user's module. Its hash covers the content of its files, and not where they lie. `trace` gives the files
 * that it reads in a dry run.
 */
export async function findModule(
  name: string,
  folder: string,
  disk: DiskFiles,
  trace: (source: Source) => Promise<string[]>,
): Promise<Source> {
  const path = disk.path(name, folder)
  let files: string[]
  try {
    files = await withImports([path])
  } catch (error) {
    throw new InputError(`${name}: cannot be read: ${fileProblem(error)}. Give the path of a .ts or .js module.`)
  }
  const known = new Set(files.map((file) => disk.realPath(file)))
  // A dry run costs a new thread, so it is skipped for a module that cannot read files.
  const mayRead = scriptsIn(files).some((text) => MAY_READ.test(text.replace(HARMLESS_IMPORT, '')))
  // townsim loads packages of its own during the dry run, so only data files of the module's own packages count.
  const packages = new Set([...known].map(packageOf))
  const read = (mayRead ? await trace({ name, path, hash: '' }) : []).filter((file) => {
    const holder = packageOf(disk.realPath(file))
    return disk.isFile(file) && (holder === undefined || (packages.has(holder) && !SCRIPT.test(file)))
  })
  const more = (await withImports(read)).map((file) => disk.realPath(file)).filter((file) => !known.has(file))
  // In the order of their content, which is the same on every machine.
  const hashes = new Map(more.map((file) => [file, hashOf([file])]))
  files.push(...[...hashes].sort(([, a], [, b]) => (a < b ? -1 : 1)).map(([file]) => file))
  disk.protect(files)
  const near = disk.typed(name, folder)
  return { name, path, files, hash: hashOf(files), typed: isModulePath(near) ? near : `./${near}` }
}
