/** Something that the user gave cannot be used. The message names the place and the cure. Exit code 2. */
export class InputError extends Error {
  override readonly name = 'InputError'
}

/** A run began and could not finish. Exit code 1. */
export class RunError extends Error {
  override readonly name = 'RunError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
