import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'rolldown'
import { esmExternalRequirePlugin } from 'rolldown/plugins'

/** A game's rules and players share a chunk, so that its hot loop makes few calls from one module to another. */
const CHUNKS = [
  { name: 'core', test: /packages.(engine|bots).src.(?!index|create-player|load-bot|numbertown)/ },
  { name: 'numbertown', test: /packages.(engine|bots).src.numbertown/ },
]

/**
 * V8 assumes that a function at the top level of a module may be replaced, and checks it at every call. Within another
 * function it can see that none is, so the chunks that play are wrapped in one. Nothing but speed would show that this
 * had stopped applying, so the build fails if it does.
 */
function fixedFunctions() {
  const wrapped = new Set()
  return {
    name: 'fixed-functions',
    renderChunk(code, chunk) {
      if (!CHUNKS.some(({ name }) => name === chunk.name)) return null
      const [, imports, body, exports] = /^((?:import [^\n]*\n)*)(.*)\nexport \{(.*)\};\s*$/s.exec(code) ?? []
      if (!body || /^(import|export) /m.test(body))
        this.error(`the chunk ${chunk.name} no longer has the shape expected`)
      const names = exports.replace(/ as [\w$]+/g, '')
      for (const id of chunk.moduleIds) wrapped.add(id)
      return `${imports}const {${names}} = (function () {\n${body}\nreturn {${names}};\n})();\nexport {${exports}};\n`
    },
    generateBundle(_options, chunks) {
      const all = Object.values(chunks).flatMap(({ moduleIds = [] }) => moduleIds)
      for (const { name, test } of CHUNKS) {
        const modules = all.filter((id) => test.test(id))
        const bare = modules.filter((id) => !wrapped.has(id))
        if (modules.length === 0 || bare.length > 0) this.error(`the chunk ${name} is not wrapped: ${bare.join(', ')}`)
      }
    },
  }
}

/** The licences of the packages that some modules belong to. */
export function licencesOf(moduleIds) {
  const folders = moduleIds.flatMap((id) => /^.*node_modules.(?:@[\w-]+.)?[\w-]+/.exec(id) ?? [])
  const files = [...new Set(folders)].sort().flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^(license|notice)/i.test(name))
      .map((name) => join(folder, name)),
  )
  return [...new Set(files.map((file) => readFileSync(file, 'utf8')))].join('\n\n')
}

function licences() {
  return {
    name: 'licences',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: licencesOf([...this.getModuleIds()]) })
    },
  }
}

/**
 * Writes the JavaScript of dist/. It holds our own code and the `devDependencies` of packages/sim: libraries of many
 * small files that every start needs. stdlib's t quantile alone would take each thread a fifth of a second to load.
 */
export async function bundle() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
  await build({
    input: {
      engine: 'packages/engine/src/index.ts',
      bots: 'packages/bots/src/index.ts',
      sim: 'packages/sim/src/index.ts',
      cli: 'packages/sim/src/cli/main.ts',
      // For the build and the tests: the package does not export these.
      schema: 'packages/sim/src/games/study-schema.ts',
      command: 'packages/sim/src/cli/command.ts',
      open: 'packages/sim/src/cli/open.ts',
      worker: 'packages/sim/src/node/worker.ts',
    },
    platform: 'node',
    tsconfig: 'tsconfig.build.json',
    external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    optimization: { inlineConst: { mode: 'all' } },
    // A `require` would bring node:module into the chunk of helpers, which the engine takes to browsers.
    plugins: [esmExternalRequirePlugin({ external: ['tty', 'util', 'fs', 'net'] }), fixedFunctions(), licences()],
    output: { dir: 'dist', comments: false, polyfillRequire: false, codeSplitting: { groups: CHUNKS } },
  })
}
