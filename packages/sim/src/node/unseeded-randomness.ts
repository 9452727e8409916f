import { RuleError } from '@townsim/engine/plain/content'
import { isUsersFrame } from '../play/thrown.ts'

let visits = 0

/** From now on in this thread, a user's own call of Math.random is an error. Packages may still call it. */
export function forbidMathRandom(): void {
  const { random } = Math
  Math.random = function forbidden(): number {
    const trace = { stack: '' }
    Error.captureStackTrace(trace, forbidden)
    if (!isUsersFrame(trace.stack.split('\n')[1] ?? '')) return random()
    throw new RuleError(
      "it calls Math.random(), which no seed can repeat. Draw luck from what is handed in: a game's table or stream, a bot's stream, or a house rule's table.random. For numbers that are fixed at load, use new Random(1) from townsim/engine",
    )
  }
}

/**
 * Does some work while this thread's `Date` is set to another time. Every part of that date, the weekday too, differs from
 * the last call's, and the clock ticks only when it is read, so that finding a use of it is not left to chance.
 */
export async function atAnotherTime<T>(work: () => Promise<T>): Promise<T> {
  const real = Date
  const step = ++visits
  let time = real.UTC(2040 + step, step, step, step, step, step, step)
  const now = (): number => time++
  globalThis.Date = new Proxy(real, {
    construct: (_, given, kind) => Reflect.construct(real, given.length > 0 ? given : [now()], kind),
    get: (_, key) => (key === 'now' ? now : Reflect.get(real, key)),
  })
  try {
    return await work()
  } finally {
    globalThis.Date = real
  }
}
