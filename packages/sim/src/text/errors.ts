/** Something that the user gave cannot be used. The message names the place and the fix. Exit code 2. */
export class InputError extends Error {
  override readonly name = 'InputError'
}

/** A run began and could not finish. Exit code 1. */
export class RunError extends Error {
  override readonly name = 'RunError'
}

export function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message
  try {
    return typeof error === 'object' && error !== null ? JSON.stringify(error).slice(0, 300) : String(error)
  } catch {
    return `{ ${Object.keys(error as object).join(', ')} }`
  }
}
