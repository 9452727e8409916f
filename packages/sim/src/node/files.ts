import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { fileProblem, InputError, RunError } from '../text/errors.ts'

/** The files that this process has read as input, which it will not write over. */
const inputs = new Set<string>()

/** Where a path leads, through any links. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path)
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** Reads a whole file of a stated size at most. `name` is the path as it was typed. */
export function readInput(name: string, folder: string, mostBytes: number): Buffer {
  const path = resolve(folder, name)
  try {
    const stats = statSync(path)
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file')
    if (stats.size > mostBytes) throw new Error(`it is larger than the limit of ${mostBytes / 2 ** 20} MB`)
    inputs.add(realPath(path))
    return readFileSync(path)
  } catch (error) {
    throw new InputError(`${name}: cannot be read: ${fileProblem(error)}.`)
  }
}

export function refuseIfInput(flag: string, path: string): void {
  if (inputs.has(realPath(path)))
    throw new InputError(`${flag} ${path}: this command reads that file. Name another, so that it is not lost.`)
}

function draftOf(target: string): string {
  return join(dirname(target), `.${basename(target)}.${process.pid}.tmp`)
}

/** Refuses a file that `writeWhole` could not write, and changes nothing. */
export function checkWritable(flag: string, path: string): void {
  try {
    const target = realPath(path)
    if (existsSync(target)) {
      if (!statSync(target).isFile()) throw new Error('it is not an ordinary file')
      accessSync(target, constants.W_OK)
    }
    writeFileSync(draftOf(target), '')
    rmSync(draftOf(target))
  } catch (error) {
    throw new InputError(`${flag} ${path}: cannot be written: ${fileProblem(error)}.`)
  }
}

/** Writes beside the file and then renames, so that a reader finds the old content or the new, never a part. */
export function writeWhole(path: string, content: string): void {
  const target = realPath(path)
  const draft = draftOf(target)
  try {
    const file = openSync(draft, 'w', existsSync(target) ? statSync(target).mode : 0o666)
    try {
      writeFileSync(file, content)
      fsyncSync(file)
    } finally {
      closeSync(file)
    }
    renameSync(draft, target)
  } catch (error) {
    if (existsSync(draft)) rmSync(draft)
    throw new RunError(
      `${path} could not be written: ${fileProblem(error)}. Any earlier file of that name is unchanged.`,
    )
  }
}
