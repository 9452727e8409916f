// Bundles the benchmarks, which are TypeScript, beside their own dependencies, and runs them.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'

const root = join(import.meta.dirname, '..')
const outfile = join(root, 'bench/main.built.js')
await build({
  entryPoints: [join(root, 'bench/main.ts')],
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: ['tinybench', 'ioredis'],
  tsconfig: join(root, 'tsconfig.base.json'),
})
await import(pathToFileURL(outfile).href)
