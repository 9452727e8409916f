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

/** What a bot takes, in five games, each time that it is offered more than twelve buildings and no pass. */
function forcedBuilds(bot, options) {
  const player = createPlayer(bot, adventureTown, { options })
  const match = startMatch(adventureTown, options)
  const random = new Random()
  const taken = []
  for (let game = 0; game < 5; game++)
    for (match.start(random); match.seat !== OVER; ) {
      const [view, legal, builds] = [match.view(match.seat), legalActions(match), new Actions()]
      for (const action of legal) if (view.move(action).kind === 'build') builds.add(action)
      if (builds.count > 12) taken.push(options.town[view.move(player.choose(view, builds, random)).building])
      match.advance(legal.count === 1 ? legal.at(0) : player.choose(view, legal, random))
    }
  return taken
}

test('a planner that may not pass takes a cheap house, and not the first, even when it needs no more', () => {
  const costs = forcedBuilds(adventureTownBots.planner, options).map(({ cost }) => cost)
  expect(costs.length).toBeGreaterThan(40)
  expect(new Set(costs)).toEqual(new Set([2]))
})

test('a greedy player that may not pass builds, though every building is of no use and does it harm', () => {
  const traps = town.map((house) => ({ ...house, suit: 'spades', rank: 'king', effect: 'When built: lose 30 coins.' }))
  const limits = { 'quest.length': 1, 'start.coins': 99, 'visit.match': 'both' }
  const taken = forcedBuilds(adventureTownBots.greedy, { ...options, ...limits, town: traps })
  expect(taken.length).toBeGreaterThan(0)
  expect(taken).not.toContain(undefined)
})
