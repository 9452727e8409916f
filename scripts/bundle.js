import { readFileSync, realpathSync } from 'node:fs'
import { build } from 'rolldown'

/** Every run needs these, and loading their many files takes longer than a short run does. */
const BUNDLED = ['seedrandom', 'simple-statistics', 'fastest-levenshtein']

/**
 * Node takes about a millisecond to load each file, so what is always loaded together shares one. A chunk holds the
 * modules that match and all that they import, unless an earlier chunk has it. The rest is loaded when first needed.
 */
const CHUNKS = {
  core: /packages.(engine|bots).src.(?!index|numbertown)/,
  numbertown: /packages.(engine|bots).src.numbertown/,
  help: /src.(cli.help|version)\.ts$/,
  tasks: /src.run.tasks\.ts$/,
  ask: /src.(questions.ask|report.render|cli.dispatch)\.ts$/,
}

/**
 * V8 assumes that a function at the top level of a module may be replaced, and checks it at every call. Within another
 * function it can see that none is, so the chunks that play are wrapped in one.
 */
const fixedFunctions = {
  name: 'fixed-functions',
  renderChunk(code, chunk) {
    if (chunk.name !== 'core' && chunk.name !== 'numbertown') return null
    const [, imports, body, exports] = /^((?:import [^\n]*\n)*)(.*)\nexport \{(.*)\};\s*$/s.exec(code)
    const names = exports.replace(/ as [\w$]+/g, '')
    return `${imports}const {${names}} = (function () {\n${body}\nreturn {${names}};\n})();\nexport {${exports}};\n`
  },
}

/** Writes the JavaScript of dist/, and returns the paths of the modules in it. */
export async function bundle() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
  const external = Object.keys(dependencies).filter((name) => !BUNDLED.includes(name))
  const { output } = await build({
    input: {
      engine: 'packages/engine/src/index.ts',
      bots: 'packages/bots/src/index.ts',
      sim: 'packages/sim/src/index.ts',
      cli: 'packages/sim/src/cli/main.ts',
      worker: 'packages/sim/src/run/worker.ts',
    },
    platform: 'node',
    tsconfig: 'tsconfig.base.json',
    external: external.map((name) => new RegExp(`^${name}(/|$)`)),
    // The tables that it fills on loading can be left out of its source, but not out of its own bundle.
    resolve: { alias: { 'simple-statistics': realpathSync('node_modules/simple-statistics/index.js') } },
    treeshake: { moduleSideEffects: (id) => (id.includes('simple-statistics') ? false : undefined) },
    optimization: { inlineConst: { mode: 'all' } },
    plugins: [fixedFunctions],
    output: {
      dir: 'dist',
      comments: false,
      // The polyfill would make every chunk import a module of Node's. Only seedrandom calls `require`, in a `try`.
      polyfillRequire: false,
      codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test]) => ({ name, test })) },
    },
  })
  return output.flatMap((chunk) => chunk.moduleIds)
}
