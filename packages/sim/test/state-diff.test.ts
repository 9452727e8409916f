import { expect, test } from 'vitest'
import { StateDiff } from '../src/kit/plain/state-diff.ts'

test.each([
  ["goes, though another's name begins with it", { pot: 4, potion: 1 }, { potion: 1 }, ['pot: none']],
  ["goes, though its name begins with another's", { pot: 4, potion: 1 }, { pot: 4 }, ['potion: none']],
  ['becomes a record', { pot: 4 }, { pot: { coins: 4 } }, ['pot.coins: 4']],
])('a replay tells of a field that %s', (_, before, after, told) => {
  const diff = new StateDiff(() => [])
  diff.since(before)
  expect(diff.since(after)).toEqual(told)
})
