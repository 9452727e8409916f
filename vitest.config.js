import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const source = (path) => fileURLToPath(new URL(`packages/${path}`, import.meta.url))

/** `npm test` leaves out these files, and in the others the tests that have `{ tags: 'slow' }`. */
const SLOW_FILES = [
  'packages/engine/test/conformance.test.ts',
  'packages/web/test/workbench.test.ts',
  ...[
    'answers',
    'buildings',
    'changes',
    'checkpoints',
    'effects',
    'exploit',
    'goals',
    'house-rules',
    'kits',
    'mistakes-in-rules',
    'plain-games',
    'playtest-logs',
    'reports',
    'review-cases',
    'strength',
    'verdicts',
    'why-moves',
  ].map((name) => `packages/sim/test/${name}.test.ts`),
]

export default defineConfig({
  resolve: {
    alias: [{ find: /^townsim\/(engine|bots)$/, replacement: source('$1/src/index.ts') }],
  },
  test: {
    tags: [{ name: 'slow', description: 'Takes seconds, or needs Redis or a browser. `npm run test:slow` runs it.' }],
    projects: [
      {
        extends: true,
        // A worker loads and warms the source once for all its files, so a test must put back any global that it changes.
        test: { name: 'main', include: ['packages/*/test/**/*.test.ts'], exclude: SLOW_FILES, isolate: false },
      },
      { extends: true, test: { name: 'slow-files', include: SLOW_FILES, testTimeout: 600_000 } },
    ],
    // Tests neither read nor fill the cache of whoever runs them.
    env: { TOWNSIM_CACHE: 'off' },
    setupFiles: ['packages/engine/test/seed.ts', 'packages/sim/test/clean-up.ts'],
    // Node loads the build as it is, which is several times as quick to run as vitest's own modules.
    server: { deps: { external: [/\/dist\//] } },
    // Many tests spend their time waiting, for a queue's timeouts or a watchdog.
    maxWorkers: Math.ceil(1.5 * availableParallelism()),
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
})
