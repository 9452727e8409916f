// Installs and builds whatever is missing or stale, so that one command works in a fresh checkout.
import { execSync } from 'node:child_process'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

process.chdir(join(import.meta.dirname, '..'))

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0)
// Only the command's own output belongs on stdout.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] })

if (changedAt('node_modules/.pnpm/lock.yaml') < changedAt('pnpm-lock.yaml') - 60_000) {
  run('npx --yes pnpm@10 install --frozen-lockfile --config.confirmModulesPurge=false')
}
const sources = ['engine', 'bots', 'sim'].flatMap((name) => {
  const folder = join('packages', name, 'src')
  return readdirSync(folder, { recursive: true }).map((file) => join(folder, file))
})
if (Math.max(...sources.map(changedAt)) > changedAt('dist/types/sim/src/index.d.ts')) run('node scripts/build.js')
