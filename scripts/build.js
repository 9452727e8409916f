// Builds dist/ with nothing but Node and the installed packages, so that npm can run it as `prepare`.
import { execFileSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { build } from 'esbuild'
import { createJiti } from 'jiti'
import { fewChunks } from './few-chunks.js'
import { inline } from './inline.js'

process.chdir(join(import.meta.dirname, '..'))
rmSync('dist', { recursive: true, force: true })

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
// Every run needs these, and loading their many files takes longer than a short run does.
const BUNDLED = ['yargs', 'seedrandom', 'simple-statistics', 'fastest-levenshtein']
// Of yargs only the parser is used. Its shim, which loads what its help screens need, can be left out.
const withoutShim = {
  name: 'without-shim',
  setup(plugin) {
    plugin.onResolve({ filter: /platform-shims\/esm\.mjs$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }))
  },
}
const { metafile } = await build({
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
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  plugins: [inline, fewChunks, withoutShim],
  metafile: true,
  minifySyntax: true,
  logLevel: 'warning',
})
chmodSync('dist/cli.js', 0o755)

const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs))
const notices = [...new Set(inputs.flatMap((input) => /.*node_modules\/[^/]+/.exec(input) ?? []))]
  .sort()
  .map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
    // seedrandom has its licence at the head of its source.
    const text = licence
      ? readFileSync(join(folder, licence), 'utf8')
      : /\/\*(.*?)\*\//s.exec(readFileSync(join(folder, 'seedrandom.js'), 'utf8'))[1]
    return `${basename(folder)}\n\n${text.trim()}\n`
  })
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join('\n\n'))

const { jsonSchema } = await createJiti(import.meta.url, { fsCache: false }).import(
  '../packages/sim/src/study/schema.ts',
)
writeFileSync('dist/study.schema.json', `${JSON.stringify(jsonSchema(), null, 2)}\n`)

const require = createRequire(import.meta.url)
const tsc = join(dirname(require.resolve('typescript/package.json')), require('typescript/package.json').bin.tsc)
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' })

// Only the declarations that an entry point reaches are shipped: without internal members, and with plain paths.
const reached = new Set(['engine', 'bots', 'sim'].map((name) => resolve(`dist/types/${name}/src/index.d.ts`)))
for (const file of reached) {
  const text = readFileSync(file, 'utf8')
    .replace(/^ *\/\*\* @internal.*\*\/\n.*\n/gm, '')
    .replace(/(?<=(?:from |import\()['"])([.#][^'"]*)\.ts/g, (_, path) => {
      const [, name, rest] = /^#(\w+)\/(.*)/.exec(path) ?? []
      const target = name ? resolve('dist/types', name, 'src', rest) : resolve(dirname(file), path)
      reached.add(`${target}.d.ts`)
      return `./${relative(dirname(file), target).replaceAll(sep, '/')}.js`
    })
  writeFileSync(file, text)
}
for (const name of readdirSync('dist/types', { recursive: true })) {
  if (name.endsWith('.d.ts') && !reached.has(resolve('dist/types', name))) rmSync(join('dist/types', name))
}
