import { messageOf } from '../text/errors.ts'

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EPERM: 'it is in use, or permission is denied',
  EBUSY: 'it is in use',
  EFBIG: 'the file has reached its limit of size',
  EDQUOT: 'the quota of the disk is used up',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
}

/** A file system error in plain words. */
export function fileProblem(error: unknown): string {
  return FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)
}
