import type { VariantResult } from '../schema/result.ts'

/** Thrown through a question when the run is stopped, with the stage as far as it had got. */
export class Interruption extends Error {
  constructor(
    readonly results: VariantResult[],
    /** Where it was stopped, if that was not in a stage. */
    readonly note?: string,
  ) {
    super('interrupted')
  }
}

/** What some work gives, or nothing as soon as the signal is given. */
export async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T | undefined> {
  let giveUp = (): void => {}
  const aborted = new Promise<undefined>((resolve) => {
    giveUp = () => resolve(undefined)
  })
  if (signal?.aborted) giveUp()
  signal?.addEventListener('abort', giveUp)
  return Promise.race([work, aborted]).finally(() => signal?.removeEventListener('abort', giveUp))
}
