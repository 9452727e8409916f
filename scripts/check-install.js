// Installs the package as a user would, from a tarball and from a git URL, and tries it outside the checkout.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const root = join(import.meta.dirname, '..')
const scratch = mkdtempSync(join(tmpdir(), 'townsim-install-'))
const run = (cwd, program, ...words) =>
  execFileSync(program, words, {
    cwd,
    env: { ...process.env, TOWNSIM_CACHE: 'off' },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  })

function tryOut(name, spec, ...flags) {
  const cwd = join(scratch, name)
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }')
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', ...flags, spec)
  const townsim = (command) => run(cwd, join(cwd, 'node_modules/.bin/townsim'), ...command.split(' '))
  assert.match(
    townsim('sweep adventure-town quest.length=3,4,5 --target 30min --workers 2 --out report.html'),
    /quest.length=4: On target/,
  )
  assert.match(readFileSync(join(cwd, 'report.html'), 'utf8'), /<svg/)

  cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true })
  assert.match(
    townsim('run adventure-town --bots examples/bots/eager.ts,planner --games 100'),
    /examples\/bots\/eager.ts/,
  )
  assert.match(
    townsim(
      'run adventure-town town=examples/sheets/market-town.csv house=examples/house-rules/catch-up.ts --games 100',
    ),
    /house=examples\/house-rules\/catch-up.ts/,
  )
  assert.match(townsim('run examples/games/levee.ts --bots random --games 100'), /levee/i)
  townsim('open examples/games/levee.ts --save levee.html')
  assert.match(readFileSync(join(cwd, 'levee.html'), 'utf8'), /"game":"\.\/levee\.ts"/)
  // A training runs WebAssembly in worker threads.
  townsim('train adventure-town players=2 --games 200 --workers 2 --save small.bot.json')
  assert.match(townsim('run adventure-town players=2 --bots ./small.bot.json,planner --games 100'), /small.bot.json/)
  // The examples import all three entry points. Compiling them checks the shipped types, and gives programs to run.
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    types: [],
    rewriteRelativeImportExtensions: true,
    rootDir: 'examples',
    outDir: 'built',
  }
  writeFileSync(
    join(cwd, 'examples/typed.ts'),
    `import { adventureTown, startMatch } from 'townsim/engine'\n// @ts-expect-error\nstartMatch(adventureTown, { 'dice.order': 'spiral' })\n`,
  )
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['examples'] }))
  execFileSync(join(root, 'node_modules/.bin/tsc'), ['-p', cwd], { stdio: 'inherit' })
  assert.match(run(cwd, process.execPath, 'built/run-study.js'), /quest.length=4 on-target/)
  console.log(`The package installs and runs from ${name}.`)
}

try {
  // A fresh checkout, with nothing installed.
  const checkout = join(scratch, 'checkout')
  run(scratch, 'git', 'clone', '--quiet', root, checkout)
  const packed = run(checkout, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1)
  const files = run(scratch, 'tar', '-tzf', packed).trim().split('\n')
  assert.deepEqual(
    files.filter((file) => !/^package\/(dist\/.*\.(js|d\.ts|json|txt|html)|package\.json|\w+\.md|LICENSE)$/.test(file)),
    [],
  )
  tryOut('a-tarball', join(scratch, packed))
  tryOut('a-git-url', `git+${pathToFileURL(root).href}`, '--allow-git=all')
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
