import { expect, test } from 'vitest'
import { readArguments } from '../src/cli/arguments.ts'
import { COMMANDS } from '../src/cli/commands.ts'
import { split } from '../src/cli/parser.ts'
import { folderWith, output, townsim } from './townsim.ts'

const RUN = COMMANDS.find(({ name }) => name === 'run')
const read = async (typed) => readArguments(await split(['run', ...typed.split(' ')], COMMANDS), () => false)

test.each([
  ['--games 10,000 --seed 007', { flags: { games: '10,000', seed: '007' } }],
  ['--seed=a=b -games 5', { flags: { seed: 'a=b', games: '5' } }],
  ['--seed -5', { flags: { seed: '-5' } }],
  ['--seed=-x', { flags: { seed: '-x' } }],
  ['--seed="a"', { flags: { seed: '"a"' } }],
  ['--json true 007', { flags: { json: '' }, words: ['true', '007'] }],
  ['--json game', { flags: { json: '' }, words: ['game'] }],
  ['--json=yes --check=no', { flags: { json: '' } }],
  ['--out a.md game --out=b.csv', { out: ['a.md', 'b.csv'], words: ['game'] }],
  ['quest.length=3,4 ./a=b.ts', { options: { 'quest.length': '3,4' }, words: ['./a=b.ts'] }],
  ['-- --json', { words: ['--json'] }],
])('%s is read as typed', async (typed, expected) => {
  expect(await read(typed)).toEqual({ command: RUN, words: [], options: {}, flags: {}, out: [], ...expected })
})

test.each([
  ['--games --json', /--games: it needs a value/],
  ['--seed=', /--seed: it needs a value/],
  ['--seed 1 --seed 2', /--seed: it is given twice/],
  ['--gmes 5', /no such flag. Did you mean --games/],
  ['--quest.length 3', /without dashes: quest.length=VALUE/],
  ['--__proto__ 1', /--__proto__: townsim run has no such flag/],
])('%s is refused', async (typed, message) => {
  await expect(read(typed)).rejects.toThrow(message)
})

test.each(['constructor', '__proto__', 'toString', '$0'])('%s is no name of anything', async (name) => {
  const cwd = folderWith({ 'study.yaml': `game: adventure-town\ngames: 1\noptions: { ${name}: 1 }` })
  const run = 'run adventure-town --games 1'
  for (const command of [
    `${run} --${name} x`,
    `${run} -${name}=x`,
    `${run} ${name}=1`,
    `${run} --bots ${name}`,
    `${run} --bots planner:${name}=1`,
    `run ${name}`,
    `--${name}`,
    name,
    'study study.yaml',
  ])
    expect(await townsim(command, { cwd }), command).toMatchObject({ code: 2, err: expect.stringContaining(name) })
})

test.each([
  [['to'], 'tournament'],
  [['run'], 'run'],
  [['run', ''], 'numbertown'],
  [['run', 'adventure-town', 'qu'], 'quest.length='],
  [['grids', '--c'], '--candidates'],
])('the completion script completes %j with %s', async (words, expected) => {
  const [, hook] = /townsim (--[\w-]+) "\$\{/.exec(await output('completion'))
  expect((await output([hook, 'townsim', ...words])).split('\n').map((line) => line.split(':')[0])).toContain(expected)
})
