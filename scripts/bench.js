// Bundles the benchmarks, which are TypeScript, beside their own dependencies, and runs them.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'rolldown'

const root = join(import.meta.dirname, '..')
const file = join(root, 'bench/main.built.js')
await build({
  input: join(root, 'bench/main.ts'),
  platform: 'node',
  external: ['tinybench', 'ioredis', 'playwright-core'],
  tsconfig: join(root, 'tsconfig.json'),
  output: { file },
})
await import(pathToFileURL(file).href)
