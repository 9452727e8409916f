import { adventureTown } from '@townsim/engine'
import { rulesFor } from '@townsim/engine/adventure-town/rules-for'
import { STAND_IN_TOWN } from '@townsim/engine/adventure-town/sheets'
import { resolveOptions } from '@townsim/engine/game'
import { expect, test } from 'vitest'
import { ALL_INPUTS } from '../src/adventure-town/inputs.ts'
import { UNITS } from '../src/adventure-town/learner.ts'
import { priorFor, TRAINING_GAMES, trainingGames } from '../src/adventure-town/priors.ts'

test('three consecutive seeds begin from three priors, and each fits the net; if not, npm run priors', () => {
  const priors = [1, 2, 3].map((seed) => priorFor(`${seed}/training`))
  expect(new Set(priors.map(String)).size).toBe(3)
  for (const prior of priors) expect(prior.filter(Number.isFinite)).toHaveLength(ALL_INPUTS * UNITS)
})

const withFirst = (change) => ({ town: STAND_IN_TOWN.with(0, { ...STAND_IN_TOWN[0], ...change }) })

test.each([
  ['the defaults', {}, 'sheets'],
  ['an edited cost', withFirst({ cost: 1 }), 'sheets'],
  ['another ruling', { 'quest.die': 'unspent' }, 'rules'],
  ['card text', withFirst({ effect: 'on visit: gain 1 coin' }), 'unfamiliar'],
  ['a house rule', { house: { text: 'When you build nothing: gain 1 coin.' } }, 'unfamiliar'],
  ['too few buildings to go round', { players: 7 }, 'unfamiliar'],
  ['a dear town', { 'town.cost-shift': 20 }, 'unfamiliar'],
])('%s gets a training to match how new it is', (_, options, kind) => {
  expect(trainingGames(rulesFor(resolveOptions(adventureTown, options)))).toBe(TRAINING_GAMES[kind])
})
