import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Source } from '../plan/plan.ts'
import { isModulePath } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { fileProblem } from './file-problem.ts'
import type { DiskFiles } from './files.ts'

const RELATIVE_IMPORT = /(?:from|import|require)\s*\(?\s*['"](\.{1,2}\/[^'"]+)['"]/g

/** Finds a user's module. Its hash covers the files that it imports by relative path, and not where they lie. */
export function moduleSource(name: string, folder: string, disk: DiskFiles): Source {
  const path = disk.path(name, folder)
  const hash = createHash('sha256')
  const files = new Set([path])
  for (const file of files) {
    let text: string
    try {
      text = readFileSync(file, 'utf8')
    } catch (error) {
      throw new InputError(`${name}: cannot be read: ${fileProblem(error)}. Give the path of a .ts or .js module.`)
    }
    hash.update(`${text.length}:${text}`)
    for (const [, relative] of text.matchAll(RELATIVE_IMPORT)) {
      const stem = resolve(dirname(file), relative)
      const found = [
        stem,
        stem.replace(/js$/, 'ts'),
        ...['.ts', '.js', '/index.ts', '/index.js'].map((end) => stem + end),
      ].find((each) => disk.isFile(each))
      if (found) files.add(found)
    }
  }
  const near = disk.typed(name, folder)
  return { name, path, hash: hash.digest('hex'), typed: isModulePath(near) ? near : `./${near}` }
}
