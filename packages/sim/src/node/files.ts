import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { homedir } from 'node:os'
import { relative, resolve } from 'node:path'
import type { Files } from '../study/files.ts'
import { InputError, RunError } from '../text/errors.ts'
import { fileProblem } from './file-problem.ts'
import { temporaryPathOf, writeAtomically } from './write-whole.ts'

/** Files on this machine's disks, as one command sees them. */
export class DiskFiles implements Files {
  /** The paths of the files read as input, which must not be written over. */
  readonly inputs = new Set<string>()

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
      this.inputs.add(path)
      return readFileSync(path)
    } catch (error) {
      throw new InputError(`${name}: cannot be read: ${fileProblem(error)}.`)
    }
  }

  protect(paths: readonly string[]): void {
    for (const path of paths) this.inputs.add(path)
  }

  /** Whether two names lead to one file: through links, or on a disk that ignores case. */
  isSame(a: string, b: string): boolean {
    const [first, second] = [a, b].map((name) =>
      this.isFile(name) ? statSync(this.path(name), { bigint: true }) : undefined,
    )
    if (!first || !second) return this.realPath(a) === this.realPath(b)
    // Some disks give every file the number 0, and others number a file anew under each spelling.
    if (first.ino !== 0n && first.ino === second.ino && first.dev === second.dev) return true
    const isTwin = first.size === second.size && first.mtimeNs === second.mtimeNs && first.ctimeNs === second.ctimeNs
    return isTwin && this.realPath(a).normalize().toLowerCase() === this.realPath(b).normalize().toLowerCase()
  }

  peek(name: string, mostBytes: number): string | undefined {
    const path = this.path(name)
    if (!existsSync(path)) return ''
    if (!this.isFile(name)) return undefined
    let file: number | undefined
    try {
      file = openSync(path, 'r')
      const bytes = Buffer.alloc(Math.min(mostBytes, statSync(path).size))
      return bytes.toString('utf8', 0, readSync(file, bytes))
    } catch {
      return undefined
    } finally {
      if (file !== undefined) closeSync(file)
    }
  }

  refuseIfInput(flag: string, name: string): void {
    if ([...this.inputs].some((input) => this.isSame(input, name)))
      throw new InputError(`${flag} ${name}: this command reads that file. Name another, so that it is not lost.`)
  }

  checkWritable(flag: string, name: string): void {
    try {
      const target = this.realPath(name)
      if (existsSync(target)) {
        if (!statSync(target).isFile()) throw new Error('it is not an ordinary file')
        accessSync(target, constants.W_OK)
      }
      writeFileSync(temporaryPathOf(target), '')
      rmSync(temporaryPathOf(target))
    } catch (error) {
      throw new InputError(`${flag} ${name}: cannot be written: ${fileProblem(error)}.`)
    }
  }

  write(name: string, content: string): void {
    try {
      const target = this.realPath(name)
      writeAtomically(target, content, existsSync(target) ? statSync(target).mode : 0o666)
    } catch (error) {
      throw new RunError(
        `${name} could not be written: ${fileProblem(error)}. Any earlier file of that name is unchanged.`,
      )
    }
  }
}
