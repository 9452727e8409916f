import { readFileSync } from 'node:fs'
import { build } from 'rolldown'

/** The rules and the players share a chunk, so that the hot loop makes no call from one module to another. */
const CORE = { name: 'core', test: /packages.(engine|bots).src.(?!index)/ }

/**
 * V8 assumes that a function at the top level of a module may be replaced, and checks it at every call. Within another
 * function it can see that none is, so the chunk that plays is wrapped in one. Nothing but speed would show that this
 * had stopped applying, so the build fails if it does.
 */
function fixedFunctions() {
  let wrapped = false
  return {
    name: 'fixed-functions',
    renderChunk(code, chunk) {
      if (chunk.name !== CORE.name) return null
      const [, imports, body, exports] = /^((?:import [^\n]*\n)*)(.*)\nexport \{(.*)\};\s*$/s.exec(code) ?? []
      if (!body || /^(import|export) /m.test(body)) this.error('the chunk that plays no longer has the shape expected')
      const names = exports.replace(/ as [\w$]+/g, '')
      wrapped = true
      return `${imports}const {${names}} = (function () {\n${body}\nreturn {${names}};\n})();\nexport {${exports}};\n`
    },
    generateBundle(_options, chunks) {
      const stray = Object.values(chunks).find(
        ({ name, moduleIds = [] }) => name !== CORE.name && moduleIds.some((id) => CORE.test.test(id)),
      )
      if (!wrapped || stray) this.error(`the rules and the players are not all in a wrapped chunk named ${CORE.name}`)
    },
  }
}

/** Writes the JavaScript of dist/. It holds our own code alone. */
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
      worker: 'packages/sim/src/node/worker.ts',
    },
    platform: 'node',
    tsconfig: 'tsconfig.build.json',
    external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    optimization: { inlineConst: { mode: 'all' } },
    plugins: [fixedFunctions()],
    output: { dir: 'dist', comments: false, codeSplitting: { groups: [CORE] } },
  })
}
