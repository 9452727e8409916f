// Installs and builds whatever is missing or stale, so that one command works in a fresh checkout.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { build, checkNode, inRoot, step } from './steps.js'

checkNode()

const changedAt = (path) => (existsSync(inRoot(path)) ? statSync(inRoot(path)).mtimeMs : 0)
// Git may have given the checkout other line ends than pnpm gives its own copy.
const lockIn = (path) => existsSync(inRoot(path)) && readFileSync(inRoot(path), 'utf8').replaceAll('\r\n', '\n')

if (lockIn('node_modules/.pnpm/lock.yaml') !== lockIn('pnpm-lock.yaml')) {
  step('installing its packages', 'npx --yes pnpm@10 install --frozen-lockfile --config.confirmModulesPurge=false')
}
const sources = [
  'scripts',
  'packages/engine/src',
  'packages/bots/assembly',
  'packages/bots/src',
  'packages/sim/src',
  'packages/web/src',
].flatMap((folder) => {
  return readdirSync(inRoot(folder), { recursive: true }).map((file) => join(folder, file))
})
if (Math.max(...sources.map(changedAt)) > changedAt('dist/types/sim/src/index.d.ts')) build()
