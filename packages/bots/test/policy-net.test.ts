import { Random } from '@townsim/engine/random'
import { expect, test } from 'vitest'
import { PolicyNet, UNITS } from '../src/learning/general/policy-net.ts'

test("a net's first judgement of a view is the same as its second", () => {
  const inputs = { names: ['/bias', '/return', '/payoff/0', '/view/colour/red'], moments: {} }
  const schema = { players: 1, seatField: null, roles: {}, hasManyRanks: false, inputs }
  const policy = new PolicyNet({ game: { name: 'colours' }, options: {} }, schema, 5, 1)
  const random = new Random(1)
  policy.net.numbers.set(Array.from({ length: 5 * UNITS }, () => random.fraction()))
  const [first, second] = [0, 1].map(() => policy.net.scores[policy.judge({ colour: 'red' })])
  expect(first).toBeGreaterThan(0)
  expect(second).toBe(first)
})
