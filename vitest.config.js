import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const source = (path) => fileURLToPath(new URL(`packages/${path}`, import.meta.url))

export default defineConfig({
  resolve: {
    alias: [{ find: /^townsim\/(engine|bots)$/, replacement: source('$1/src/index.ts') }],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts'],
    setupFiles: ['packages/engine/test/seed.ts'],
    // Node loads the build as it is, which is several times as quick to run as vitest's own modules.
    server: { deps: { external: [/\/dist\//] } },
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
})
