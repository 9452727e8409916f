import { readFileSync } from 'node:fs'

const sim = JSON.parse(readFileSync(new URL('packages/sim/package.json', import.meta.url), 'utf8'))
const usedBySim = Object.keys({ ...sim.dependencies, ...sim.devDependencies })

export default {
  ignoreBinaries: ['redis-server', 'openssl'],
  // Tests hand these to the command by their paths, and the build hands the kernels to their compiler.
  ignore: ['packages/sim/test/fixtures/**', 'packages/bots/assembly/**'],
  ignoreExportsUsedInFile: { interface: true },
  // The packages export all their files to each other, so an entry's unused exports count too.
  includeEntryExports: true,
  ignoreIssues: { 'packages/*/src/index.ts': ['exports', 'types'], '**/*.d.cts': ['exports'] },
  workspaces: {
    // The root ships or bundles the dependencies that packages/sim declares and uses.
    '.': {
      entry: ['scripts/*.js', 'examples/**/*.ts'],
      includeEntryExports: false,
      ignoreDependencies: usedBySim.filter((name) => !name.startsWith('@townsim/')),
    },
    'packages/*': { entry: ['test/**/*.test.ts'] },
    'packages/sim': {
      entry: ['src/cli/main.ts', 'src/node/worker.ts', 'test/**/*.test.ts'],
      includeEntryExports: false,
    },
    bench: { entry: ['main.ts', 'iterations.js', 'games/*.ts'], includeEntryExports: false },
  },
}
