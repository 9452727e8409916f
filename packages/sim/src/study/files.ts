/** The user's files, wherever they are kept. A name is relative to a folder, and that to the working folder. */
export interface Files {
  isFile(name: string, folder?: string): boolean
  /** A whole file. One that is larger than `mostBytes` is refused. */
  read(name: string, folder: string, mostBytes: number): Uint8Array
  /** A path as it must be typed from the working folder: as it was, if that will do. */
  typed(name: string, folder: string): string
  /** The start of a file that may be written over: empty if there is none, and undefined if it cannot be read. */
  peek(name: string, mostBytes: number): string | undefined
  /** Refuses a file that `write` could not write, and changes nothing. */
  checkWritable(flag: string, name: string): void
  /** A reader finds the old content or the new, never a part. */
  write(name: string, content: string): void
}
