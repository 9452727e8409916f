#!/usr/bin/env node
import { VERSION } from '../schema/version.ts'
import { isCommand } from './commands.ts'
import { helpText } from './help.ts'

// A reader that has gone, as `head` does, is no failure; files that were asked for are still written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
}

const words = process.argv.slice(2)
if (words.includes('--version')) process.stdout.write(`${VERSION}\n`)
else if (words.length === 0 || words[0] === 'help' || words.includes('--help') || words.includes('-h')) {
  process.stdout.write(helpText(words.find(isCommand)))
} else {
  const { dispatch } = await import('./dispatch.ts')
  process.exitCode = await dispatch(words[0], words.slice(1))
}
