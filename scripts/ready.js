// Installs and builds whatever is missing or stale, so that one command works in a fresh checkout.
import { execSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

process.chdir(join(import.meta.dirname, '..'))

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0)
// Only the command's own output belongs on stdout.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] })

const installed = 'node_modules/.pnpm/lock.yaml'
if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync('pnpm-lock.yaml'))) {
  run('npx --yes pnpm@10 install --frozen-lockfile --config.confirmModulesPurge=false')
}
const sources = ['scripts', 'packages/engine/src', 'packages/bots/src', 'packages/sim/src'].flatMap((folder) => {
  return readdirSync(folder, { recursive: true }).map((file) => join(folder, file))
})
if (Math.max(...sources.map(changedAt)) > changedAt('dist/types/sim/src/index.d.ts')) run('node scripts/build.js')
