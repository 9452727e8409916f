import { relative, resolve } from 'node:path'

const CORE = ['questions/ask.ts', 'report/render.ts'].map((path) =>
  resolve(import.meta.dirname, '../packages/sim/src', path),
)

/**
 * esbuild makes a chunk for each different set of importers, and Node takes over a millisecond to load each. This
 * plugin has every lazily loaded module import the core that is loaded before it anyway, so that the core is a few
 * chunks and not fifty.
 */
export const fewChunks = {
  name: 'few-chunks',
  setup(build) {
    build.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
      return kind === 'dynamic-import'
        ? { path: relative('.', resolve(resolveDir, path)), namespace: 'lazy' }
        : undefined
    })
    build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: [
        ...CORE.map((core) => `import ${JSON.stringify(core)}`),
        `export * from ${JSON.stringify(resolve(path))}`,
      ].join('\n'),
      resolveDir: import.meta.dirname,
    }))
  },
}
