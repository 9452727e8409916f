import { expect, test } from 'vitest'
import { readArguments } from '../src/cli/arguments.ts'

const read = (typed) => readArguments('run', typed.split(' '))

test.each([
  ['--games 10,000 --seed 007', { flags: { games: '10,000', seed: '007' } }],
  ['--seed=a=b -games 5', { flags: { seed: 'a=b', games: '5' } }],
  ['--seed -5', { flags: { seed: '-5' } }],
  ['--seed=-x', { flags: { seed: '-x' } }],
  ['--json game', { flags: { json: '' }, words: ['game'] }],
  ['--json=yes --check=no', { flags: { json: '' } }],
  ['--out a.md game --out=b.csv', { out: ['a.md', 'b.csv'], words: ['game'] }],
  ['quest.length=3,4 ./a=b.ts', { options: { 'quest.length': '3,4' }, words: ['./a=b.ts'] }],
  ['-- --json', { words: ['--json'] }],
])('%s is read as typed', (typed, expected) => {
  expect(read(typed)).toEqual({ command: 'run', words: [], options: {}, flags: {}, out: [], ...expected })
})

test.each([
  ['--games --json', /--games: it needs a value/],
  ['--seed=', /--seed: it needs a value/],
  ['--seed 1 --seed 2', /--seed: it is given twice/],
  ['--gmes 5', /no such flag. Did you mean --games/],
  ['--quest.length 3', /without dashes: quest.length=VALUE/],
  ['--__proto__ 1', /--__proto__: townsim run has no such flag/],
])('%s is refused', (typed, message) => {
  expect(() => read(typed)).toThrow(message)
})
