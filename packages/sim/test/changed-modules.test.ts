// @module-tag slow
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { folderWith, output, result, townsim, variant } from './townsim.ts'

/** On a roll of 1 the good door wins, and otherwise the left one. A player that knows the rules always wins. */
const doors = (imports, good) => `import { defineGame } from 'townsim/engine'
  ${imports}
  export default defineGame({
    name: 'doors',
    setup: ({ roll }) => ({ die: roll(6), winner: -1 }),
    moves: () => ['left', 'right'],
    play(state, door) { state.winner = door === (state.die === 1 ? ${good} : 'left') ? 0 : 1 },
    winners: ({ winner }) => [winner],
  })`
const READS = "import { readFileSync } from 'node:fs'"
const read = "readFileSync(new URL('good.txt', import.meta.url), 'utf8')"
const manifest = (name, more) => ({ [`node_modules/${name}/package.json`]: JSON.stringify({ name, ...more }) })
const FROM_PACKAGE = {
  'doors.ts': doors("import { good } from 'rules'", 'good'),
  ...manifest('rules', { type: 'module', exports: './index.js' }),
}

/** The files of a game, and the one in which the good door is named. */
const WAYS = {
  'a file that it reads as it loads': [
    { 'doors.ts': doors(`${READS}\nconst good = ${read}`, 'good') },
    'good.txt',
    String,
  ],
  'a file that it reads in play': [
    { 'doors.ts': doors(READS, 'good').replace('play(state, door) {', `play(state, door) { const good = ${read};`) },
    'good.txt',
    String,
  ],
  "its package's own package": [
    { ...FROM_PACKAGE, 'node_modules/rules/index.js': "export { good } from 'inner'", ...manifest('inner') },
    'node_modules/inner/index.js',
    (door) => `exports.good = '${door}'`,
  ],
  'a file that its package reads': [
    { ...FROM_PACKAGE, 'node_modules/rules/index.js': `${READS}\nexport const good = ${read}` },
    'node_modules/rules/good.txt',
    String,
  ],
}

function folderFor([files, path, naming]) {
  const cwd = folderWith({ ...files, [path]: naming('left') })
  return { cwd, change: () => writeFileSync(join(cwd, path), naming('right')) }
}

test.concurrent.each(Object.entries(WAYS))('a checkpoint belongs to %s', async (_name, way) => {
  const { cwd, change } = folderFor(way)
  const command = 'run doors.ts --bots random --checkpoint ck --games'
  await output(`${command} 4`, { cwd })
  change()
  expect(await townsim(`${command} 8`, { cwd })).toMatchObject({
    code: 2,
    err: expect.stringContaining('the content of the module doors.ts'),
  })
})

test('a saved bot is known to be stale once a file that its game reads has changed', async () => {
  const { cwd, change } = folderFor(WAYS['a file that it reads as it loads'])
  const said = async () => String((await result('run doors.ts --bots doors.bot.json --games 5', { cwd })).warnings)
  await output('train doors.ts --games 400 --bots random --save doors.bot.json', { cwd })
  expect(await said()).not.toContain('last changed')
  change()
  expect(await said()).toContain('last changed')
})

test('a cached player is trained again once a package has changed', async () => {
  const { cwd, change } = folderFor(WAYS["its package's own package"])
  vi.stubEnv('TOWNSIM_CACHE', folderWith())
  onTestFinished(vi.unstubAllEnvs)
  const share = async () =>
    (await variant('run doors.ts --bots learned:training=3000 --games 120', { cwd })).seats[0].winShare.value
  expect(await share()).toBeGreaterThan(0.97)
  change()
  expect(await share()).toBeGreaterThan(0.97)
})
