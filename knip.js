import { readFileSync } from 'node:fs'

const usedByPackages = ['engine', 'sim', 'web'].flatMap((name) => {
  const own = JSON.parse(readFileSync(new URL(`packages/${name}/package.json`, import.meta.url), 'utf8'))
  return Object.keys({ ...own.dependencies, ...own.devDependencies })
})

export default {
  ignoreBinaries: ['redis-server', 'openssl'],
  // Tests hand these to the command by their paths, and the build hands the kernels to their compiler.
  ignore: ['packages/sim/test/fixtures/**', 'packages/bots/assembly/**'],
  ignoreExportsUsedInFile: { interface: true },
  // The packages export all their files to each other, so an entry's unused exports count too.
  includeEntryExports: true,
  ignoreIssues: {
    'packages/bots/pretraining/prior.ts': ['exports'],
    'packages/*/src/index.ts': ['exports', 'types'],
    '**/{*.d.cts,page-dom.ts}': ['exports'],
  },
  workspaces: {
    // The root ships or bundles the dependencies that the packages declare and use.
    '.': {
      entry: ['scripts/*.js', 'examples/**/*.ts'],
      includeEntryExports: false,
      ignoreDependencies: usedByPackages.filter((name) => !name.startsWith('@townsim/')),
    },
    'packages/*': { entry: ['test/**/*.test.ts'] },
    'packages/bots': { entry: ['pretraining/prior.ts', 'test/**/*.test.ts'] },
    'packages/sim': {
      entry: ['src/cli/main.ts', 'src/node/worker.ts', 'test/**/*.test.ts'],
      includeEntryExports: false,
    },
    'packages/web': { entry: ['src/main.ts', 'src/page-dom.ts', 'test/**/*.test.ts'] },
    bench: { entry: ['main.ts', 'duel.js', 'games/*.ts'], includeEntryExports: false },
  },
}
