import { adventureTown, legalActions, OVER, Random, startMatch } from '@townsim/engine'
import { Actions } from '@townsim/engine/actions'
import { expect, test } from 'vitest'
import { adventureTownBots, createPlayer } from '../src/index.ts'

/** Every hero visits every house, and the first half cost more for the same. */
const town = Array.from({ length: 24 }, (_, index) => ({
  name: `House ${index}`,
  suit: null,
  rank: null,
  cost: index < 12 ? 9 : 2,
  income: 0,
}))
const options = { town, players: 2, 'quest.length': 2, 'start.coins': 60 }

test('a planner that may not pass takes a cheap house, and not the first, even when it needs no more', () => {
  const player = createPlayer(adventureTownBots.planner, adventureTown, { options })
  const match = startMatch(adventureTown, options)
  const random = new Random()
  const costs = []
  for (let game = 0; game < 5; game++)
    for (match.start(random); match.seat !== OVER; ) {
      const [view, legal, builds] = [match.view(match.seat), legalActions(match), new Actions()]
      for (const action of legal) if (view.move(action).kind === 'build') builds.add(action)
      if (builds.count > 12) costs.push(town[view.move(player.choose(view, builds, random)).building].cost)
      match.advance(legal.count === 1 ? legal.at(0) : player.choose(view, legal, random))
    }
  expect(costs.length).toBeGreaterThan(40)
  expect(new Set(costs)).toEqual(new Set([2]))
})
