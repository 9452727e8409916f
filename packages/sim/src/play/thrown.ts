import { ConformanceError } from '@townsim/engine/check/error'
import { messageOf, RunError } from '../text/errors.ts'

const MOST_FRAMES = 3
/** A browser's worker is one blob, whose lines mean nothing to a user. */
const NOT_THE_USERS = /node:|blob:|[/\\]node_modules[/\\]/
const HAS_PLACE = /:\d+:\d+\)?$/

/** V8's words for a write to what is frozen, or has only a getter. */
const WRITES_READ_ONLY = /read only property|is not extensible|only a getter|^Cannot delete property/
const READ_ONLY =
  "It is read-only, as options, sheets, cards and a house rule's table all are. Change a copy; or set an option, or call a method of the table"
const UNCOPYABLE =
  'States and players are copied, and #private fields cannot be. Use ordinary fields, or give a bot as { create: () => new YourBot() }'

function framesOf({ stack = '' }: Error): string[] {
  return stack.split('\n').filter((line) => /^\s+at /.test(line) && HAS_PLACE.test(line))
}

export function isUsersFrame(frame: string): boolean {
  return HAS_PLACE.test(frame) && !NOT_THE_USERS.test(frame) && !frame.includes(new URL('.', import.meta.url).href)
}

/** The stack frames in a user's own code. Their columns are those of compiled code, so they are left out. */
export function usersFrames(error: unknown): string[] {
  const frames = error instanceof Error ? framesOf(error).filter(isUsersFrame) : []
  return frames.slice(0, MOST_FRAMES).map((frame) => frame.replace(/:\d+(?=\)?$)/, ''))
}

/** What was thrown, and where. If no user's code is in play the bug is ours, so our own stack frames are shown. */
export function thrownText(error: unknown, hasUsersCode = true): string {
  if (error instanceof RunError || error instanceof ConformanceError) return error.message
  if (!(error instanceof Error)) return `it threw ${messageOf(error)}, which is not an Error and so has no place`
  const { name, message } = error
  const cure = /private member/.test(message) ? UNCOPYABLE : WRITES_READ_ONLY.test(message) ? READ_ONLY : undefined
  const what = name === 'RuleError' ? message : `it threw ${name}: ${message}${cure ? `. ${cure}` : ''}`
  return [what, ...(hasUsersCode ? usersFrames(error) : framesOf(error).slice(0, MOST_FRAMES))].join('\n')
}
