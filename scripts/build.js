// Builds dist/ with nothing but Node and the installed packages, so that npm can run it as `prepare`.
import { execFileSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { build } from 'esbuild'
import { createJiti } from 'jiti'

process.chdir(join(import.meta.dirname, '..'))
rmSync('dist', { recursive: true, force: true })

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
await build({
  entryPoints: {
    engine: 'packages/engine/src/index.ts',
    bots: 'packages/bots/src/index.ts',
    sim: 'packages/sim/src/index.ts',
    cli: 'packages/sim/src/cli/main.ts',
    worker: 'packages/sim/src/run/worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  // Shared chunks give the entry points and the worker one copy of the engine.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  tsconfig: 'tsconfig.base.json',
  external: Object.keys(dependencies),
  // This writes constants into the code that uses them, where V8 can fold them.
  minifySyntax: true,
  logLevel: 'warning',
})
chmodSync('dist/cli.js', 0o755)

const { jsonSchema } = await createJiti(import.meta.url, { fsCache: false }).import(
  '../packages/sim/src/study/schema.ts',
)
writeFileSync('dist/study.schema.json', `${JSON.stringify(jsonSchema(), null, 2)}\n`)

const require = createRequire(import.meta.url)
const tsc = join(dirname(require.resolve('typescript/package.json')), require('typescript/package.json').bin.tsc)
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' })

// Only the declarations that an entry point reaches are shipped, and none that is marked internal.
const reached = new Set(['engine', 'bots', 'sim'].map((name) => resolve(`dist/types/${name}/src/index.d.ts`)))
for (const file of reached) {
  const text = readFileSync(file, 'utf8').replace(/^ *\/\*\* @internal.*\*\/\n.*\n/gm, '')
  writeFileSync(file, text)
  for (const [, path] of text.matchAll(/(?:from |import\()['"]([.#][^'"]*)\.ts['"]/g)) {
    const [, name, rest] = /^#(\w+)\/(.*)/.exec(path) ?? []
    reached.add(`${name ? resolve('dist/types', name, 'src', rest) : resolve(dirname(file), path)}.d.ts`)
  }
}
for (const name of readdirSync('dist/types', { recursive: true })) {
  if (name.endsWith('.d.ts') && !reached.has(resolve('dist/types', name))) rmSync(join('dist/types', name))
}
