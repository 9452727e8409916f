#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs'
import { Writable } from 'node:stream'
import { fileProblem } from '../node/file-problem.ts'
import { runCommand } from './command.ts'
import { EXIT } from './terminal.ts'

/** Node's own stream for a file ignores a short write, so a disk that filled would go unnoticed. */
const stdout = fstatSync(1).isFile()
  ? new Writable({
      write(bytes: Buffer, _encoding, done) {
        try {
          writeFileSync(1, bytes)
          done()
        } catch (error) {
          done(error as Error)
        }
      },
    })
  : process.stdout

let isOutputLost = false
stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has gone, as `head` does, is no failure; files that were asked for are still written.
  if (error.code === 'EPIPE' || isOutputLost) return
  isOutputLost = true
  process.stderr.write(`The output could not be written: ${fileProblem(error)}.\n`)
})
// There is nowhere left to tell of this.
process.stderr.on('error', () => {})
process.on('exit', () => {
  if (isOutputLost) process.exitCode = EXIT.failed
})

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
  stdout,
  stderr: process.stderr,
  stopSignal,
})
