#!/usr/bin/env node
import { runCommand } from './command.ts'
import { EXIT } from './terminal.ts'

// A reader that has gone, as `head` does, is no failure; files that were asked for are still written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
}

/** Aborts on Ctrl-C or a request to end; a second one ends the process at once. */
function stopSignal(): AbortSignal {
  const stop = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => {
      // npm passes on the terminal's own Ctrl-C, so one key press can arrive twice.
      if (stop.signal.aborted && performance.now() > stop.signal.reason + 500) process.exit(EXIT.interrupted)
      stop.abort(performance.now())
    })
  }
  return stop.signal
}

process.exitCode = await runCommand(process.argv.slice(2), {
  folder: process.cwd(),
  // Merely opening the input takes it from whatever shares it, such as a shell's loop.
  get stdin() {
    return process.stdin
  },
  stdout: process.stdout,
  stderr: process.stderr,
  stopSignal,
})
