import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const source = (path) => fileURLToPath(new URL(`packages/${path}`, import.meta.url))

export default defineConfig({
  resolve: {
    alias: [{ find: /^townsim\/(engine|bots)$/, replacement: source('$1/src/index.ts') }],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts'],
    // Tests neither read nor fill the cache of whoever runs them.
    env: { TOWNSIM_CACHE: 'off' },
    setupFiles: ['packages/engine/test/seed.ts'],
    // Node loads the build as it is, which is several times as quick to run as vitest's own modules.
    server: { deps: { external: [/\/dist\//] } },
    // Many tests spend their time waiting, for a queue's timeouts or a watchdog.
    maxWorkers: Math.ceil(1.5 * availableParallelism()),
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
})
