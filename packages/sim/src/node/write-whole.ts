import { closeSync, fsyncSync, openSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import stubborn from 'stubborn-fs'

/** On Windows, a virus scanner or an indexer that has just opened a file keeps it from being replaced for a moment. */
const BUSY_MS = 2000

export function temporaryPathOf(path: string): string {
  return join(dirname(path), `.${basename(path)}.${process.pid}.tmp`)
}

/**
 * Writes beside the file and then renames, and leaves nothing behind if that fails. `atomically` 2.1 and
 * `write-file-atomic` 7 ignore a short write, so on a disk that fills they replace a good file with a truncated one.
 */
export function writeAtomically(path: string, content: string, mode: number): void {
  const temporary = temporaryPathOf(path)
  const file = openSync(temporary, 'w', mode)
  try {
    try {
      writeFileSync(file, content)
      fsyncSync(file)
    } finally {
      closeSync(file)
    }
    stubborn.retry.renameSync({ timeout: BUSY_MS })(temporary, path)
  } finally {
    rmSync(temporary, { force: true })
  }
}
