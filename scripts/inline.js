import { readFileSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { transform } from 'esbuild'

const CONSTANT = /^(export )?const ([A-Z_]+) = (-?\d[\w.]*)$/gm
const IMPORT = /^import \{([^}]*)\} from '([.#][^']*)'$/gm

function pathOf(specifier, importer) {
  return specifier.startsWith('#')
    ? resolve(specifier.replace(/^#(\w+)/, 'packages/$1/src'))
    : resolve(dirname(importer), specifier)
}

function constantsIn(text) {
  return new Map(
    [...text.matchAll(CONSTANT)].map(([, , name, value]) => [name, String(Number(value.replaceAll('_', '')))]),
  )
}

/**
 * A bundle turns every top-level constant into a variable, which V8 must load and check at each use. This esbuild
 * plugin writes named numbers into the code that uses them, and gives each file its own copy of the bit operations so
 * that V8 can take those as fixed too. The source keeps its names, and plays the same games.
 */
export const inline = {
  name: 'inline',
  setup(build) {
    build.onResolve({ filter: /\/bits\.ts$/ }, ({ path, importer }) => ({
      path: pathOf(path, importer),
      suffix: `?${basename(dirname(importer))}/${basename(importer)}`,
    }))
    build.onLoad({ filter: /packages[/\\]\w+[/\\]src[/\\].*\.ts$/, namespace: 'file' }, async ({ path }) => {
      const source = readFileSync(path, 'utf8')
      const define = Object.fromEntries(constantsIn(source))
      const text = source
        .replace(CONSTANT, (_, exported, name, value) =>
          exported ? `const ${name}_ = ${value}; export { ${name}_ as ${name} }` : '',
        )
        .replace(IMPORT, (_, list, from) => {
          const constants = constantsIn(readFileSync(pathOf(from, path), 'utf8'))
          const names = list
            .split(',')
            .map((name) => name.trim())
            .filter(Boolean)
          for (const name of names.filter((each) => constants.has(each))) define[name] = constants.get(name)
          const rest = names.filter((name) => !constants.has(name))
          return rest.length > 0 ? `import { ${rest} } from '${from}'` : ''
        })
      const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } }
      return { contents: (await transform(text, { loader: 'ts', define, tsconfigRaw })).code }
    })
  },
}
