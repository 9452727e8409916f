// What the scripts that make a checkout ready have in common. It must load on a Node that is too old, to say so.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const inRoot = (path) => join(fileURLToPath(new URL('..', import.meta.url)), path)

function stop(message) {
  console.error(`townsim: ${message}`)
  process.exit(1)
}

export function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return
  stop(`this is Node ${process.versions.node}. Install Node 22.12 or later, or 20.19 or a later 20.`)
}

/** Runs a command in the checkout, or ends with the reason why it failed. */
export function step(what, command) {
  // `npm run -s` and `npm pack --dry-run` hand their settings down, which would hide that reason or do nothing.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(loglevel|dry_run|json)$/i.test(name)),
  )
  // Only the command's own output belongs on stdout.
  const { status, error } = spawnSync(command, { cwd: inRoot('.'), env, shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0)
    stop(`${what} failed${error ? ` (${error.message})` : ', for the reason above'}. The command was: ${command}`)
}

export function build() {
  step('building', `"${process.execPath}" scripts/build.js`)
}
