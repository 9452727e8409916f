import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

type Reader = (path: unknown, ...rest: unknown[]) => unknown

/** Read by the module loader, and not by the user's code. */
const NOT_THE_USERS = /[/\\]package\.json$/

/** From now on, records every file that this thread reads. The function returned gives those since it was last called. */
export function trackReads(): () => string[] {
  const ours = fileURLToPath(new URL('.', import.meta.url))
  const read = new Set<string>()
  const watch = (holder: object, ...names: string[]): void => {
    const readers = holder as Record<string, Reader>
    for (const name of names) {
      const original = readers[name]
      readers[name] = (path, ...rest) => {
        const onlyReads = !name.startsWith('open') || typeof rest[0] !== 'string' || rest[0] === 'r'
        const isUrl = path instanceof URL && path.protocol === 'file:'
        if (onlyReads && (isUrl || typeof path === 'string'))
          read.add(isUrl ? fileURLToPath(path) : resolve(path as string))
        return original(path, ...rest)
      }
    }
  }
  watch(fs, 'readFileSync', 'readFile', 'openSync', 'createReadStream')
  watch(fs.promises, 'readFile', 'open')
  syncBuiltinESMExports()
  return () => {
    const files = [...read].filter((path) => !NOT_THE_USERS.test(path) && !path.startsWith(ours))
    read.clear()
    return files
  }
}
