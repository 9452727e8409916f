import { Breach } from '@townsim/engine/check/line'
import { messageOf, RunError } from '../text/errors.ts'

const UNCOPYABLE =
  'A player is copied for each game, and #private fields cannot be: give { create: () => new YourBot() } in its place'

/** What was thrown and, for a fault in code, where. */
export function thrownText(error: unknown): string {
  if (error instanceof RunError || error instanceof Breach) return error.message
  if (!(error instanceof Error)) return `it threw ${messageOf(error)}, which is not an Error and so has no place`
  if (/private member/.test(error.message)) return `it threw ${error.name}: ${error.message}. ${UNCOPYABLE}`
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) ?? []
  const theirs = frames.filter((frame) => !frame.includes(new URL('.', import.meta.url).href))
  if (error.name === 'RuleError')
    return [error.message, ...theirs.filter((frame) => !frame.includes('node:')).slice(0, 2)].join('\n')
  return [`it threw ${error.name}: ${error.message}`, ...(theirs[0] === frames[0] ? theirs : frames).slice(0, 3)].join(
    '\n',
  )
}
