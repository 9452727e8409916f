// Builds dist/ with nothing but Node and the installed packages, so that npm can run it as `prepare`.
import { execFileSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundle, licencesOf } from './bundle.js'
import { compileKernels } from './kernels.js'
import { buildWorkbench } from './workbench.js'

process.chdir(join(import.meta.dirname, '..'))
rmSync('dist', { recursive: true, force: true })

await compileKernels()
await bundle()
chmodSync('dist/cli.js', 0o755)
await buildWorkbench(licencesOf)

const { STUDY_SCHEMA } = await import(pathToFileURL('dist/schema.js').href)
writeFileSync('dist/study.schema.json', `${JSON.stringify(STUDY_SCHEMA, null, 2)}\n`)

const require = createRequire(import.meta.url)
const tsc = join(dirname(require.resolve('typescript/package.json')), require('typescript/package.json').bin.tsc)
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' })

// Only the declarations that an entry point reaches are shipped: without internal members, and with plain paths.
const reached = new Set(['engine', 'bots', 'sim'].map((name) => resolve(`dist/types/${name}/src/index.d.ts`)))
for (const file of reached) {
  const text = readFileSync(file, 'utf8')
    .replace(/^( *)\/\*\* @internal.*\*\/\n(?:.*\{\n(?:\1 .*\n)*)?.*\n/gm, '')
    .replace(/(?<=(?:from |import\()['"])(?:\.|@townsim\/)[^'"]*/g, (path) => {
      const [, name, rest = 'index'] = /^@townsim\/(\w+)(?:\/(.*))?/.exec(path) ?? []
      const target = name ? resolve('dist/types', name, 'src', rest) : resolve(dirname(file), path.replace(/\.ts$/, ''))
      reached.add(`${target}.d.ts`)
      return `./${relative(dirname(file), target).replaceAll(sep, '/')}.js`
    })
  writeFileSync(file, text)
}
for (const name of readdirSync('dist/types', { recursive: true })) {
  if (name.endsWith('.d.ts') && !reached.has(resolve('dist/types', name))) rmSync(join('dist/types', name))
}
