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
import { homedir } from 'node:os'
import { basename, dirname, join, relative, resolve } from 'node:path'
import type { Files } from '../study/files.ts'
import { InputError, RunError } from '../text/errors.ts'
import { fileProblem } from './file-problem.ts'

function draftOf(target: string): string {
  return join(dirname(target), `.${basename(target)}.${process.pid}.tmp`)
}

/** Files on this machine's disks, as one command sees them. */
export class DiskFiles implements Files {
  /** The files read as input, which must not be written over. */
  private readonly inputs = new Set<string>()

  constructor(private readonly workingFolder: string) {}

  path(name: string, folder = '.'): string {
    // A shell leaves ~ as it is after an = or in quotes, and a study file has no shell.
    const atHome = (path: string): string => path.replace(/^~(?=[/\\]|$)/, () => homedir())
    return resolve(this.workingFolder, atHome(folder), atHome(name))
  }

  /** Where a name leads, through any links. */
  realPath(name: string, folder = '.'): string {
    const path = this.path(name, folder)
    return existsSync(path) ? realpathSync(path) : path
  }

  typed(name: string, folder: string): string {
    return this.path(name, folder) === this.path(name) ? name : relative(this.workingFolder, this.path(name, folder))
  }

  isFile(name: string, folder = '.'): boolean {
    try {
      return statSync(this.path(name, folder)).isFile()
    } catch {
      return false
    }
  }

  read(name: string, folder: string, mostBytes: number): Uint8Array {
    const path = this.path(name, folder)
    try {
      const stats = statSync(path)
      if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file')
      if (stats.size > mostBytes) throw new Error(`it is larger than the limit of ${mostBytes / 2 ** 20} MB`)
      this.inputs.add(this.realPath(path))
      return readFileSync(path)
    } catch (error) {
      throw new InputError(`${name}: cannot be read: ${fileProblem(error)}.`)
    }
  }

  refuseIfInput(flag: string, name: string): void {
    if (this.inputs.has(this.realPath(name)))
      throw new InputError(`${flag} ${name}: this command reads that file. Name another, so that it is not lost.`)
  }

  checkWritable(flag: string, name: string): void {
    try {
      const target = this.realPath(name)
      if (existsSync(target)) {
        if (!statSync(target).isFile()) throw new Error('it is not an ordinary file')
        accessSync(target, constants.W_OK)
      }
      writeFileSync(draftOf(target), '')
      rmSync(draftOf(target))
    } catch (error) {
      throw new InputError(`${flag} ${name}: cannot be written: ${fileProblem(error)}.`)
    }
  }

  /** Writes beside the file and then renames. */
  write(name: string, content: string): void {
    const target = this.realPath(name)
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
        `${name} could not be written: ${fileProblem(error)}. Any earlier file of that name is unchanged.`,
      )
    }
  }
}
