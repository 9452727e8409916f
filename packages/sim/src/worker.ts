import { writeSync } from 'node:fs'
import { perform } from './play/tasks.ts'

// Whatever a user's module prints goes to stderr, at once: stdout is for the result alone.
process.stdout.write = process.stderr.write = (text: string | Uint8Array): boolean => {
  try {
    writeSync(2, typeof text === 'string' ? Buffer.from(text) : text)
  } catch {
    // A closed or full pipe loses a line of logging, and no result.
  }
  return true
}

export default perform
